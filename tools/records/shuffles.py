"""A record's lines that spell out a shuffle. A reshuffled pile can be checked only when play reaches it."""

from collections import Counter

from ...engine.setup import Setup
from ..errors import UserError
from ..notation import notation_for
from .game_setup import either
from .lines import Line


def read_shuffle(setup: Setup, line: Line) -> None:
    notation = notation_for(setup.game)
    word, *names = line.words
    if word not in notation.piles:
        raise UserError(f"{setup.game} has no `{word}` line")
    cards = notation.piles[word]
    for name in names:
        if name not in cards:
            raise UserError(f"`{name}` is no card of this deck, which has {' '.join(cards)}")
    pile = list(notation.piles).index(word)
    deck, whole = bytes(cards[name] for name in names), notation.full_pile(pile, setup.options)
    if Counter(deck) - Counter(whole) or (notation.shuffles_whole_piles and len(deck) != len(whole)):
        raise UserError(_mismatch(setup, pile, deck, whole))
    setup.decks.setdefault(pile, []).append(deck)


class CheckedSetup(Setup):
    """Blames a line that lists other cards than those that the game shuffles."""

    def __init__(self, setup: Setup, header: list[Line]) -> None:
        super().__init__(setup.game, setup.seats, setup.options, setup.seed)
        self.first, self.decks = setup.first, setup.decks
        words = notation_for(setup.game).piles
        self._lines = {
            pile: [line for line in header if line.words[0] == word] for pile, word in enumerate(words)
        }

    def shuffle(self, cards: bytearray, start: int, count: int, number: int, pile: int = 0) -> None:
        if number < len(lines := self._lines.get(pile, [])):
            deck, due = self.decks[pile][number], bytes(cards[start : start + count])
            if sorted(deck) != sorted(due):
                raise lines[number].fault(_mismatch(self, pile, deck, due))
        super().shuffle(cards, start, count, number, pile)


def _mismatch(setup: Setup, pile: int, deck: bytes, due: bytes) -> str:
    notation = notation_for(setup.game)
    word, cards = list(notation.piles.items())[pile]
    have, need = Counter(deck), Counter(due)
    wrong = [
        f"{have[card]} of `{name}` where {need[card]} belong" + "s" * (need[card] == 1)
        for name, card in cards.items()
        if have[card] != need[card]
    ]
    is_whole = len(due) == len(notation.full_pile(pile, setup.options))
    what = f"the whole deck of {len(due)} cards" if is_whole else f"the {len(due)} cards of this shuffle"
    details = f", with {either(wrong, 'and')}" if 0 < len(wrong) <= 4 else ""
    return f"`{word}` must list {what}, on one line; this has {len(deck)}{details}"
