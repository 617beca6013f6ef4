"""Mines Explosiv's puzzles from first rounds that the computer plays against itself.

A round gives at most one, and none that would take the chip over 0.3 s to solve. A wrong move is tempting if
it takes the lead for a suitcase, or would score better if the round ended there. The theme is what best play
achieves after the right move and not after the most tempting wrong one.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from tqdm import tqdm

from ....engine.chance import mix
from ....engine.explosiv import SCRATCH_BYTES, judge
from ....engine.explosiv import view as table
from ....engine.explosiv.choices import distinct_moves, margin
from ....engine.explosiv.computer import Computer
from ....engine.explosiv.puzzles import Puzzle, make_row
from ....engine.explosiv.rules import Rules
from ....engine.explosiv.solver import Solver
from ....engine.setup import EASY, HARD, NORMAL, Setup
from ...assets.english import say

# By the number of players: how many puzzles of each grade, from 1.
QUOTAS = {2: (20, 36, 42, 42, 40), 3: (12, 16, 16), 4: (10, 16, 10)}
_MOST_TURNS = {2: 10, 3: 9, 4: 9}
_MOST_TICKS = 150_000  # 0.3 s on the chip, to find the first move
_LEVELS = (EASY, NORMAL, NORMAL, HARD)
_FEWEST_THEMES = 6  # among the puzzles of one quota
_PATIENCE = 350  # rounds, after which any theme will do


class Theme(IntEnum):
    """N of the phrases `theme.N` and `theme-help.N`, in the order that they are taught."""

    OUTBIDDING = 1
    LAST_CARD = 2
    TIE_BREAK = 3
    PLANTING_A_BOMB = 4
    SHEDDING_A_BOMB = 5
    DODGING_A_BOMB = 6
    BLOCKING_A_NUMBER = 7
    STRANDING = 8
    DENYING = 9


class _Line(NamedTuple):
    moves: bytes
    ending: bytearray


def facts(puzzle: Puzzle) -> dict[str, object]:
    return {"margin": puzzle.target}


def describe(puzzle: Puzzle) -> Iterator[str]:
    game = Rules(puzzle.setup)
    for move in puzzle.lead_up:
        game.play(move)
    view = game.state
    yield f"Seat {puzzle.seat + 1} of {game.players} to move. {say('explosiv', 'goal', puzzle.target)}"
    bomb = "the longest line" if view[table.LONGEST_EXPLODES] else "a line of 8 cards"
    yield f"Cards are number/seat, and {bomb} explodes. Tempting moves that fail: {puzzle.traps}."
    for line in range(game.players + 1):
        first = table.CARDS + line * table.LONGEST_LINE
        cards = (
            f"{card & 15}/{(card >> 4) + 1}" for card in view[first : first + view[table.LENGTHS + line]]
        )
        yield f"  line {'abcde'[line]} (+{view[table.FRONTS + line]}): {' '.join(cards)}".rstrip()
    for seat in range(game.players):
        hand = [str(bit + 1) for bit in range(8) if view[table.HANDS + seat] >> bit & 1]
        yield f"  seat {seat + 1} holds {' '.join(hand) or 'nothing'}"


def mine(seed: int, quotas: dict[int, tuple[int, ...]] = QUOTAS) -> list[bytes]:
    """Return the rows by grade. Within one, each theme goes from the fewest tempting moves to the most."""
    with tqdm(total=sum(map(sum, quotas.values())), unit="puzzle", disable=None) as progress:
        rows = []
        for players, wanted in quotas.items():
            for row in _mine_table(players, wanted, mix(seed, players)):
                rows.append(row)
                progress.update()

    def place(row: bytes) -> tuple[int, ...]:
        puzzle = Puzzle(row)
        return puzzle.grade, len(puzzle.setup.seats) > 2, puzzle.theme, puzzle.traps, len(puzzle.solution)

    return sorted(rows, key=place)


def _mine_table(players: int, wanted: tuple[int, ...], seed: int) -> Iterator[bytes]:
    """Take at most one puzzle from a round, so that none gives another away."""
    missing = Counter(dict(enumerate(wanted, 1)))
    themes: Counter[tuple[int, int]] = Counter()
    openings = set()  # the computer can play the same round twice
    for number in count():
        if not missing.total():
            return
        turns = _play_round(players, mix(seed, number))[-_MOST_TURNS[players] :]
        opening = bytes(turns[0][0][table.FRONTS : table.LENGTHS]) + turns[0][1]
        if opening in openings:
            continue
        openings.add(opening)
        for view, lead_up in turns:
            grade = 8 - view[table.TURNS] // players
            if missing[grade] and (row := _puzzle_at(view, lead_up)):
                theme = Puzzle(row).theme
                if themes[grade, theme] * _FEWEST_THEMES < wanted[grade - 1] or number > _PATIENCE:
                    themes[grade, theme] += 1
                    missing[grade] -= 1
                    yield row
                    break


def _play_round(players: int, seed: int) -> list[tuple[bytearray, bytes]]:
    """Return the view before each turn of a first round, with the moves that lead up to it."""
    seats = bytes(_LEVELS[mix(seed, seat) % len(_LEVELS)] for seat in range(players))
    setup = Setup("explosiv", seats, bytes((players > 2 and seed % 3 == 0, 0)), seed)
    game, computer = Rules(setup), Computer(bytearray(SCRATCH_BYTES))
    turns, moves = [], b""
    for turn in range(8 * players):
        view = bytearray(game.VIEW_BYTES)
        game.view(game.to_move(), view)
        turns.append((view, moves))
        *_, move = computer.think(view, bytearray(), seats[game.to_move()], setup.computer_seed(turn))
        game.play(move)
        moves += bytes([move])
    return turns


def _puzzle_at(view: bytearray, lead_up: bytes) -> bytes | None:
    """Return a row, if just one move forces the greatest margin here, and that is a lead."""
    seat, moves = view[table.MOVER], distinct_moves(view)
    is_last_turn = table.turns_left(view) <= view[table.PLAYERS]
    if len(moves) < (2 if is_last_turn else 3) or table.is_stuck(view, seat):
        return None
    solver = Solver(bytearray(SCRATCH_BYTES), view, seat, _MOST_TICKS)
    if not _finish(solver.can_force(1)):
        return None
    best = _finish(solver.best_move(guess=1))
    target = solver.margin
    others = bytes(move for move in moves if move != best)
    _finish(solver.best_move(others, target))
    if solver.has_run_out or solver.margin == target:
        return None
    traps = [move for move in others if _is_tempting(view, move, best)]
    if not traps and not is_last_turn:
        return None
    trap = max(traps or others, key=lambda move: margin(_after(view, move), seat))
    solution = _best_play(view, best, target)
    theme = _theme(view, solution, _best_play(view, trap, target))
    return make_row(view, lead_up + solution.moves, theme, target, len(traps))


def _is_tempting(view: bytearray, move: int, best: int) -> bool:
    """Tell whether a move takes the lead for a suitcase, or looks better than the best for now."""
    seat, line, after = view[table.MOVER], table.line_of(move), _after(view, move)
    if table.leader(view, line) != seat == table.leader(after, line) and table.worth(after, line) > 0:
        return True
    return margin(after, seat) > margin(_after(view, best), seat)


def _best_play(view: bytearray, move: int, target: int) -> _Line:
    """Finish the round after a move as `Puzzle.best_action` would."""
    moves, ending = [move], _after(view, move)
    while not table.is_round_over(ending):
        solver = Solver(bytearray(SCRATCH_BYTES), ending, view[table.MOVER])
        moves.append(_finish(solver.best_move(guess=target)))
        ending = _after(ending, moves[-1])
    return _Line(bytes(moves), ending)


def _theme(view: bytearray, right: _Line, wrong: _Line) -> Theme:
    """Name what the solution achieves, and the most tempting mistake does not."""
    seat, players = view[table.MOVER], view[table.PLAYERS]
    why, line = judge.worst_change(judge.hauls(right.ending), judge.hauls(wrong.ending), seat)

    def rivals_moves(play: _Line) -> list[int]:
        return [move for turn, move in enumerate(play.moves) if turn % players]

    def stranded(play: _Line) -> int:
        return sum(table.line_of(move) == table.ASIDE for move in rivals_moves(play))

    key = right.moves[0]
    if table.number_of(key) < 8 and table.line_of(key) == line and key in rivals_moves(wrong):
        return Theme.BLOCKING_A_NUMBER
    if stranded(right) > stranded(wrong):
        return Theme.STRANDING
    if why == judge.RIVAL_ESCAPES_BOMB:
        return Theme.PLANTING_A_BOMB
    if why in (judge.GETS_BOMB, judge.SUITCASE_EXPLODES):
        holds_it = table.is_bomb(view, line) and table.leader(view, line) == seat
        return Theme.SHEDDING_A_BOMB if holds_it else Theme.DODGING_A_BOMB
    if table.leader(right.ending, line) != seat or table.is_bomb(right.ending, line):
        return Theme.DENYING
    totals = [table.total(right.ending, each, line) for each in range(players)]
    lead = totals.pop(seat) - max(totals)
    if not lead:
        return Theme.TIE_BREAK
    return Theme.LAST_CARD if lead <= 2 and table.last_seat(right.ending, line) == seat else Theme.OUTBIDDING


def _after(view: bytearray, move: int) -> bytearray:
    after = bytearray(view)
    table.make_move(after, move)
    return after


def _finish(work: Generator[int, None, int]) -> int:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return int(stop.value)
