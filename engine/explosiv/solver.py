"""Finds exactly the margin that a seat can force by the end of the round, and the move that forces it.

A margin is a seat's points in this round, less those of its strongest rival. All its rivals play against it.
Each pass asks only whether a target can be reached, and a transposition table keeps the answers under keys
that name a position in full, so a result is a proof. Work is counted in the ticks of `search`.
It borrows no code from there, as the chip never holds both. A viper function takes one unbroken block of the
heap, so none here may grow past 2.5 KB.
"""

from ..game import NO_MOVE
from ..native import const, micropython, ptr16
from ..player import THINKING
from . import view as table
from .choices import as_searched, distinct_moves

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator

MOST_TURNS = const(15)  # a key has room for so many cards

# The scratch memory as 16-bit cells. First come the lines, eight cells each, so that a move's top bits
# are its line's address. Cells 0 to 3 of a line are the seats' claims: `total << 8 | set of cards`.
_LEAD = const(2)  # in a duel, while its last card is weighed: 2 if the mover leads, 0 if its rival does
_LENGTH = const(4)
_OPEN = const(5)  # the set of numbers that may still join
_LAST = const(6)
_FRONT = const(7)
_ASIDE = const(40)  # one more line, which is never scored
_LINES_END = const(48)
_DUEL_LINES_END = const(24)  # its value with two players
_FUSE = const(49)  # the length that explodes, or 0 for the longest
_STRICT = const(50)
_HERO = const(51)  # the seat whose margin it is
_ROOT = const(52)  # the frame of the real position
_TICKS = const(53)  # spent in the latest slice
_HANDS = const(54)  # this and the next three have a cell for each seat
_FLIPS = const(58)  # xor turns the hero's value into the seat's, for which more is better, and back
_NEEDS = const(62)  # the value that the seat is after in this pass
_SCORES = const(66)  # and a spare one
_CLAIM_OF = const(71)  # by a card's bit number
_DIGIT_OF = const(79)  # by seat and bit number, where a key tells of that card: `cell << 4 | shift`
_BIT_OF = const(111)  # by a set of one card
_LISTS = const(240)  # a stack of the frames' untried moves

# A frame for each turn, with the round's last turn first.
_FRAMES = const(_LISTS + 256)
_SEAT = const(0)
_LIST = const(1)
_LIST_END = const(2)
_MOVE = const(3)
_COVERED = const(4)  # whose card was last before this move
_BEST = const(5)
_SLOT = const(6)  # the entry that will keep the result
_KEY = const(
    7
)  # three cells say where each card has gone, and the last the turns left and who ends the lines
_MERITS = const(11)  # for each move, how often it has worked on this turn lately
_FRAME = const(_MERITS + 48)
_FIRST_KEPT = const(_FRAMES + 4 * _FRAME)  # later turns are quicker to search than to look up

# The rest is the table, in pairs of entries: one for the longest search, and one for the latest.
_TABLE = const(_FRAMES + MOST_TURNS * _FRAME)
_KEY_CELLS = const(4)
_RESULT = const(4)  # `value << 1`, plus 1 if the mover can get at least that, or else at most
_ENTRY = const(5)
_CELLS = const(3072)  # half of this game's SCRATCH_BYTES
_PAIRS = const((_CELLS - _TABLE) // (2 * _ENTRY))

_LEVEL = const(64)  # the value of a margin of nothing
_FLIP = const(127)
_BONUS = const(0x200)
_SURE_MERIT = const(4096)
_SLICE_TICKS = const(3000)


@micropython.viper
def _settle(cells: ptr16) -> int:
    """Score a finished round (E7, E8, E10 to E12), and return the hero's value."""
    cells = ptr16(cells)
    players = (cells[_LINES_END] >> 3) - 1
    fuse = 0
    line = 0
    seat = 0
    while seat <= players:
        cells[_SCORES + seat] = _LEVEL
        if cells[line + _LENGTH] > fuse:
            fuse = cells[line + _LENGTH]
        seat += 1
        line += 8
    if cells[_FUSE]:
        fuse = cells[_FUSE]
    while line:
        line -= 8
        best = 0
        taker = 0
        seat = players
        while seat:
            seat -= 1
            claim = cells[line + seat] + (_BONUS if seat == cells[line + _LAST] else 0)
            if claim >= best:
                taker = _SCORES + seat if claim > best else 0
                best = claim
        if taker:
            cells[taker] += cells[line + _FRONT] - (9 if cells[line + _LENGTH] >= fuse else 0)
    best = 0
    while players:
        players -= 1
        if players != cells[_HERO] and cells[_SCORES + players] > best:
            best = cells[_SCORES + players]
    return _LEVEL + cells[_SCORES + cells[_HERO]] - best


@micropython.viper
def _recall(cells: ptr16, frame: int) -> int:
    """Work out a frame's key and slot. Return the result that the table has for it, or 0."""
    cells = ptr16(cells)
    key = frame + _KEY
    cells[key] = cells[key + _FRAME]
    cells[key + 1] = cells[key + (_FRAME + 1)]
    cells[key + 2] = cells[key + (_FRAME + 2)]
    move = cells[frame + (_FRAME + _MOVE)]
    digit = cells[_DIGIT_OF + (cells[frame + (_FRAME + _SEAT)] << 3) + (move & 7)]
    cells[key + (digit >> 4)] += (move >> 3) + 1 << (digit & 15)
    ends = frame >> 5  # this grows with the turns left, and fits six bits
    line = cells[_LINES_END]
    while line:
        line -= 8
        ends = ends << 2 | cells[line + _LAST] & 3
    cells[key + 3] = ends
    mixed = cells[key] * 7523 + cells[key + 1] * 4931 + cells[key + 2] * 6173 + ends * 2741
    slot = _TABLE + (((mixed ^ mixed >> 14) & 0x3FFF) * _PAIRS >> 14) * (2 * _ENTRY)
    cells[frame + _SLOT] = slot if ends >= cells[slot + 3] else slot + _ENTRY
    for _ in range(2):
        if cells[slot] == cells[key] and cells[slot + 1] == cells[key + 1]:  # noqa: SIM102
            if cells[slot + 2] == cells[key + 2] and cells[slot + 3] == ends:
                cells[frame + _SLOT] = slot
                return cells[slot + _RESULT]
        slot += _ENTRY
    return 0


@micropython.viper
def _last_two(cells: ptr16) -> int:
    """Search a duel's last two turns, which are most of its work. Return `ticks << 7 | value`."""
    cells = ptr16(cells)
    line = _DUEL_LINES_END
    last = cells[_FRAMES + _SEAT]  # the seat with the last card
    seat = last ^ 1
    held = cells[_HANDS + seat]
    fits = 0  # the mover's cards, for each line
    while line:
        line -= 8
        fits = fits << 8 | (0 if cells[line + _LAST] == seat else held & cells[line + _OPEN])
    spare = held ^ (fits & fits >> 8 & fits >> 16) if cells[_STRICT] or not fits else 0
    hand = cells[_HANDS + last]
    card = cells[_CLAIM_OF + cells[_BIT_OF + hand]] + _BONUS
    best = ticks = 0
    option = cells[_FRAMES + _FRAME + _MOVE]  # what worked last time goes first
    stop = option + 8
    while option < stop and best < cells[_NEEDS + seat]:
        played = held & held - 1 if option & 1 else held & 0 - held
        target = (option & 6) << 2
        option += 1
        if not played & (spare if target == _DUEL_LINES_END else fits >> target):
            continue
        ticks += 6
        claim = cells[_CLAIM_OF + cells[_BIT_OF + played]]
        covered = cells[target + _LAST]
        cells[target + _LAST] = seat
        cells[target + seat] += claim
        cells[target + _LENGTH] += 1
        cells[target + _OPEN] ^= played & 0x7F

        # The last card is scored without being played.
        longest = loot = bombs = 0  # its seat's fronts and bombs as they lie, less the rival's
        line = _DUEL_LINES_END
        while line:
            line -= 8
            lead = 0
            if cells[line + _LENGTH]:
                lead = cells[line + last] - cells[line + seat]
                lead += _BONUS if cells[line + _LAST] == last else -_BONUS
                lead = 1 if lead > 0 else lead >> 15
                loot += lead * cells[line + _FRONT]
                if cells[line + _LENGTH] >= longest:
                    bombs = lead if cells[line + _LENGTH] > longest else bombs + lead
                    longest = cells[line + _LENGTH]
            cells[line + _LEAD] = lead + 1
        value = places = 0
        while line < _DUEL_LINES_END:
            if cells[line + _LAST] != last and hand & cells[line + _OPEN]:
                places += 1
                lead = cells[line + last] + card - cells[line + seat]
                lead = 1 if lead > 0 else lead >> 15
                result = _LEVEL + loot + (lead + 1 - cells[line + _LEAD]) * cells[line + _FRONT]
                if cells[line + _LENGTH] == longest:
                    result -= 9 * lead
                else:
                    result -= 9 * (bombs + lead if cells[line + _LENGTH] + 1 == longest else bombs)
                if result > value:
                    value = result
            line += 8
        result = _LEVEL + loot - 9 * bombs
        if result > value and (not places or (cells[_STRICT] and places < 3)):
            value = result
        value = value ^ _FLIP if cells[_FLIPS + seat] else 2 * _LEVEL - value
        best = value if value > best else best

        cells[target + _LAST] = covered
        cells[target + seat] -= claim
        cells[target + _LENGTH] -= 1
        cells[target + _OPEN] ^= played & 0x7F
    cells[_FRAMES + _FRAME + _MOVE] = option - 1 & 7
    return (ticks + 7) << 7 | best ^ cells[_FLIPS + seat]


@micropython.viper
def _list_moves(cells: ptr16, frame: int):
    cells = ptr16(cells)
    seat = cells[frame + _SEAT]
    first = cells[frame + (_FRAME + _LIST_END)]
    end = first
    hand = cells[_HANDS + seat]
    everywhere = hand  # cards that fit every line cannot be forfeited (E9)
    line = cells[_LINES_END]
    while line >= 0:
        line -= 8
        if line >= 0:
            move = line
            cards = 0 if cells[line + _LAST] == seat else hand & cells[line + _OPEN]
            everywhere &= cards
        else:
            move = _ASIDE
            cards = hand ^ everywhere if end == first or cells[_STRICT] else 0
        while cards:
            card = cards & 0 - cards
            cards ^= card
            cells[end] = move + cells[_BIT_OF + card]
            end += 1
    cells[frame + _LIST] = first
    cells[frame + _LIST_END] = end
    cells[frame + _BEST] = 0


@micropython.viper
def _search(cells: ptr16, frame: int) -> int:
    """Search for one slice, from the start of `frame`. Return where to go on, or 0 once the pass is done."""
    cells = ptr16(cells)
    line = 0
    ticks = 0
    while frame and ticks < _SLICE_TICKS:
        seat = cells[frame + _SEAT]
        value = 0  # the hero's, when a move's outcome is known
        if frame != cells[_ROOT]:
            if frame >= _FIRST_KEPT:
                ticks += 6
                result = int(_recall(cells, frame))
                if result and result & 1 == int(result >> 1 >= cells[_NEEDS + seat]):
                    value = result >> 1 ^ cells[_FLIPS + seat]
                    frame += _FRAME
            elif frame == _FRAMES + _FRAME and cells[_LINES_END] == _DUEL_LINES_END:
                result = int(_last_two(cells))
                value = result & 0x7F
                ticks += result >> 7
                frame += _FRAME
            if not value:
                _list_moves(cells, frame)
                ticks += 3
        while frame:
            seat = cells[frame + _SEAT]
            if value:
                # Take the move back, and see whether it was good enough.
                move = cells[frame + _MOVE]
                line = move & 0x38
                card = cells[_CLAIM_OF + (move & 7)]
                cells[line + _LAST] = cells[frame + _COVERED]
                cells[line + seat] -= card
                cells[line + _LENGTH] -= 1
                cells[line + _OPEN] ^= card & 0x7F
                cells[_HANDS + seat] ^= card & 0xFF
                value ^= cells[_FLIPS + seat]
                result = int(value >= cells[_NEEDS + seat])
                move += frame + _MERITS
                cells[move] += (result * _SURE_MERIT - cells[move]) >> 2 - result  # success counts double
                if value > cells[frame + _BEST]:
                    cells[frame + _BEST] = value
                if result or cells[frame + _LIST_END] == cells[frame + _LIST]:
                    value = cells[frame + _BEST]
                    if frame == cells[_ROOT]:
                        frame = 0
                        break
                    if frame >= _FIRST_KEPT:
                        line = cells[frame + _SLOT]
                        for first in range(_KEY_CELLS):
                            cells[line + first] = cells[frame + _KEY + first]
                        cells[line + _RESULT] = value << 1 | result
                    value ^= cells[_FLIPS + seat]
                    frame += _FRAME
                    continue

            # Take the move of most merit off the list, and make it.
            end = cells[frame + _LIST_END] - 1
            cells[frame + _LIST_END] = end
            move = cells[end]
            first = cells[frame + _LIST]
            while end > first:
                end -= 1
                card = cells[end]
                if cells[frame + _MERITS + card] > cells[frame + _MERITS + move]:
                    cells[end] = move
                    move = card
            line = move & 0x38
            card = cells[_CLAIM_OF + (move & 7)]
            cells[frame + _MOVE] = move
            cells[frame + _COVERED] = cells[line + _LAST]
            cells[line + _LAST] = seat
            cells[line + seat] += card
            cells[line + _LENGTH] += 1
            cells[line + _OPEN] ^= card & 0x7F
            cells[_HANDS + seat] ^= card & 0xFF
            ticks += 5
            if frame != _FRAMES:
                frame -= _FRAME
                break
            value = int(_settle(cells))
            ticks += cells[_LINES_END] >> 1
    cells[_TICKS] = ticks
    return frame


@micropython.viper
def _fill(cells: ptr16, at: int, value: int, count: int):
    cells = ptr16(cells)
    while count:
        count -= 1
        cells[at + count] = value


class Solver:
    """Answers questions about one position. Its generators yield THINKING between slices.

    Once a `budget` other than 0 is spent they return at once, with nothing proven, and `has_run_out` says so.
    """

    def __init__(self, cells: bytearray, view: bytearray, hero: int, budget: int = 0) -> None:
        """`hero` is the seat whose margin counts. Any other mover plays to lower it."""
        self._cells = cells
        self._view = view
        self._hero = hero
        self._budget = budget
        self._root = 0
        self._sign = 1 if view[table.MOVER] == hero else -1
        self.ticks = 0
        self.has_run_out = False
        self.margin = 0  # the hero's, after the move of the latest answer

    def best_move(self, moves: "bytes | bytearray" = b"", guess: int = 0) -> "Generator[int, None, int]":
        """Return the best of these moves, or of all. If cut short, it is no worse than the first."""
        moves = moves or distinct_moves(self._view)
        yield from self.margin_after(moves[0], guess)
        return (yield from self.improve_on(moves[0], moves))

    def margin_after(self, move: int, guess: int = 0) -> "Generator[int, None, int]":
        """Return the margin that best play on both sides leads to after a move. A close guess saves work."""
        least, most, target = -_LEVEL, _LEVEL, self._sign * guess
        while least < most and not self.has_run_out:
            bound = yield from self._probe(move, target)
            if bound >= target:
                least, target = bound, bound + 1
            else:
                most = target = bound
        self.margin = self._sign * least
        return self.margin

    def improve_on(self, first: int, moves: "bytes | bytearray" = b"") -> "Generator[int, None, int]":
        """Go on from `margin_after(first)`. Return it, unless one of these moves, or of all, is better."""
        best, gain = first, self._sign * self.margin
        for move in moves or distinct_moves(self._view):
            while move != first:
                bound = yield from self._probe(move, gain + 1)
                if bound <= gain:
                    break
                best, gain = move, bound
        self.margin = self._sign * gain
        return best

    def move_that_holds(self, margin: int) -> "Generator[int, None, int]":
        """Return a move that keeps the margin to this, or better for the mover; NO_MOVE if there is none."""
        for move in distinct_moves(self._view):
            if (yield from self._probe(move, self._sign * margin)) >= self._sign * margin:
                return move
        return NO_MOVE

    def can_force(self, margin: int) -> "Generator[int, None, bool]":
        """Tell whether the hero can force this margin or more."""
        if self._sign > 0:
            return (yield from self.move_that_holds(margin)) != NO_MOVE
        return (yield from self.move_that_holds(margin - 1)) == NO_MOVE

    def _probe(self, move: int, target: int) -> "Generator[int, None, int]":
        """Return the least that a move gains the mover's side if that meets the target, or else the most."""
        cells = self._cells
        if not self._root:
            yield from self._lay_out()
        frame = root = self._root
        need = _LEVEL + (target if self._sign > 0 else 1 - target)
        for seat in range(self._view[table.PLAYERS]):
            cells[2 * (_NEEDS + seat)] = need if seat == self._hero else _FLIP + 1 - need
        cells[2 * _LISTS] = as_searched(self._view, move)
        cells[2 * (root + _BEST)] = 0
        _fill(cells, root + _LIST_END, _LISTS + 1, 1)
        while frame:
            if 0 < self._budget <= self.ticks:
                self.has_run_out = True
                return -_LEVEL
            frame = _search(cells, frame)
            self.ticks += 150 + (cells[2 * _TICKS] | cells[2 * _TICKS + 1] << 8)
            yield THINKING
        value = cells[2 * (root + _BEST)]
        return value - _LEVEL if self._sign > 0 else _LEVEL - (value ^ _FLIP)

    def _lay_out(self) -> "Generator[int, None, None]":
        cells, view = self._cells, self._view
        players, turns = view[table.PLAYERS], table.turns_left(view)
        if not 0 < turns <= MOST_TURNS:
            raise ValueError("too many turns to solve, or none")

        def write(at: int, value: int) -> None:
            _fill(cells, at, value, 1)

        _fill(cells, 0, 0, _CELLS)
        yield THINKING
        for turn in range(turns):
            self._root = _FRAMES + turn * _FRAME
            write(self._root + _SEAT, (view[table.MOVER] + turns - 1 - turn) % players)
            _fill(cells, self._root + _MERITS, _SURE_MERIT // 2, _FRAME - _MERITS)
        write(self._root + _LIST, _LISTS)
        write(_ROOT, self._root)
        write(_LINES_END, 8 * players + 8)
        write(_FUSE, 0 if view[table.LONGEST_EXPLODES] else 8)
        write(_STRICT, view[table.STRICT])
        write(_HERO, self._hero)
        yield THINKING
        digits = 0
        for seat in range(players):
            write(_HANDS + seat, view[table.HANDS + seat])
            write(_FLIPS + seat, 0 if seat == self._hero else _FLIP)
            for bit in range(8):
                if view[table.HANDS + seat] >> bit & 1:
                    write(_DIGIT_OF + 8 * seat + bit, digits % 3 << 4 | digits // 3 * 3)
                    digits += 1
        for bit in range(8):
            write(_CLAIM_OF + bit, (bit + 1) << 8 | 1 << bit)
            write(_BIT_OF + (1 << bit), bit)
        for line in range(players + 1):
            yield THINKING
            at, last = line << 3, table.last_seat(view, line)
            for seat in range(players):
                write(at + seat, table.claim(view, seat, line) - (_BONUS if seat == last else 0))
            write(at + _LENGTH, view[table.LENGTHS + line])
            write(at + _OPEN, ~view[table.NUMBERS + line] & 0x7F | 0x80)
            write(at + _LAST, last)
            write(at + _FRONT, view[table.FRONTS + line])
        self.ticks += 2500
