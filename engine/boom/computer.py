"""Boom's computer players. docs/computer-players.md says how they differ.

A *way* to match two numbers is the count of formulas that it takes (0 for a pair), or the wild.
"""

from ..chance import mix
from ..native import const
from ..player import THINKING, Player
from . import SCRATCH_BYTES, rivals, rules
from .memory import TOUCHES
from .recall import recall, unseen_cards
from .rules import BOX, DYNAMITE, FACE_DOWN, HAND, PICK, PICKED, SECONDS, SHARED, STEPS
from .sums import TIMER, WILD, can_match, pack, solve

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

_NUMBERS = const((1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
_BY_WILD = const(4)
_NO_WAY = const(5)
_FORMULAS = const(0xFFFF)  # of the cards held
_NO_DOUBLES = const(0xF0FFF)  # all but x2 and /2
_SPARE_MS = const(200)  # left on the clock for thinking and drawing

# What each way is worth, and so the order to try them in. Ignite cards score, but one that is kept may save
# the turn later, so Expert is lavish only when there is no later.
_PAIR = const(100)
_THRIFTY = const((100, 70, 50, 35, 45, 0))
_LAVISH = const((100, 105, 125, 145, 90, 0))
_THRIFTY_ORDER = const((1, 2, 4, 3))
_LAVISH_ORDER = const((3, 2, 1, 4))
_LAVISH_BELOW = const(5)  # match cards left
_BLAST = const(130)
_GIFT = const(60)  # the cost of a miss that shows the next player a pair
_GLIMPSE = const(10)  # the cost of one that shows any other new card
_SEARCH_RATE = const(50)  # in a timer, what turning a new card is worth, in hundredths of a card
_SWEEP = const(6)  # match cards that one timer is sure to clear


class Computer(Player):
    def think(self, view: bytearray, memory: bytearray, level: int, seed: int) -> "Iterator[int]":
        self.pace_ms = 0
        self.view = view
        self.style = style = rivals.style_of(level)
        self.habits = habits = style[rivals.HABITS]
        self.cards_left = view[rules.MATCH_PILE] + view[rules.IN_BOX]
        no_later = view[SECONDS] or view[SHARED] or self.cards_left < _LAVISH_BELOW
        self.lavish = habits & rivals.SHOWS_OFF or (habits & rivals.SPENDS_IN_TIME and no_later)
        self.held = pack(view, HAND)
        self.longest = style[rivals.LONGEST_SUM]
        if view[SHARED] and view[rules.IDLE_TURNS] == 3 * view[rules.PLAYERS]:
            self.longest = 3  # the game may hang on a hard sum, so every level works at it
        elif habits & rivals.BEGINNER:
            self.held &= _NO_DOUBLES
        self.touches = 99  # that there is time for
        if view[SECONDS] and not view[rules.BY_PERSON]:
            self.touches = (view[SECONDS] * 1000 - _SPARE_MS) // style[rivals.TOUCH_MS] - memory[TOUCHES]

        up = [place for place in range(12) if 0 < view[BOX + place] < FACE_DOWN]
        if view[PICKED] == 2:
            yield self._step()
        elif len(up) == 2 and view[PICKED]:
            yield PICK + sum(up) - view[PICKED + 1]
        elif len(up) == 2 and not view[SECONDS]:
            yield rules.MISS if self._way(view[BOX + up[0]], view[BOX + up[1]]) == _NO_WAY else PICK + up[0]
        else:
            known = self.known = recall(view, memory, level)
            self.seen = [place for place in range(12) if 0 < known[place] < FACE_DOWN]
            self.hidden = [place for place in range(12) if known[place] == FACE_DOWN]
            self.guess = self._guess(up, seed)
            yield THINKING
            yield from self._race(up) if view[SECONDS] else self._turn(up)

    def _guess(self, up: "list[int]", seed: int) -> int:
        """Return the place to turn when memory has nothing to offer."""
        guesses = self.hidden or [place for place in self.seen if place not in up] or up
        if self.habits & rivals.TOP_LEFT_FIRST and self.hidden and not up:
            return guesses[0]
        if self.habits & rivals.NEXT_DOOR and up:
            guesses = [place for place in guesses if rules.blast_reaches(up[0], place)] or guesses
        return guesses[mix(seed, 0) % len(guesses)]

    def _way(self, first: int, second: int) -> int:
        """Return the way that this level would match two numbers, if it sees one and has the time."""
        if first == second:
            return 0
        for way in _LAVISH_ORDER if self.lavish else _THRIFTY_ORDER:
            if way == _BY_WILD:
                if self.held >> 2 * WILD & 3 and self.touches > 1:
                    return way
            elif way <= self.longest and way < self.touches and solve(first, second, self.held, way) >= 0:
                return way
        return _NO_WAY

    def _survey(self, firsts: "Sequence[int]", seconds: "Sequence[int]") -> "Iterator[int]":
        """Note the way to match each of some numbers with each of some others, at `first * 16 + second`."""
        ways = self.scratch
        ways[:SCRATCH_BYTES] = b"\xff" * SCRATCH_BYTES
        effort = 0
        for first in firsts:
            for second in seconds:
                if ways[first << 4 | second] > _NO_WAY:
                    ways[first << 4 | second] = ways[second << 4 | first] = self._way(first, second)
                    effort += 1 if not self.held & _FORMULAS else 12 if self.view[SHARED] else 2
                    if effort >= 12:
                        effort = 0
                        yield THINKING

    def _step(self) -> int:
        """Go on with the match that is picked, which someone else may have begun another way."""
        view = self.view
        way = self._way(view[BOX + view[PICKED + 1]], view[BOX + view[PICKED + 2]])
        first, second, made = rules.progress(view, 0), rules.progress(view, 1), view[STEPS]
        if way != _BY_WILD or made:
            for length in way - made, 0, 1, 2, 3:
                if length == 0 and first == second:
                    return rules.MATCH
                if 0 < length <= 3 - made:
                    step = solve(first, second, rules.unused(view, HAND), length)
                    if step >= 0:
                        return rules.IGNITE + step
        return rules.IGNITE + WILD

    def _race(self, up: "list[int]") -> "Iterator[int]":
        """Against the clock, go for the match that scores most for each touch that it still needs."""
        view, known, ways = self.view, self.known, self.scratch
        picked = view[PICKED]
        firsts, seconds = ([view[PICKED + 1]], up) if picked else (self.seen, self.seen)
        yield from self._survey([known[place] for place in firsts], [known[place] for place in seconds])
        best, move, touches = 0, rules.TIME, 0
        if self.hidden and self.touches > 1 and not picked:
            best, move, touches = _SEARCH_RATE, rules.FLIP + self.guess, 1
        for first in firsts:
            for second in seconds:
                way = ways[known[first] << 4 | known[second]]
                if way == _NO_WAY or (second == first if picked else second <= first):
                    continue
                cards = 1 if way == _BY_WILD else way
                needed = (first not in up) + (second not in up) + 1 + cards
                rate = 100 * (2 + cards) // needed
                if rate > best and needed <= self.touches:
                    best, touches = rate, 1
                    if first not in up or second not in up:
                        move = rules.FLIP + (second if first in up else first)
                    elif picked:
                        move, touches = PICK + second, 0
                    else:
                        move, touches = PICK + first, needed
            if first % 4 == 3:
                yield THINKING
        if picked and not best:  # someone else picked it, for a sum that this level would not have made
            for second in up:
                if second != firsts[0] and can_match(known[firsts[0]], known[second], pack(view, HAND)):
                    move = PICK + second
                yield THINKING
        self.pace_ms = touches * self.style[rivals.TOUCH_MS]
        yield move

    def _turn(self, up: "list[int]") -> "Iterator[int]":
        """Outside a timer, turn the card with the best prospects, or start the clock if all are poor."""
        view, known = self.view, self.known
        if self.habits & rivals.BEGINNER and self.longest == 1:
            self.held = 0
        self.worths = _LAVISH if self.lavish else _THRIFTY
        down = [place for place in self.seen if place not in up]
        self.known_numbers = sum({1 << known[place] for place in down})
        if up:
            yield from self._survey([known[up[0]]], _NUMBERS)
            yield rules.FLIP + self._second(known[up[0]], down, self._odds() if self.hidden else None)[1]
            return

        numbers = [known[place] for place in down]
        yield from self._survey(numbers, numbers)
        best, move = 0, self.guess
        for index, first in enumerate(down):
            worth = self._second(known[first], down[index + 1 :], None)[0]
            if worth > best:
                best, move = worth, first
        if self.hidden and best < _PAIR and (best or view[HAND + TIMER]):
            # A new card may match for nothing, and a sum can still be made with it if it does not.
            yield from self._survey(_NUMBERS, _NUMBERS)
            odds = self._odds()
            worth = _BLAST * odds[DYNAMITE]
            for card in _NUMBERS:
                if odds[card]:
                    odds[card] -= 1
                    outcome = self._second(card, down, odds if len(self.hidden) > 1 else None)[0]
                    odds[card] += 1
                    worth += outcome * odds[card]
                if card % 3 == 1:
                    yield THINKING
            if worth // sum(odds) > best:
                best, move = worth // sum(odds), self.guess
        yield self._timer(best) or rules.FLIP + move

    def _odds(self) -> "list[int]":
        """Return a weight for each card that an unknown place may hold."""
        return (
            unseen_cards(self.view, self.known) if self.habits & rivals.COUNTS_CARDS else [0] + [3] * 10 + [1]
        )

    def _second(self, number: int, down: "list[int]", odds: "list[int] | None") -> "tuple[int, int]":
        """Return the worth and the place of the best partner for a number. Without odds, guess at none."""
        known, ways, worths = self.known, self.scratch, self.worths
        best, move = -_GIFT, self.guess
        if odds:
            best = _BLAST * odds[DYNAMITE]
            for card in _NUMBERS:
                worth = worths[ways[number << 4 | card]]
                if not worth and self.habits & rivals.HIDES_PAIRS:
                    worth = -_GIFT if self.known_numbers >> card & 1 else -_GLIMPSE
                best += worth * odds[card]
            best //= sum(odds)
        for place in down:
            worth = worths[ways[number << 4 | known[place]]]
            if worth > best:
                best, move = worth, place
        return best, move

    def _timer(self, best_flip: int) -> int:
        """Return the move that starts the clock, or 0 to go on without it."""
        timers, wilds = self.view[HAND + TIMER], self.view[HAND + WILD]
        sweeps = self.habits & rivals.SPENDS_IN_TIME and self.cards_left <= _SWEEP * timers
        if not timers or (best_flip >= self.style[rivals.TIMER_BELOW] and not sweeps):
            return 0
        return rules.START + 4 * timers + (wilds if self.habits & rivals.BURNS_WILDS else 0)
