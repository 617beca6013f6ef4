"""Looks ahead to the end of the round: exactly if it can, and otherwise by tree search.

A playout follows the tree, goes on with moves that have done well so far, and has its last turns solved
exactly, because bombs and bonuses change hands on those and random play there says little.

Every seat plays for its margin: its score in the game, less that of its strongest rival.
An outcome is all the margins, seven bits each. Work is counted in ticks of about 2.3 us of the chip's time,
so that every runtime stops at the same point. It is all one module, as viper folds only local constants.
"""

from ..game import NO_MOVE
from ..native import const, micropython, ptr16
from ..player import THINKING
from . import view as table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator

# The scratch memory as 16-bit cells. First come the lines, eight cells each, so that a move's top bits
# are its line's address. Cells 0 to 3 of a line are the seats' claims: `total << 8 | set of cards`.
_LENGTH = const(4)
_OPEN = const(5)  # the set of numbers that may still join
_LAST = const(6)
_FRONT = const(7)
_ASIDE = const(40)  # one more line, which is never scored
_HANDS = const(48)
_POSITION = const(52)  # the cells so far; a copy of the real position follows
_PLAYERS = const(104)
_FUSE = const(105)  # the length that explodes, or 0 for the longest
_STRICT = const(106)
_ENDING = const(107)  # the first frame that is solved
_TICKS = const(108)  # spent in this slice
_FREE = const(109)  # the first unused node
_PAUSED = const(110)  # the frame where solving goes on, or 0
_PLAYOUTS = const(111)
_DICE = const(112)  # two cells
_BANKED = const(114)
_SCORES = const(118)
_CLAIM_OF = const(122)  # by a card's bit

# A frame for each turn, with the round's last turn first, and two empty ones above the first turn.
_FRAMES = const(251)
_SEAT = const(0)
_LINE = const(1)
_CARD = const(2)  # 0 until a move has been tried
_UNTRIED = const(3)  # cards, on this line
_LINES_LEFT = const(4)
_EVERYWHERE = const(5)  # cards that fitted every line so far, and so cannot be forfeited
_COVERED = const(6)  # whose card was last before this move
_FLOOR = const(7)  # the margin that the mover is already sure of
_BEST = const(8)
_BEST_LINE = const(9)
_BEST_CARD = const(10)  # `line << 8 | card`
_OUTCOME = const(11)  # two cells
_NODE = const(13)
_HABIT = const(14)
_FRAME = const(15)

_VALUES = const(_FRAMES + 34 * _FRAME)  # by margin: what it is worth
_HABITS = const(_VALUES + 128)  # for each seat and move, how playouts with that move have gone lately

# The rest is the tree. Cell 0 of a node is its move.
_ROOT = const(_HABITS + 4 * 48)
_VISITS = const(1)
_MEAN = const(2)
_CHILDREN = const(3)  # the first of a run of nodes, in which the last has _NO_MORE in its move
_NODE_CELLS = const(4)
_NO_MORE = const(64)
_CELLS = const(3072)  # half of this game's SCRATCH_BYTES
_LAST_ROOM = const(_CELLS - 48 * _NODE_CELLS)

_LEVEL = const(64)  # a margin of nothing
_FARTHEST_BEHIND = const(23)  # a round moves a margin by at most 40, and it must stay within 63
_BONUS = const(0x200)
_WON = const(0x7FFF)  # values run from 0 to this
_SLICE_TICKS = const(1200)

_GROW_AFTER = const(8)  # visits
_HABIT_WEIGHT = const(10)  # in visits
_CURIOSITY = const(25600)  # added to a node's sum of values, so it fades with visits
_CANDIDATES = const(3)  # beyond the tree, the best habit among so many random moves is played
_FADE = const(4)  # a playout moves a habit by a sixteenth
_MULTIPLIER = const(32730)
_SPREADS = b"\x03\x09\x0c\x0e\x10"  # by rounds still to come, the margin that is half way to a sure win


@micropython.viper
def _settle(cells: ptr16) -> int:
    """Score a finished round (E7, E8, E10 to E12) and return its outcome."""
    cells = ptr16(cells)
    line = 0
    seat = 0
    players = cells[_PLAYERS]
    fuse = 0
    while seat <= players:
        cells[_SCORES + seat] = cells[_BANKED + seat]  # a fifth lands in the unused claim of no card
        if cells[line + _LENGTH] > fuse:
            fuse = cells[line + _LENGTH]
        seat += 1
        line += 8
    if cells[_FUSE]:
        fuse = cells[_FUSE]
    while line:
        line -= 8
        last = cells[line + _LAST]
        best = 0
        taker = 0
        seat = players
        while seat:
            seat -= 1
            claim = cells[line + seat]
            if seat == last:
                claim += _BONUS
            if claim >= best:
                taker = _SCORES + seat if claim > best else 0
                best = claim
        if taker:
            cells[taker] += cells[line + _FRONT] - (9 if cells[line + _LENGTH] >= fuse else 0)
    best = 0
    second = 0
    seat = players
    while seat:
        seat -= 1
        score = cells[_SCORES + seat]
        if score > best:
            second = best
            best = score
        elif score > second:
            second = score
    outcome = 0
    while players:
        players -= 1
        score = cells[_SCORES + players]
        outcome = outcome << 7 | _LEVEL + score - (second if score == best else best)
    return outcome


@micropython.viper
def _settle_duel(cells: ptr16) -> int:
    """Do as `_settle` does, in half of the time."""
    cells = ptr16(cells)
    line = 24
    fuse = cells[_FUSE]
    if not fuse:
        fuse = cells[_LENGTH] if cells[_LENGTH] > cells[8 + _LENGTH] else cells[8 + _LENGTH]
        fuse = fuse if fuse > cells[16 + _LENGTH] else cells[16 + _LENGTH]
    margin = cells[_BANKED] - cells[_BANKED + 1]
    while line:
        line -= 8
        if cells[line + _LENGTH]:
            lead = cells[line] - cells[line + 1] + (-_BONUS if cells[line + _LAST] else _BONUS)
            worth = cells[line + _FRONT] - (9 if cells[line + _LENGTH] >= fuse else 0)
            margin += worth if lead > 0 else 0 - worth if lead else 0
    return (_LEVEL - margin) << 7 | _LEVEL + margin


@micropython.viper
def _solve(cells: ptr16, frame: int) -> int:
    """Search every move, going on at `frame`. Return where to go on after a pause; 0 once done.

    Two seats' margins never sum to more than nothing, so one seat's gain can refute the move before it
    with any number of players. With two, this is alpha-beta.
    """
    cells = ptr16(cells)
    line = 0
    ticks = cells[_TICKS]
    players = cells[_PLAYERS]
    while ticks < _SLICE_TICKS:
        seat = cells[frame + _SEAT]
        if cells[frame + _CARD]:
            line = cells[frame + _LINE]
            cards = cells[frame + _UNTRIED]
            lines_left = cells[frame + _LINES_LEFT]
        else:
            line = cells[frame + _BEST_LINE] + 8  # what was best here last time often is again
            cards = 0
            lines_left = players + 2
            cells[frame + _EVERYWHERE] = 0xFF
            cells[frame + _BEST] = 0
            cells[frame + _FLOOR] = cells[frame + (_FLOOR + 2 * _FRAME)] if players == 2 else 0
        while not cards and lines_left:
            lines_left -= 1
            cards = cells[_HANDS + seat]
            if lines_left:
                line = line - 8 if line else players << 3
                cards &= 0 if cells[line + _LAST] == seat else cells[line + _OPEN]
                cells[frame + _EVERYWHERE] &= cards
            else:
                line = _ASIDE
                cards ^= cells[frame + _EVERYWHERE] if cells[_STRICT] or not cells[frame + _BEST] else cards
        if cards:
            card = cards & cells[frame + _BEST_CARD]
            if not card:
                card = 0x80
                while not cards & card:
                    card >>= 1
            cells[frame + _UNTRIED] = cards ^ card
            cells[frame + _LINES_LEFT] = lines_left
            cells[frame + _LINE] = line
            cells[frame + _CARD] = card
            cells[frame + _COVERED] = cells[line + _LAST]
            cells[line + _LAST] = seat
            cells[line + seat] += cells[_CLAIM_OF + card]
            cells[line + _LENGTH] += 1
            cells[line + _OPEN] ^= card & 0x7F
            cells[_HANDS + seat] ^= card
            ticks += 4
            if frame != _FRAMES:
                frame -= _FRAME
                continue
            ticks += players << 2
            outcome = int(_settle(cells)) if players > 2 else int(_settle_duel(cells))
        else:
            cells[frame + _CARD] = 0
            if frame == cells[_ENDING]:
                frame = 0
                break
            outcome = cells[frame + _OUTCOME] | cells[frame + (_OUTCOME + 1)] << 14
            frame += _FRAME
            seat = cells[frame + _SEAT]
            line = cells[frame + _LINE]
            card = cells[frame + _CARD]
        cells[line + _LAST] = cells[frame + _COVERED]
        cells[line + seat] -= cells[_CLAIM_OF + card]
        cells[line + _LENGTH] -= 1
        cells[line + _OPEN] ^= card & 0x7F
        cells[_HANDS + seat] ^= card
        margin = outcome >> 7 * seat & 0x7F
        if margin > cells[frame + _BEST]:
            cells[frame + _BEST] = margin
            cells[frame + _BEST_CARD] = line << 8 | card
            if line != _ASIDE:
                cells[frame + _BEST_LINE] = line
            cells[frame + _OUTCOME] = outcome & 0x3FFF
            cells[frame + (_OUTCOME + 1)] = outcome >> 14
            if margin > cells[frame + _FLOOR]:
                cells[frame + _FLOOR] = margin
            if margin + cells[frame + (_FLOOR + _FRAME)] >= 2 * _LEVEL:
                cells[frame + _UNTRIED] = 0
                cells[frame + _LINES_LEFT] = 0
    cells[_TICKS] = ticks
    return frame


@micropython.viper
def _grow(cells: ptr16, seat: int) -> int:
    """Add a node for each move, and return the first. A forfeit (E9) is listed as setting the card aside."""
    cells = ptr16(cells)
    first = cells[_FREE]
    node = first
    hand = cells[_HANDS + seat]
    everywhere = hand
    line = cells[_PLAYERS] << 3
    while line >= -8:
        if line >= 0:
            move = line
            cards = 0 if cells[line + _LAST] == seat else hand & cells[line + _OPEN]
            everywhere &= cards
        else:
            move = _ASIDE
            cards = hand ^ everywhere if cells[_STRICT] or node == first else 0
        while cards:
            if cards & 1:
                cells[node] = move
                node += _NODE_CELLS
            cards >>= 1
            move += 1
        line -= 8
    cells[node - _NODE_CELLS] |= _NO_MORE
    cells[_FREE] = node
    cells[_TICKS] += 12
    return first


@micropython.viper
def _play_out(cells: ptr16, frame: int):
    """Play on from the real position, whose frame this is, as far as the turns that are solved."""
    cells = ptr16(cells)
    line = _POSITION
    while line:
        line -= 1
        cells[line] = cells[line + _POSITION]
    players = cells[_PLAYERS]
    dice = cells[_DICE] | cells[_DICE + 1] << 15
    ticks = cells[_TICKS]
    node = _ROOT
    move = 0
    while frame > cells[_ENDING]:
        seat = cells[frame + _SEAT]
        habits = _HABITS + 48 * seat
        best = -1
        child = 0
        if node:
            child = cells[node + _CHILDREN]
            if not child and cells[node + _VISITS] >= _GROW_AFTER and cells[_FREE] <= _LAST_ROOM:
                child = int(_grow(cells, seat))
                cells[node + _CHILDREN] = child
            node = 0
        while child:
            # Until a node has many visits, its move's habit speaks for it.
            option = cells[child] & 63
            visits = cells[child + _VISITS]
            hope = cells[child + _MEAN] * visits + _HABIT_WEIGHT * cells[habits + option] + _CURIOSITY
            hope //= visits + _HABIT_WEIGHT
            if hope > best:
                best = hope
                node = child
                move = option
            child = 0 if cells[child] & _NO_MORE else child + _NODE_CELLS
            ticks += 1
        hand = cells[_HANDS + seat]
        candidates = 0 if node else _CANDIDATES
        while candidates:
            candidates -= 1
            dice = (dice & 0x7FFF) * _MULTIPLIER + (dice >> 15)  # multiply with carry, within 30 bits
            line = ((dice & 0xFFF) * (players + 1) >> 12) << 3
            lines_left = players
            cards = hand
            while cells[line + _LAST] == seat or not hand & cells[line + _OPEN]:
                if not lines_left:
                    line = _ASIDE
                    break
                lines_left -= 1
                line = line - 8 if line else players << 3
            if line != _ASIDE:
                cards &= cells[line + _OPEN]
            option = dice >> 12 & 7
            while not cards >> option & 1:
                option = (option + 1) & 7
            option += line
            if cells[habits + option] > best:
                best = cells[habits + option]
                move = option
            ticks += 1
        cells[frame + _NODE] = node
        cells[frame + _HABIT] = habits + move
        line = move & 0x38
        card = 1 << (move & 7)
        cells[line + _LAST] = seat
        cells[line + seat] += cells[_CLAIM_OF + card]
        cells[line + _LENGTH] += 1
        cells[line + _OPEN] ^= card & 0x7F
        cells[_HANDS + seat] = hand ^ card
        ticks += 3
        frame -= _FRAME
    cells[_DICE] = dice & 0x7FFF
    cells[_DICE + 1] = dice >> 15
    cells[_TICKS] = ticks + 15


@micropython.viper
def _sample(cells: ptr16, root: int, budget: int) -> int:
    """Run playouts for up to two slices, and credit each to its nodes and habits. Return the ticks spent."""
    cells = ptr16(cells)
    frame = cells[_PAUSED]
    ending = cells[_ENDING]
    spent = 0
    while True:
        if cells[_TICKS] >= _SLICE_TICKS:
            spent += cells[_TICKS]
            cells[_TICKS] = 0
            if spent >= budget or spent >= 2 * _SLICE_TICKS:
                break
        if not frame:
            _play_out(cells, root)
            frame = ending
        frame = int(_solve(cells, frame))
        if frame:
            continue
        cells[_PLAYOUTS] += 1
        outcome = cells[ending + _OUTCOME] | cells[ending + (_OUTCOME + 1)] << 14
        turn = root
        while turn > ending:
            value = cells[_VALUES + (outcome >> 7 * cells[turn + _SEAT] & 0x7F)]
            habit = cells[turn + _HABIT]
            cells[habit] += (value - cells[habit]) >> _FADE
            node = cells[turn + _NODE]
            if node:
                visits = cells[node + _VISITS] + 1
                cells[node + _VISITS] = visits
                cells[node + _MEAN] += (value - cells[node + _MEAN] + (visits >> 1)) // visits
            turn -= _FRAME
    cells[_PAUSED] = frame
    return spent


@micropython.viper
def _fill(cells: ptr16, at: int, value: int, count: int):
    cells = ptr16(cells)
    while count:
        count -= 1
        cells[at + count] = value


def _read(cells: bytearray, at: int) -> int:
    return cells[2 * at] | cells[2 * at + 1] << 8


def _write(cells: bytearray, at: int, value: int) -> None:
    cells[2 * at] = value & 0xFF
    cells[2 * at + 1] = value >> 8


class Search:
    """One decision. `solve` and `sample` yield THINKING between slices, and return a move."""

    def __init__(self, cells: bytearray, view: bytearray, round_alone: bool = False) -> None:
        """With `round_alone`, margins leave out the earlier rounds, and every point counts about the same."""
        self.cells = cells
        self._round_alone = round_alone
        self.view = view
        self.turns_left = table.turns_left(view)
        self.ticks = 0
        self.playouts = 0
        self.margin = 0  # the mover's, at the end of the round: exact once solved, or else an estimate
        self.ranking = b""  # the moves that were sampled, best first

    def solve(self, budget: int) -> "Generator[int, None, int]":
        """Return the best move, or NO_MOVE if `budget` ticks are too few to be sure of it."""
        cells = self.cells
        frame = root = yield from self._lay_out(self.turns_left)
        while frame:
            if self.ticks >= budget:
                return NO_MOVE
            frame = _solve(cells, frame)
            self.ticks += _read(cells, _TICKS)
            _write(cells, _TICKS, 0)
            yield THINKING
        self.margin = _read(cells, root + _BEST) - _LEVEL
        best = _read(cells, root + _BEST_CARD)
        return (best >> 8) + (_read(cells, _CLAIM_OF + (best & 0xFF)) >> 8) - 1

    def sample(
        self, budget: int, exact_turns: int, seed: int, among: "bytes | bytearray" = b""
    ) -> "Generator[int, None, int]":
        """Run playouts that end in `exact_turns` solved turns, and return the move that drew the most.

        They start with any move, or with one of those `among`.
        """
        cells, view = self.cells, self.view
        root = yield from self._lay_out(min(exact_turns, self.turns_left - 1))
        yield THINKING
        _fill(cells, _HABITS, _WON, _ROOT - _HABITS)  # so that every move gets a try
        _fill(cells, _ROOT, 0, _CELLS - _ROOT)
        _write(cells, _ROOT + _VISITS, _GROW_AFTER)
        node = _ROOT + _NODE_CELLS
        if among:
            _write(cells, _ROOT + _CHILDREN, node)
            for move in among:
                _write(cells, node, move | _NO_MORE if move == among[-1] else move)
                node += _NODE_CELLS
        _write(cells, _FREE, node)
        _write(cells, _DICE, seed & 0x7FFF)
        _write(cells, _DICE + 1, (seed >> 15) + 1)
        spread = _SPREADS[-1 if self._round_alone else view[table.ROUNDS] - view[table.ROUND]]
        for margin in range(-_LEVEL, _LEVEL):
            # Points count for most where they decide the game.
            value = 0x4000 + 0x3000 * margin // (abs(margin) + spread) + 64 * margin
            _write(cells, _VALUES + _LEVEL + margin, value)
            if margin & 31 == 31:
                yield THINKING
        while self.ticks < budget or not _read(cells, _PLAYOUTS):
            self.ticks += _sample(cells, root, budget - self.ticks)
            yield THINKING
        self.playouts = _read(cells, _PLAYOUTS)
        nodes = [_ROOT + _NODE_CELLS]
        while not _read(cells, nodes[-1]) & _NO_MORE:
            nodes.append(nodes[-1] + _NODE_CELLS)
        merits = [(-(_read(cells, at + _VISITS) << 15 | _read(cells, at + _MEAN)), at) for at in nodes]
        yield THINKING
        merits.sort()
        self.ranking = bytes(_read(cells, at) & 63 for _, at in merits)
        yield THINKING
        mean = _read(cells, merits[0][1] + _MEAN)
        self.margin = sum(_read(cells, _VALUES + at) < mean for at in range(32, 96)) - 32
        return self.ranking[0]

    def exact_turns_for(self, budget: int) -> int:
        """Return how many turns of each playout are worth solving, out of a budget."""
        turns = 3 + (budget >= 10_000) + (budget >= 60_000) + (budget >= 250_000)
        return max(1, turns - 2 * (self.view[table.PLAYERS] > 2) - (self.turns_left > 14))

    def _lay_out(self, exact_turns: int) -> "Generator[int, None, int]":
        """Copy the view into the cells, and return the frame of this turn."""
        cells, view = self.cells, self.view
        players = view[table.PLAYERS]
        _fill(cells, 0, 0, _HABITS)
        _write(cells, _PLAYERS, players)
        _write(cells, _FUSE, 0 if view[table.LONGEST_EXPLODES] else 8)
        _write(cells, _STRICT, view[table.STRICT])
        _write(cells, _ENDING, _FRAMES + (exact_turns - 1) * _FRAME)
        for bit in range(8):
            _write(cells, _CLAIM_OF + (1 << bit), (bit + 1) << 8 | 1 << bit)
        for turn in range(self.turns_left):
            root = _FRAMES + turn * _FRAME
            cells[2 * root] = (view[table.MOVER] + self.turns_left - 1 - turn) % players
        yield THINKING
        scores = [0 if self._round_alone else table.points(view, seat) for seat in range(players)]
        for seat in range(players):
            _write(cells, _BANKED + seat, 128 - min(max(scores) - scores[seat], _FARTHEST_BEHIND))
            _write(cells, _HANDS + seat, view[table.HANDS + seat])
        for line in range(players + 1):
            yield THINKING
            at = line << 3
            last = table.last_seat(view, line)
            for seat in range(players):
                _write(cells, at + seat, table.claim(view, seat, line) - (_BONUS if seat == last else 0))
            _write(cells, at + _LENGTH, view[table.LENGTHS + line])
            _write(cells, at + _OPEN, ~view[table.NUMBERS + line] & 0x7F | 0x80)
            _write(cells, at + _LAST, last)
            _write(cells, at + _FRONT, view[table.FRONTS + line])
        memoryview(cells)[2 * _POSITION : 4 * _POSITION][:] = cells[: 2 * _POSITION]
        return root
