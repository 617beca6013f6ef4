"""Plays Boom as a person does, by keys alone."""

from shortfuse.engine import games
from shortfuse.engine.boom import actions, rules
from shortfuse.engine.boom.computer import Computer
from shortfuse.engine.boom.sums import ON_SECOND, WILD
from shortfuse.engine.player import SCRATCH_BYTES
from shortfuse.engine.setup import EXPERT, PERSON
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.tools.gallery.boom import choose, put, sit_down, stacked
from shortfuse.tools.notation.boom import IGNITE_CARDS
from support.random_games import legal_moves, view_of


def deal(handheld, box, hand, others=(PERSON,), moves=()):
    """Seat 0 starts, with these cards. In `box`, * is dynamite. Return the table."""
    cards = [rules.DYNAMITE if word == "*" else int(word) for word in box.split()]
    sit_down(handheld, stacked(bytes((PERSON, *others)), cards, hand), bytes(moves))
    return handheld.match.table


def wait_for(handheld, condition, most_ms=60_000):
    """Run until the condition holds, and return how many milliseconds that took."""
    start = handheld.rig.clock.us
    while not condition():
        handheld.step()
        assert handheld.rig.clock.us - start < 1000 * most_ms, handheld.words()
    return (handheld.rig.clock.us - start) // 1000


def shown(handheld):
    """Return the numbers that are drawn face up, by place."""
    box = handheld.match.table.view[rules.BOX : rules.BOX + 12]
    return {place: card for place, card in enumerate(box) if 0 < card < rules.FACE_DOWN}


def act(handheld, moves):
    """Press the keys for one action."""
    table, move = handheld.match.table, moves[0]
    if move < rules.PICK:
        choose(handheld, move)
    elif move in (rules.MISS, rules.TIME):
        choose(handheld, BUTTON)
    elif move > rules.TIME:
        choose(handheld, *(IGNITE_CARDS[card] for card in actions.timer_cards(move)), BUTTON)
    else:
        _match(handheld, table, *actions.sum_of(moves))


def _match(handheld, table, first, second, steps):
    if table.view[rules.SECONDS]:
        choose(handheld, first)
        if table.scene.pair[0] != first or table.scene.has_pair():  # it had a twin, and they are taken
            return
        choose(handheld, second)
    for step in steps:
        is_swapped = table.scene.pair[0] != first
        put(handheld, IGNITE_CARDS[step & 15], step != WILD and bool(step & ON_SECOND) != is_swapped)
    if steps:
        handheld.press("a")


def action_of(match, level):
    """Return the moves of the action that a computer would make in the person's seat."""
    game, moves = match.game.copy(), bytearray()
    computer, seat = Computer(bytearray(SCRATCH_BYTES)), game.to_move()
    while not moves or game.midway():
        *_, move = computer.think(
            view_of(game, seat), match.referee.history.memory, level, match.referee.history.seed()
        )
        game.play(move)
        moves.append(move)
    return bytes(moves)


def keys_of_a_cheat(twin, setup, moves):
    """Return who is to move in a game on another console, and their keys. They can see through the cards."""
    twin.start(setup, moves, open=1)
    twin.wait(700)
    game, table = twin.match.game, twin.match.table
    seat = game.to_move()
    if table.view[rules.UP] == 2 or table.timed:
        action = bytes((rules.TIME,)) if table.timed else action_of(twin.match, EXPERT)
    else:
        action = bytes((max(_flips(game), key=lambda flip: _leads_to_a_match(game, flip)),))
        table.controls.go(_last_flip(setup, moves, seat))  # from where their cursor looks for a card
        table.controls.offer()
    twin.keys.clear()
    act(twin, action)
    return seat, [key for key in twin.keys if not key.startswith("wait")]


def _flips(game):
    return [move for move in legal_moves(game) if move < rules.PICK]


def _leads_to_a_match(game, flip):
    after = game.copy()
    after.play(flip)
    if view_of(after, game.to_move())[rules.UP] == 1:
        return any(_leads_to_a_match(after, second) for second in _flips(after))
    return legal_moves(after) != [rules.MISS]


def _last_flip(setup, moves, seat):
    game, place = games.deal(setup), 0
    for move in moves:
        place = move if game.to_move() == seat and move < rules.PICK else place
        game.play(move)
    return place


def play_out(handheld, level):
    """Play for every person at this level up to the standings, skipping what can be skipped."""
    match = handheld.match
    while handheld.screen_name != "standings":
        if handheld.screen_name == "curtain":
            handheld.pause_taps()
            handheld.press("a")
        elif match.script and match.table.timed:
            handheld.wait(100)
        elif match.script:
            handheld.press("a")
            handheld.pause_taps()
        elif handheld.console.guard.left_ms:
            handheld.pause_taps()
        elif not match.table.active or (match.table.timed and match.table.scene.fuse.left_ms < 4000):
            handheld.wait(200)
        else:
            before = match.referee.history.count
            act(handheld, action_of(match, level))
            assert match.referee.history.count > before, handheld.words()


def board_of_size(folder, width, height):
    """Return the path of a board file for a panel of this size, with four buttons."""
    path = folder / f"{width}x{height}.toml"
    panel = f"width = {width}\nheight = {height}\nmadctl = 0x70\noffset = [0, 0]"
    pins = "sck = 18\nmosi = 19\ncs = 17\ndc = 16"
    path.write_text(f"[panel]\n{panel}\n{pins}\n[keys]\na = 12\nb = 13\nx = 14\ny = 15\n")
    return str(path)
