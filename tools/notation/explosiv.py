"""Explosiv in a record: `5 a`, `aside 5` and `again`."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from ...engine.explosiv import rules, view
from ...engine.game import Game
from . import Notation, NotationError

_LINES = tuple("abcde")
_NUMBERS = MappingProxyType({str(number): number for number in range(1, 9)})
_DECIDED = {
    view.BY_TOTAL: "with the highest total",
    view.BY_HIGHEST: "level on total, with the highest card",
    view.BY_SECOND: "level on total and highest card, with the better second card",
    view.TIED: "it is tied",
    view.EMPTY: "it is empty",
}


def _card(number: int) -> str:
    return "an 8" if number == 8 else f"a {number}"


def _obstacle(reason: int, seat: int, number: int, line: int) -> str:
    if reason == view.OWN_COLOUR:
        return f"line {_LINES[line]} already ends with a card of seat {seat + 1}"
    return f"line {_LINES[line]} already holds {_card(number)}"


def _lines_in_play(game: Game) -> str:
    return f"with {game.players} players the lines are a to {_LINES[game.players]}"


def _read_card(word: str) -> int:
    if word not in _NUMBERS:
        raise NotationError(f"{word[:20]!r} is not a card: the cards are 1 to 8")
    return _NUMBERS[word] - 1


class ExplosivNotation(Notation):
    title = "Explosiv"
    piles: Mapping[str, Mapping[str, int]] = MappingProxyType({"deck": _NUMBERS})
    draws_lots = False
    shuffles_whole_piles = True

    def full_pile(self, pile: int, options: bytes) -> bytes:
        return bytes(sorted(2 * list(_NUMBERS.values())))

    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        match words:
            case ["again"]:
                return [rules.AGAIN]
            case ["aside", card]:
                return [view.ASIDE << 3 | _read_card(card)]
            case [card, line] if card.isdigit():
                bit = _read_card(card)
                if line not in _LINES[: game.players + 1]:
                    raise NotationError(f"there is no line {line[:20]!r}: {_lines_in_play(game)}")
                return [_LINES.index(line) << 3 | bit]
        raise NotationError("expected a card and a line such as '5 a', or 'aside 5', or 'again'")

    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        (move,) = moves
        if move == rules.AGAIN:
            return "again"
        line, number = move >> 3, (move & 7) + 1
        return f"aside {number}" if line == view.ASIDE else f"{number} {_LINES[line]}"

    def explain_refusal(self, game: Game, move: int) -> str:
        seat, line, number = game.to_move(), move >> 3, (move & 7) + 1
        match reason := game.refusal(move):
            case rules.GAME_IS_OVER:
                return "the game is over: only 'again' can follow"
            case rules.NOT_OVER:
                return "'again' can only follow the end of the game"
            case rules.NO_SUCH_LINE:
                return f"there is no such line: {_lines_in_play(game)}"
            case rules.NOT_IN_HAND:
                return f"seat {seat + 1} has already used its {number} in this round"
            case rules.MUST_PLAY:
                return f"seat {seat + 1} can play a card, so it may not set one aside"
        return _obstacle(reason, seat, number, line)

    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        who = f"Seat {seat + 1}"
        reason, line = a >> 4, a & 15
        match kind:
            case rules.ROUND_BEGUN:
                return f"Round {a} of {b}: seat {seat + 1} starts."
            case rules.LAID_OUT:
                return f"Line {_LINES[line]} is worth +{b}."
            case rules.PLACED:
                return f"{who} plays {_card(b)} on line {_LINES[line]}."
            case rules.PUT_ASIDE:
                return f"{who} cannot play, and sets {_card(b)} aside."
            case rules.FORFEITED:
                return f"{who} forfeits {_card(b)}: {_obstacle(reason, seat, b, line)}."
            case rules.EXPLODED:
                return f"Line {_LINES[line]} explodes, and is now worth -{b}."
            case rules.SCORED:
                prize = f"line {_LINES[line]} ({b - rules.WORTH_BIAS:+})"
                if seat == view.NO_SEAT:
                    return f"Nobody takes {prize}: {_DECIDED[reason]}."
                return f"{who} takes {prize}, {_DECIDED[reason]}."
            case rules.GAME_ENDED:
                return "The pile cannot fill another round, so the game is over."
            case rules.PLAYED_ON:
                return "The players play on, with all 16 cards shuffled."
        return None


NOTATION = ExplosivNotation()
