"""The computer players. docs/computer-players.md says how they differ.

Easy and Normal go by instinct. Hard and Expert count cards: they deal the unseen ones many times over,
in ways that fit what each player has shown, and play every choice out to the end of the round.
"""

from ..chance import mix
from ..native import const
from ..player import THINKING, Player

# Each nested import costs the chip 900 B of stack, so what the others need is loaded first.
from . import instinct, playout, rivals, rules  # noqa: F401
from .instinct import appeal, best_stack, choices, is_fond, playable_cards, total

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

_FOND_APPEAL = const(30)

# In points, of which a playout that wins the game has 1,024.
_FONDNESS = const((48, 12, 16, 12, 20))  # from Nutty to Weary: added to each playout of a move that it likes
_HEAD_START = const(256)  # for the instinctive choice


def _reluctance(view: bytearray, aim: int, seat: int) -> int:
    """Return how far a seat is from the one that this player likes to pass to."""
    if aim == rivals.NEIGHBOUR:
        return (seat - view[rules.SEAT]) % view[rules.PLAYERS]
    if aim == rivals.ANYONE or (aim == rivals.PASSER and seat == view[rules.PASSER]):
        return 0
    return total(view, seat)


class Computer(Player):
    def think(self, view: bytearray, memory: bytearray, level: int, seed: int) -> "Iterator[int]":
        lapses, in_moves, aim, playouts, temper = rivals.style_of(level)
        slips = mix(seed, 0) % in_moves < lapses
        runners: "list[list[int]]" = []  # points, the playout's move, fondness, the choice
        highest = -0x100000
        for card in playable_cards(view):
            yield THINKING
            fondness = (temper or _FONDNESS[view[rules.CHARACTER]]) if is_fond(view, card) else 0
            # A beginner's slip is to play the most exciting card in the hand.
            liking = (card if slips else appeal(view, card)) + (fondness and _FOND_APPEAL) << 8
            for choice in choices(view, card):
                rating = liking - _reluctance(view, aim, choice & 7) << 4 | mix(seed, 1 + (choice & 7)) & 15
                runners.append([0, playout.encode(choice), fondness, choice])
                if rating > highest:
                    best, highest = runners[-1], rating
        if playouts and len(runners) > 1:
            best[0] = _HEAD_START
            yield THINKING
            playout.load_table(self.scratch, view, mix(seed, 0))
            yield THINKING
            playout.load_hands(self.scratch, view, memory)
            yield from playout.race(self.scratch, runners, playouts)
            best = max(runners)
        swaps = best[3] >> 3 == rules.SWAP and not view[rules.PICKED]
        yield rules.PICK + best_stack(view) if swaps else best[3]
