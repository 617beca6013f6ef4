"""A second reading of every medal, from positions and moves rather than from events.

Each function plays a game and yields (seat, medal, done) whenever a seat does the feat or narrowly misses it.
"""

from shortfuse.engine.boom import rules as boom
from shortfuse.engine.boom.actions import result
from shortfuse.engine.boom.sums import HALVE, WILD
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.game import NO_SEAT, NOBODY
from shortfuse.engine.unstable import rules as unstable


def reaching(seat, medal, figure, needed):
    if figure >= needed - 1:
        yield seat, medal, figure >= needed


def _steps(game, moves):
    """Yield the mover, the move, and the positions before and after it."""
    for move in moves:
        seat, before = game.to_move(), game.state[:]
        game.play(move)
        yield seat, move, before, game.state


def _winners(game):
    return [seat for seat in range(game.players) if game.winners() >> seat & 1]


def explosiv_feats(game, moves):
    seats = range(game.players)
    behind, bombs = [0] * game.players, [0] * game.players
    for mover, move, view, _ in _steps(game, moves):
        table.make_move(view, move)
        if not table.is_round_over(view):
            if table.is_stuck(view, view[table.MOVER]):
                yield mover, 6, table.line_of(move) != table.ASIDE
            continue
        lines = [(table.leader(view, line), table.worth(view, line)) for line in range(game.players + 1)]
        for line, (taker, worth) in enumerate(lines):
            if taker != NO_SEAT:
                bombs[taker] += worth < 0
                yield from _explosiv_line(view, line, taker, worth)
        for seat in seats:
            behind[seat] = max(behind[seat], *(game.score(other) - game.score(seat) for other in seats))
            yield from reaching(seat, 7, game.score(seat) - table.points(view, seat), 14)
            if sum(taker == seat and worth > 0 for taker, worth in lines) >= 2:
                yield (
                    seat,
                    8,
                    all((taker == seat) == (worth > 0) for taker, worth in lines if taker != NO_SEAT),
                )
    for seat in _winners(game):
        yield from reaching(seat, 9, game.players, 4)
        yield from reaching(seat, 10, behind[seat], 10)
        yield from reaching(seat, 11, -bombs[seat], 0)


def _explosiv_line(view, line, taker, worth):
    first, last = table.CARDS + line * table.LONGEST_LINE, table.last_seat(view, line)
    cards = [divmod(card, 16) for card in view[first : first + view[table.LENGTHS + line]]]
    own = [number for seat, number in cards if seat == taker]
    best_other = max(table.total(view, seat, line) for seat in range(view[table.PLAYERS]) if seat != taker)
    if own in ([1], [2]):
        yield taker, 0, own == [1] and worth > 0
    if last == taker and sum(own) <= best_other:
        yield taker, 1, sum(own) < best_other and worth > 0
    if table.total(view, taker, line) == best_other:
        yield taker, 2, worth > 0
    if 8 in own and sum(number == 8 for _, number in cards) > 1:
        yield taker, 3, worth > 0 and any(number == 8 for _, number in cards[: cards.index((taker, 8))])
    if len(own) == 1:
        yield from reaching(taker, 4, worth, 7)
    if last != taker:
        yield from reaching(last, 5, -worth, 5)


def unstable_feats(game, moves):
    seats, sticks = range(game.players), unstable.ACTIVE + unstable.STICKS
    behind = [0] * game.players
    for seat, move, before, after in _steps(game, moves):
        card, aside = move >> 3, before[unstable.ASIDE : unstable.ASIDE + before[unstable.ASIDE_COUNT]]
        scored = [after[unstable.SCORES + each] - before[unstable.SCORES + each] for each in seats]
        if move == unstable.TAKE and aside:
            yield from reaching(seat, 4, -before[sticks], 0)
        elif move == unstable.TAKE:
            yield from reaching(before[unstable.PASSER], 1, before[sticks], 15)
        elif card == unstable.DEFUSE:
            yield from reaching(seat, 3, len(aside) + 1, 2)
        elif card == unstable.SWAP:
            sent = before[unstable.held_stack(before, seat, before[unstable.PICKED] - 1) + unstable.STICKS]
            yield from reaching(seat, 5, sent - before[sticks], 8)
        elif card == unstable.DETONATE:
            yield from reaching(
                seat, 6, min(scored[each] for each in seats if each != seat) - scored[seat], 10
            )
            if game.to_move() == NOBODY:
                yield seat, 8, seat in _winners(game)
        elif card < unstable.DEFUSE and 5 in aside:
            yield seat, 2, card < 5
        if after[unstable.PASSER] == seat:
            yield from reaching(seat, 0, after[sticks], 20)
        for each in seats if any(scored) else ():
            behind[each] = max(behind[each], *(game.score(each) - game.score(other) for other in seats))
            if not scored[each]:
                yield from reaching(each, 7, max(scored), 15)
    for seat in _winners(game):
        yield from reaching(seat, 9, game.players, 4)
        yield from reaching(seat, 10, behind[seat], 15)
        yield from reaching(seat, 11, sorted(map(game.score, seats))[1] - game.score(seat), 30)


def boom_feats(game, moves):
    matches = remembered = 0
    for seat, move, before, after in _steps(game, moves):
        gained, seconds = after[boom.SCORES + seat] - before[boom.SCORES + seat], before[boom.SECONDS]
        taken = [after[boom.TAKEN + card] - before[boom.TAKEN + card] for card in range(1, 12)]
        cards = before[boom._CARDS : boom._CARDS + 12]
        if move < boom.PICK:
            remembered = (remembered if before[boom.UP] else 0) + before[boom._SEEN + move]
        if move < boom.PICK and cards[move] == boom.DYNAMITE:
            yield from reaching(seat, 6, sum(taken), 5)
        elif any(taken):
            matches += 1
            yield from reaching(seat, 8, matches, 3) if seconds else reaching(seat, 7, matches, 4)
            if move < boom.PICK:
                yield from reaching(seat, 0, remembered, 2)
            elif move >= boom.IGNITE:
                yield from _boom_sum(seat, move, before)
        if seconds and not after[boom.SECONDS] and gained:
            yield from reaching(seat, 9, seconds // 5, 4)
            yield from reaching(seat, 10, -after[boom.IN_BOX] // 2, 0)
        if move >= boom.MISS:
            matches = 0
    for seat in _winners(game):
        yield from reaching(seat, 11, game.score(seat), 50)


def _boom_sum(seat, move, before):
    first, second = (before[boom.BOX + before[boom.PICKED + side]] for side in (1, 2))
    if move == boom.IGNITE + WILD:
        yield from reaching(seat, 5, abs(first - second), 7)
        return
    steps = before[boom.STEPS + 1 : boom.STEPS + 1 + before[boom.STEPS]]
    if len(steps) > 1:
        yield seat, 1, len({step >> 4 for step in steps}) == 2
    yield seat, 2, any(step & 15 == HALVE for step in steps)
    yield from reaching(seat, 3, result(first, 0, steps, len(steps)), 11)
    yield from reaching(seat, 4, len(steps), 3)


FEATS = {"explosiv": explosiv_feats, "unstable": unstable_feats, "boom": boom_feats}
