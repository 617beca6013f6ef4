"""Weighs an action in Unstable by playing it and the others out, on deals that fit what the player knew.

The loss is the chance of winning that was given away, told as the sticks that would cost as much.
"""

# Each nested import costs the chip 900 B of stack, so what the others need is loaded first.
from .. import judge, player  # noqa: F401
from ..chance import mix
from ..judge import Verdict
from ..native import const
from . import actions, instinct, playout, rules  # noqa: F401
from .instinct import best_stack, choices, lead_if_detonated, playable_cards, saving, total
from .rules import ACTIVE, DEFUSE, DETONATE, SEAT, STICKS, SWAP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

# Verdicts, and what each one's number is.
SOUND = const(0)  # nothing was found to be clearly better. 0
MISSED_WIN = const(1)  # detonating would have won the game. The final score
LOST_GAME = const(2)  # detonating lost the game, which was still open. The final score
MISSED_DETONATE = const(3)  # it was time to detonate. The sticks in the stack
EARLY_DETONATE = const(4)  # it was not. The sticks in the stack
MISSED_SWAP = const(5)  # a Legerdemain was better, or one with another stack. The sticks to send out
WASTED_SWAP = const(6)  # it was better kept. The sticks that it left the player with
MISSED_DEFUSE = const(7)  # a Defuse was better. The card that it lifts off
SHOULD_TAKE = const(8)  # taking the stack was better. Its sticks
WRONG_SEAT = const(9)  # the card was right, but better passed to another. That seat
PLAY_LOWER = const(10)  # lower dynamite was better. That card
PLAY_HIGHER = const(11)  # higher dynamite was better. That card
PLAY_DYNAMITE = const(12)  # dynamite was better than a Defuse or taking the stack. That card

_RACE_PLAYOUTS = const(700)  # to find the best action
_DUEL_DEALS = const(240)  # to weigh it against the one played, on fresh deals
_DEALS_A_SLICE = const(6)
_HANDICAP = const(4)  # sticks, added to see what one is worth
_LEAST_WORTH = const(8)  # of a stick, out of playout.WIN: about its worth in an even game
_NOISE = const(12)  # out of playout.WIN: a smaller gap may be the luck of the deals


def _why(view: bytearray, played: bytes, best: bytes) -> "tuple[int, int]":
    card, better = actions.card_of(played), actions.card_of(best)
    sticks = view[ACTIVE + STICKS]
    if better == card and actions.picked_of(played) == actions.picked_of(best):
        return WRONG_SEAT, actions.recipient_of(best)
    if card == DETONATE:
        lead, final = lead_if_detonated(view)
        return (
            (LOST_GAME, total(view, view[SEAT]) + sticks) if final and lead < 0 else (EARLY_DETONATE, sticks)
        )
    if better == DETONATE:
        return MISSED_DETONATE, sticks
    if better == SWAP:
        return MISSED_SWAP, sticks + saving(view, best_stack(view))
    if card == SWAP:
        return WASTED_SWAP, sticks
    if better == DEFUSE:
        return MISSED_DEFUSE, rules.stack_top(view, ACTIVE)
    if not better:
        return SHOULD_TAKE, sticks
    return PLAY_DYNAMITE if card in (0, DEFUSE) else PLAY_LOWER if better < card else PLAY_HIGHER, better


class Judge(judge.Judge):
    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        cards = playable_cards(view)
        runners = [[0, playout.encode(choice), 0, choice] for card in cards for choice in choices(view, card)]
        stacks = view[rules.HELD_COUNTS + view[SEAT]] if SWAP in cards else 1
        lead, final = lead_if_detonated(view)
        can_win = DETONATE in cards and final and lead > 0
        if len(runners) == stacks == 1 or (can_win and actions.card_of(played) == DETONATE):
            yield Verdict(played, 0, True, SOUND)
            return
        sim = self.scratch
        yield None
        playout.load_table(sim, view, mix(seed, 0))
        yield None
        playout.load_hands(sim, view, memory)
        if can_win:
            best = actions.play(DETONATE)
        else:
            for _ in playout.race(sim, runners, _RACE_PLAYOUTS):
                yield None
            best = bytes(max(runners)[3:])
            if best[0] >> 3 == SWAP and not view[rules.PICKED]:
                best = actions.swap(best_stack(view), actions.recipient_of(best))
        loss = 0 if best == played else (yield from self._duel(view, played, best))
        if not loss:
            yield Verdict(played, 0, False, SOUND)
        elif can_win:
            yield Verdict(best, loss, False, MISSED_WIN, total(view, view[SEAT]) + view[ACTIVE + STICKS])
        else:
            yield Verdict(best, loss, False, *_why(view, played, best))

    def _duel(self, view: bytearray, played: bytes, best: bytes) -> "Generator[None, None, int]":
        """Return by how many sticks one action is worse than another; 0 unless it clearly is."""
        sim, seat = self.scratch, view[SEAT]
        moves = [playout.encode(action[-1]) for action in (best, played)]
        stacks = [playout.ready_stack(view, actions.picked_of(action)) for action in (best, played)]
        gap = worth = 0
        for deal in range(_DUEL_DEALS):
            if not deal % _DEALS_A_SLICE:
                yield None
            playout.deal(sim, playout.DEPTH if deal else rules.DECK_CARDS)
            playout.hold_ready(sim, stacks[0])
            gap += playout.chance(sim, playout.play_out(sim, moves[0]))
            playout.hold_ready(sim, stacks[1])
            mid_turn = playout.play_out(sim, moves[1])
            chance = playout.chance(sim, mid_turn)
            gap -= chance
            playout.burden(sim, seat, _HANDICAP)
            worth += chance - playout.chance(sim, mid_turn)
        if gap < _NOISE * _DUEL_DEALS:
            return 0
        sticks = gap // max(worth // _HANDICAP, _LEAST_WORTH * _DUEL_DEALS)
        return min(max(sticks, 1), view[rules.TARGET])  # the whole game is worth no more
