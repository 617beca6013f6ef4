"""Ways into a game's position. A CardGame needs none of its own; another may have a file in `probes`."""

import random
import runpy
from collections import Counter
from collections.abc import Hashable
from types import SimpleNamespace
from typing import Any, Protocol

from ...engine import games
from ...engine.cards.game import CardGame
from ...engine.cards.piles import FIRST_CARD, HAND, PILES, STARTS, WON
from ..errors import UserError
from ..outside import ADDED
from .faults import NotChecked


class Probe(Protocol):
    def cards(self, game: Any) -> Counter[Hashable]:
        """Count every card, wherever it lies."""

    def scramble(self, game: Any, seat: int, rng: random.Random) -> None:
        """Deal again, in place, all that a seat cannot know."""


class CardProbe:
    """It goes by the piles alone, so that it owes nothing to the game's `view`."""

    def cards(self, game: CardGame) -> Counter[Hashable]:
        return Counter(game.state[FIRST_CARD : game.state[STARTS + PILES]])

    def scramble(self, game: CardGame, seat: int, rng: random.Random) -> None:
        spans = {pile: span for pile, span in secret_piles(game).items() if pile != HAND + seat or seat < 0}
        cards = [card for span in spans.values() for card in game.state[span]]
        rng.shuffle(cards)
        for pile, span in spans.items():
            dealt = [cards.pop() for _ in range(span.start, span.stop)]
            game.state[span] = sorted(dealt) if HAND <= pile < WON else dealt


def secret_piles(game: CardGame) -> dict[int, slice]:
    """Return where in the state each pile lies that an onlooker cannot see."""
    piles = (*game.FACE_DOWN, *range(HAND, WON))
    return {pile: slice(*game.state[STARTS + pile : STARTS + pile + 2]) for pile in piles}


def probe_for(game: str) -> Probe:
    path = ADDED[game] / "probes" / f"{game}.py"
    if path.is_file():
        names = runpy.run_path(str(path))
        if not all(callable(names.get(name)) for name in ("cards", "scramble")):
            raise UserError(f"{path}: a probe needs the functions `cards` and `scramble`")
        probe: Probe = SimpleNamespace(**names)
        return probe
    if issubclass(games.part(game, "rules").Rules, CardGame):
        return CardProbe()
    raise NotChecked(f"the rules are no CardGame, and there is no {path} to find their cards")
