"""The notation of a game that has none of its own: `qh` and `draw` for a CardGame, and else `move 3`."""

from collections.abc import Sequence

from ...engine import games
from ...engine.cards import game as card_game
from ...engine.cards import piles
from ...engine.game import NO_SEAT, Game
from . import Notation, NotationError

_RANKS = ("a", *map(str, range(2, 11)), "j", "q", "k")
_SUITS = "shcd"
_PILES = {
    piles.STOCK: "the stock",
    piles.ASIDE: "the cards set aside",
    piles.MIDDLE: "the middle",
    piles.DISCARD: "the discards",
}


def default_notation(game: str) -> Notation:
    rules = games.part(game, "rules").Rules
    return CardNotation(game, rules) if issubclass(rules, card_game.CardGame) else NumberNotation(game)


def card_name(card: int) -> str:
    """Return `10h` or `qs` for a card of the usual deck, and `n64` for any other."""
    suit, rank = piles.suit_of(card), piles.rank_of(card)
    return f"{_RANKS[rank - 1]}{_SUITS[suit]}" if suit < len(_SUITS) and 1 <= rank <= 13 else f"n{card}"


class NumberNotation(Notation):
    draws_lots = True

    def __init__(self, game: str) -> None:
        self.title = game.replace("_", " ").title()
        self.piles = {}  # the seed alone says how they were shuffled

    def full_pile(self, pile: int, options: bytes) -> bytes:
        return b""

    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        moves = {str(move): move for move in range(256)}
        if words[0] != "move" or not words[1:] or not set(words[1:]) <= moves.keys():
            raise NotationError("a move is like `move 3`, with a number from 0 to 255")
        return [moves[word] for word in words[1:]]

    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        return " ".join(["move", *map(str, moves)])

    def explain_refusal(self, game: Game, move: int) -> str:
        return f"the rules refuse move {move}, for their reason {game.refusal(move)}"

    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        return f"{_who(seat)}: event {kind} ({a}, {b})"


class CardNotation(NumberNotation):
    def __init__(self, game: str, rules: type[card_game.CardGame]) -> None:
        super().__init__(game)
        self._rules = rules
        self.piles = {"deck": {card_name(card): card for card in sorted(rules.DECK)}}
        actions = {word: piles.ACTION + number for number, word in enumerate(rules.ACTIONS)}
        self._moves = {**self.piles["deck"], **actions}
        self._words = {move: word for word, move in self._moves.items()}

    def full_pile(self, pile: int, options: bytes) -> bytes:
        return bytes(self._rules.DECK)

    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        if len(words) > 1 or words[0] not in self._moves:
            actions = "".join(f", or `{word}`" for word in self._rules.ACTIONS)
            raise NotationError(f"a move is a card, such as `{card_name(self._rules.DECK[-1])}`{actions}")
        return [self._moves[words[0]]]

    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        return self._words[moves[0]]

    def explain_refusal(self, game: Game, move: int) -> str:
        who, word = f"seat {game.to_move() + 1}", self._words.get(move)
        return {
            card_game.GAME_OVER: "the game is over",
            card_game.NOT_IN_HAND: f"{who} has no `{card_name(move)}` in hand",
            card_game.NO_SUCH_ACTION: "there is no such move",
        }.get(game.refusal(move), f"the rules do not allow {who} `{word}` now")

    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        if kind >= piles.CARD_MOVED:
            source = (kind - piles.CARD_MOVED) % (piles.CARDS_MOVED - piles.CARD_MOVED)
            is_one = kind < piles.CARDS_MOVED
            cards = (
                f"{a} cards go"
                if not is_one
                else "A card goes"
                if a == piles.HIDDEN
                else f"{card_name(a)} goes"
            )
            return f"{cards} from {_pile_name(source)} to {_pile_name(b)}"
        return {
            piles.SCORED: f"{_who(seat)} scores {a}",
            piles.LOST: f"{_who(seat)} loses {a}",
            piles.RESTOCKED: f"{b} cards of {_pile_name(a)} go to the stock",
            piles.SHUFFLED: f"There is a shuffle of {_pile_name(a)}",
            piles.ACTED: f"{_who(seat)}: {self._words.get(piles.ACTION + a)}",
        }.get(kind)


def _who(seat: int) -> str:
    return "The table" if seat == NO_SEAT else f"Seat {seat + 1}"


def _pile_name(pile: int) -> str:
    if pile >= piles.OWN_PILES:
        return f"pile {pile - piles.OWN_PILES + 1}"
    if pile >= piles.WON:
        return f"seat {pile - piles.WON + 1}'s winnings"
    return _PILES.get(pile) or f"seat {pile - piles.HAND + 1}'s hand"
