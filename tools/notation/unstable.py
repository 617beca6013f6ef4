"""Unstable Explosives in a record: `4 to 2`, `swap 1 to 3`, `defuse`, `detonate` and `take`."""

from collections.abc import Sequence

from ...engine.game import Game
from ...engine.unstable import rules
from . import Notation, NotationError

CARDS = {
    "1": 1,
    "2": 2,
    "4": 4,
    "5": 5,
    "defuse": rules.DEFUSE,
    "swap": rules.SWAP,
    "detonate": rules.DETONATE,
}
_ONE_WORD_MOVES = {"take": rules.TAKE, "defuse": rules.DEFUSE << 3, "detonate": rules.DETONATE << 3}
_SPECIALS = {rules.DEFUSE: "Defuse", rules.SWAP: "Swap", rules.DETONATE: "Detonate"}


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _card_name(card: int) -> str:
    return _SPECIALS.get(card, str(card))


def _index(word: str, count: int) -> int | None:
    """Return the index that a number from 1 to `count` stands for."""
    return {str(index + 1): index for index in range(count)}.get(word.lstrip("0"))


def _read_seat(game: Game, word: str) -> int:
    seat = _index(word, game.players)
    if seat is None:
        raise NotationError(f"there is no seat {word}: the seats are 1 to {game.players}")
    return seat


class UnstableNotation(Notation):
    title = "Unstable Explosives"
    piles = {"deck": CARDS}  # noqa: RUF012
    draws_lots = True
    shuffles_whole_piles = True

    def full_pile(self, pile: int, options: bytes) -> bytes:
        return bytes(card for card, copies in enumerate(rules.COPIES) for _ in range(copies))

    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        match words:
            case [word] if word in _ONE_WORD_MOVES:
                return [_ONE_WORD_MOVES[word]]
            case ["swap", stack, "to", seat]:
                index = _index(stack, 256 - rules.PICK)
                if index is None:
                    raise NotationError(f"there is no held stack {stack}: they count from 1")
                return [rules.PICK + index, rules.SWAP << 3 | _read_seat(game, seat)]
            case ["swap", *_]:
                raise NotationError("a swap names a held stack and a seat, as in 'swap 1 to 3'")
            case [word, *_] if word in _ONE_WORD_MOVES:
                raise NotationError(f"'{word}' stands alone on its line")
            case [card, "to", seat]:
                if card not in CARDS:
                    raise NotationError(f"there is no card {card}: dynamite has 1, 2, 4 or 5 sticks")
                return [CARDS[card] << 3 | _read_seat(game, seat)]
        raise NotationError("a move is like '4 to 2', 'swap 1 to 3', 'defuse', 'detonate' or 'take'")

    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        for word, move in _ONE_WORD_MOVES.items():
            if moves[0] == move:
                return word
        what = f"swap {moves[0] - rules.PICK + 1}" if moves[0] >= rules.PICK else moves[0] >> 3
        return f"{what} to {(moves[-1] & 7) + 1}"

    def explain_refusal(self, game: Game, move: int) -> str:
        table = game.state
        mover = game.to_move()
        who = f"seat {mover + 1}"
        card = _card_name(rules.SWAP if move >= rules.PICK else move >> 3)
        held = _count(table[rules.HELD_COUNTS + max(mover, 0)], "stack")
        return {
            rules.GAME_OVER: "the game is over",
            rules.NO_SUCH_MOVE: "there is no such move",
            rules.NOT_IN_HAND: f"{who} has no {card} in hand",
            rules.TOO_FEW_STICKS: f"a {card} cannot go on a {rules.stack_top(table, rules.ACTIVE)}",
            rules.EMPTY_STACK: f"{card} cannot be played on an empty stack",
            rules.NO_HELD_STACK: f"{who} holds no stack to swap",
            rules.TO_YOURSELF: f"{who} must pass to another player",
            rules.PASSING_BACK: f"with four or more players it cannot go back to seat {(move & 7) + 1}",
            rules.MUST_PLAY: f"{who} has a card that can be played, and so may not take the stack",
            rules.NO_SUCH_SEAT: f"there is no seat {(move & 7) + 1}",
            rules.NO_SUCH_STACK: f"{who} holds only {held}",
            rules.NAME_RECIPIENT: f"{who} must say who gets the swapped stack",
            rules.PICK_FIRST: f"{who} must first pick a held stack to swap",
        }[game.refusal(move)]

    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        who = f"Seat {seat + 1}"
        match kind:
            case rules.SHUFFLED:
                return f"The cards are shuffled, and seat {seat + 1} starts."
            case rules.DREW:
                return f"{who} draws {_count(a, 'card')}, leaving {b}."
            case rules.REDREW:
                cards = [rules.DEFUSE] * a + [rules.SWAP] * b + [rules.DETONATE] * (4 - a - b)
                return f"{who} has no dynamite, and discards {', '.join(map(_card_name, cards))}."
            case rules.PLAYED:
                return f"{who} plays a {a}."
            case rules.PASSED:
                return f"{who} passes {_count(b, 'stick')} to seat {a + 1}."
            case rules.DEFUSED:
                return f"{who} defuses a {a}, leaving {_count(b, 'stick')}."
            case rules.RETURNED:
                return f"{who} picks up the {a} that was put aside."
            case rules.STUCK:
                return f"{who} cannot play on the {a}."
            case rules.TOOK:
                return (
                    f"{who} takes {_count(a, 'stick')}, and holds {b}."
                    if a
                    else f"{who} takes the empty stack."
                )
            case rules.SWAPPED:
                return f"{who} plays Swap, keeps {_count(a, 'stick')} and sends out {b}."
            case rules.LAPSED:
                return f"The pass to seat {a + 1} lapses."
            case rules.DETONATED:
                how = "is dealt the last card and detonates" if b else "detonates"
                return f"{who} {how}, taking {_count(a, 'stick')}." if a else f"{who} {how}."
            case rules.SCORED:
                return f"{who} scores {a}, and has {b}."
        return None


NOTATION = UnstableNotation()
