"""Weighs an action in Boom, as someone would who forgets nothing and has seen only what everyone has.

The loss is the match cards that the mover let go this turn: those of the match at hand and of the pairs
that were known besides, each times its chance. It is proven where no unseen card comes into it.
"""

from .. import judge
from ..judge import Verdict
from ..native import const
from ..player import THINKING
from ..setup import EXPERT

# Each nested import costs the chip 900 B of stack, so what the others need is loaded first.
from . import rivals, rules  # noqa: F401
from .actions import sum_of
from .matches import bundles, fits, match
from .recall import recall, unseen_cards
from .rules import BOX, DYNAMITE, FACE_DOWN, HAND, IN_BOX, MATCH_PILE, SECONDS
from .sums import can_match, pack

# isort: split
from .computer import Computer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

# Verdicts, and what each one's number is.
SOUND = const(0)  # nothing better was found. 0
FORGOT_PARTNER = const(1)  # the card that was up had a twin that had been seen. Their number
FORGOT_SUM = const(2)  # a card that had been seen made a sum with the one that was up. Its number
FORGOT_PAIR = const(3)  # a pair had been seen, and a card was turned that is not of it. Its number
KNOWN_MISS = const(4)  # the card turned had been seen, and could not match. Its number
MISSED_SUM = const(5)  # a miss, though the two could be matched. The cards that the match would have won
LEFT_UP = const(6)  # a timer ended with a match lying face up. The cards that it would have won
SHORT_SUM = const(7)  # the last match of the game could have used more ignite cards. How many more
SPOILED = const(8)  # a puzzle could be cleared before this match, and not after it. 0

_SURE = const(100)  # a chance, in hundredths


class Judge(judge.Judge):
    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        self.view, self.played = view, played
        self.known = recall(view, memory, EXPERT)
        self.held = pack(view, HAND)
        self.up = [place for place in range(12) if 0 < view[BOX + place] < FACE_DOWN]
        self.partners: "dict[int, int]" = {}
        yield None
        move = played[0]
        if move < rules.PICK and not view[SECONDS]:
            for choice in Computer(self.scratch).think(view, memory, EXPERT, seed):
                if choice == THINKING:
                    yield None
            verdict = yield from self._weigh_flip(move, choice)
        elif view[SECONDS] == rules.UNTIMED:
            verdict = yield from self._weigh_in_puzzle()
        elif move == rules.MISS or move == rules.TIME:
            verdict = yield from self._weigh_giving_up()
        elif (
            rules.PICK <= move < rules.IGNITE
            and view[IN_BOX] == 2
            and not view[MATCH_PILE]
            and not view[rules.PICKED]
        ):
            verdict = yield from self._weigh_last_match()
        else:
            verdict = self._sound()
        yield verdict

    def _sound(self, proven: bool = False) -> Verdict:
        return Verdict(self.played, 0, proven, SOUND)

    def _weigh_flip(self, place: int, best: int) -> "Generator[None, None, Verdict]":
        """Compare a card with the one that Expert turns, so that a hint is never called a mistake."""
        known, up = self.known, self.up
        if best >= rules.PICK or known[best] == known[place]:
            return self._sound(len(up) == 1 and self.view[IN_BOX] == 2)
        chance = yield from self._chance(place)
        best_chance = yield from self._chance(best)
        number = known[best]
        pair = known[up[0]] == number if up else number != FACE_DOWN and list(known).count(number) > 1
        at_stake = 2 * max(self._pairs(), 1) if pair or not up else 2 + 2 * self._pairs(up[0], best)
        loss = ((best_chance - chance) * at_stake + _SURE // 2) // _SURE
        if loss <= 0:
            return self._sound()
        proven = bool(up) and number != FACE_DOWN and known[place] != FACE_DOWN
        if number == FACE_DOWN and up:
            return Verdict(bytes((best,)), loss, False, KNOWN_MISS, known[place])
        if not (up or pair):
            return self._sound()  # which card to open with is a matter of taste, short of a pair
        why = FORGOT_PAIR if not up else FORGOT_PARTNER if pair else FORGOT_SUM
        return Verdict(bytes((best,)), loss, proven, why, number)

    def _weigh_giving_up(self) -> "Generator[None, None, Verdict]":
        timed = self.view[SECONDS]
        for size, bundle in bundles(self.held):
            for first in self.up:
                for second in self.up:
                    if first < second and fits(self.known[first], self.known[second], size, bundle):
                        best = match(self.known, first, second, size, bundle)
                        if timed:  # an estimate: there may have been no time for it
                            return Verdict(best, 2, False, LEFT_UP, 2 + size)
                        return Verdict(best, 2 + 2 * self._pairs(first, second), True, MISSED_SUM, 2 + size)
                yield None
        return self._sound(not timed)

    def _weigh_last_match(self) -> "Generator[None, None, Verdict]":
        """Ignite cards that are left over score nothing, so the longest sum is the best."""
        first, second, steps = sum_of(self.played)
        for size, bundle in sorted(bundles(self.held), reverse=True):
            if size > len(steps) and fits(self.known[first], self.known[second], size, bundle):
                more = size - len(steps)
                return Verdict(match(self.known, first, second, size, bundle), more, True, SHORT_SUM, more)
            yield None
        return self._sound(True)

    def _weigh_in_puzzle(self) -> "Generator[None, None, Verdict]":
        from .puzzles import clear  # only a typed record brings a puzzle here

        box, held, in_hand = self.known, self.held, sum(self.view[HAND : HAND + 10])
        best = yield from clear(box, held, in_hand)
        if best and self.played[0] != rules.TIME:
            first, second, steps = sum_of(self.played)
            box[first] = box[second] = 0
            held -= sum(1 << 2 * (step & 15) for step in steps)
            if not any(box) or (yield from clear(box, held, in_hand - len(steps))):
                return self._sound(True)
        return Verdict(best, 2, True, SPOILED) if best else self._sound()

    def _pairs(self, *taken: int) -> int:
        """Count the pairs that are known, leaving out some places."""
        numbers = [number for place, number in enumerate(self.known) if place not in taken]
        return sum(numbers.count(number) // 2 for number in range(1, 11))

    def _chance(self, place: int) -> "Generator[None, None, int]":
        """Return the chance of a match or a blast, if this card is turned and the rest is done well."""
        known = self.known
        odds = unseen_cards(self.view, known)
        seen = [known[at] for at in range(12) if 0 < known[at] < FACE_DOWN and at != place]
        can_guess = any(known[at] == FACE_DOWN and at != place for at in range(12))
        total = weight = 0
        for card in range(1, DYNAMITE + 1):
            count = odds[card] if known[place] == FACE_DOWN else int(known[place] == card)
            if not count:
                continue
            weight += count
            if card == DYNAMITE:
                total += count * _SURE
                continue
            partners = yield from self._partners(known[self.up[0]] if self.up else card)
            if self.up:
                total += count * _SURE * (partners >> card & 1)
            elif any(partners >> number & 1 for number in seen):
                total += count * _SURE
            elif can_guess:
                drawn = known[place] == FACE_DOWN  # then it is one of those counted
                lucky = sum(odds[other] for other in range(1, DYNAMITE + 1) if partners >> other & 1)
                total += count * _SURE * (lucky - drawn) // (sum(odds) - drawn)
        return total // weight

    def _partners(self, number: int) -> "Generator[None, None, int]":
        """Return a bit for each second card with which the turn goes on."""
        if number not in self.partners:
            found = 1 << DYNAMITE
            for other in range(1, 11):
                found |= can_match(number, other, self.held) << other
                if self.view[rules.SHARED] or other == 10:
                    yield None
            self.partners[number] = found
        return self.partners[number]
