"""Boom Goes the Dynamite in a record: `flip b2`, `match a1 -1 b2 /2`, `miss`, `timer wild`, `time`."""

from collections.abc import Sequence

from ...engine import boom
from ...engine.boom import actions, rules, solo, sums
from ...engine.game import NOBODY, Game
from ...engine.setup import Setup
from . import Notation, NotationError

PLACES = tuple(column + row for row in "1234" for column in "abc")
IGNITE_CARDS = ("+1", "+2", "+3", "-1", "-2", "-3", "x2", "/2", "wild", "timer")
MATCH_CARDS = {**{str(number): number for number in range(1, 11)}, "dynamite": rules.DYNAMITE}

_REASONS = {
    rules.GAME_OVER: "the game is over",
    rules.NOT_NOW: "that move cannot be made now",
    rules.TWO_UP: "two cards are up: `match` them or `miss`",
    rules.NOT_UP: "only cards that are face up can be matched",
    rules.SAME_CARD: "a match needs two different cards",
    rules.NOT_HELD: "the player does not hold that ignite card",
    rules.UNEQUAL: "the player's ignite cards cannot finish that match",
    rules.NO_TIMER: "no timer is running",
    rules.TOO_LATE: "a timer can start only with no card turned up and no clock running",
    actions.ALREADY_EQUAL: "equal numbers match with no ignite cards",
    actions.WILD_ALONE: "a wild is played alone, with no other ignite card",
    actions.NOT_A_FORMULA: "a timer card cannot be part of a match",
    actions.TOO_MANY: "a sum takes three formulas at most",
    actions.HALF_OF_ODD: "only an even number can be halved",
}


def _view(game: Game) -> bytearray:
    view = bytearray(game.VIEW_BYTES)
    game.view(game.to_move(), view)
    return view


def _place(word: str) -> int:
    if word not in PLACES:
        raise NotationError(f"`{word}` is not a place: places run from a1 to c4")
    return PLACES.index(word)


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _card(card: int) -> str:
    return "dynamite" if card == rules.DYNAMITE else str(card)


def _shortage(view: bytearray, cards: Sequence[int]) -> str:
    card = next(card for card in cards if cards.count(card) > view[rules.HAND + card])
    owner = "the shared cards hold" if view[rules.SHARED] else f"seat {view[rules.MOVER] + 1} holds"
    held = view[rules.HAND + card]
    return f"{owner} {f'only {held}' if held else 'no'} `{IGNITE_CARDS[card]}`"


def _read_match(view: bytearray, words: Sequence[str]) -> list[int]:
    places: list[int] = []
    steps = bytearray()
    for word in words:
        if word in IGNITE_CARDS and (places or word == "wild"):
            steps.append(IGNITE_CARDS.index(word) + (sums.ON_SECOND if len(places) > 1 else 0))
        elif word in IGNITE_CARDS:
            raise NotationError(f"`{word}` must follow the card that it goes on, as in `match a1 +1 b2`")
        elif word in PLACES:
            places.append(PLACES.index(word))
        else:
            raise NotationError(f"`{word}` is neither a place (a1 to c4) nor an ignite card")
    if len(places) != 2:
        raise NotationError("`match` needs two places, as in `match a1 -1 b2 /2`")

    first, second = places
    reason = actions.match_refusal(view, first, second, steps, len(steps))
    if reason == rules.NOT_UP:
        place = next(place for place in places if view[rules.BOX + place] in (0, rules.FACE_DOWN))
        raise NotationError(f"{PLACES[place]} is {'face down' if view[rules.BOX + place] else 'empty'}")
    if reason == rules.NOT_HELD:
        raise NotationError(_shortage(view, [step & 15 for step in steps]))
    if reason == rules.UNEQUAL:
        one, other = (actions.result(view[rules.BOX + places[n]], n, steps, len(steps)) for n in (0, 1))
        raise NotationError(f"{one} does not equal {other}")
    if reason:
        raise NotationError(_REASONS[reason])
    moves = bytearray(6)
    return list(moves[: actions.match_moves(first, second, steps, len(steps), moves)])


def _read_timer(view: bytearray, words: Sequence[str]) -> list[int]:
    for word in words:
        if word not in ("timer", "wild"):
            raise NotationError(f"only timers and wilds start the clock, not `{word}`")
    timers, wilds = words.count("timer"), words.count("wild")
    reason = rules.timer_refusal(view, timers, wilds)
    if reason == rules.NO_TIMER:
        raise NotationError("a wild needs a timer or a match, as in `timer wild` or `match a1 b2 wild`")
    if reason == rules.NOT_HELD:
        raise NotationError(_shortage(view, [sums.TIMER] * timers + [sums.WILD] * wilds))
    if reason:
        raise NotationError(_REASONS[reason])
    return [actions.start_timer([IGNITE_CARDS.index(word) for word in words])]


def _read_puzzle(words: Sequence[str]) -> Setup:
    split = words.index("with") if "with" in words else len(words)
    box, hand = words[:split], words[split + 1 :]
    if not 2 <= len(box) <= solo.MOST_NUMBERS:
        raise NotationError(f"a puzzle has 2 to {solo.MOST_NUMBERS} numbers, as in `puzzle 3 5 with +2`")
    if len(hand) > solo.MOST_IGNITE_CARDS:
        raise NotationError(f"a puzzle gives {solo.MOST_IGNITE_CARDS} ignite cards at most")
    for word in box:
        if word not in MATCH_CARDS or word == "dynamite":
            raise NotationError(f"`{word}` is not a number from 1 to 10; ignite cards follow `with`")
    for word in hand:
        if word not in IGNITE_CARDS[: sums.TIMER]:
            raise NotationError(f"`{word}` is neither a formula nor a wild")
        if hand.count(word) > 3:
            raise NotationError(f"a puzzle gives three of `{word}` at most")
    return solo.puzzle(bytes(map(int, box)), bytes(map(IGNITE_CARDS.index, hand)))


def _phrase(kind: int, seat: int, a: int, b: int) -> str | None:
    who = f"Seat {seat + 1}"
    stuck = "Nobody has matched for three rounds" if b else "The matchbox is stuck"
    match kind:
        case rules.TURNED:
            return f"{who} turns up {PLACES[a]}: {_card(b)}"
        case rules.IGNITED if a >> 4 == sums.WILD:
            return f"{who} plays a wild"
        case rules.IGNITED:
            number, formula = b - 64, a >> 4
            line = f"{number} {IGNITE_CARDS[formula]} = {sums.apply_formula(number, formula)}"
            return f"{who} ignites {PLACES[a & 15]}: {line}"
        case rules.MATCHED:
            return f"{who} matches the {a >> 4} at {PLACES[a & 15]} and the {b >> 4} at {PLACES[b & 15]}"
        case rules.BLAST:
            return f"{who} sets off the dynamite at {PLACES[a]}"
        case rules.BLOWN:
            return f"The blast takes the {_card(b)} at {PLACES[a]}"
        case rules.MISSED:
            return f"{who} misses"
        case rules.DREW:
            return f"{who} draws {_count(a, 'ignite card')}"
        case rules.TIMER_STARTED:
            return f"{who} starts a timer of {10 * a + 5 * b} seconds"
        case rules.TIMER_ENDED if a:
            return f"The timer ends: seat {seat + 1} {'scores' if b else 'loses'} its {_count(a, 'card')}"
        case rules.STUCK:
            return f"{stuck}: {_count(a, 'more card')} dealt"
        case rules.HANDS_SHARED:
            return f"{stuck}: all hands go face up for anyone to use"
        case rules.LAID_OPEN:
            return f"{who} lays open {' '.join([IGNITE_CARDS[a]] * b)}"
        case rules.ENDED:
            return f"The game ends with {_count(a, 'card')} left over" if a else "Every card is taken"
    return None


class BoomNotation(Notation):
    title = "Boom Goes the Dynamite"
    piles = {  # noqa: RUF012
        "deck": MATCH_CARDS,
        "ignite": {name: card for card, name in enumerate(IGNITE_CARDS)},
    }
    draws_lots = True
    shuffles_whole_piles = True

    def full_pile(self, pile: int, options: bytes) -> bytes:
        return boom.ignite_deck(options) if pile else boom.match_deck(options)

    def read_puzzle(self, words: Sequence[str]) -> Setup:
        return _read_puzzle(words)

    def write_puzzle(self, setup: Setup) -> str | None:
        if len(setup.seats) > 1 or not setup.decks:
            return None
        hand = [IGNITE_CARDS[card] for card in setup.decks[1][0]]
        return " ".join([*map(str, setup.decks[0][0]), *(["with", *hand] if hand else [])])

    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        if game.to_move() == NOBODY:
            raise NotationError(_REASONS[rules.GAME_OVER])
        match list(words):
            case ["flip", place]:
                return [rules.FLIP + _place(place)]
            case ["flip", *_]:
                raise NotationError("`flip` takes one place, as in `flip b2`")
            case ["match", *rest]:
                return _read_match(_view(game), rest)
            case ["timer" | "wild", *_]:
                return _read_timer(_view(game), words)
            case ["miss"]:
                return [rules.MISS]
            case ["time"]:
                return [rules.TIME]
            case ["miss" | "time" as word, *_]:
                raise NotationError(f"nothing may follow `{word}`")
        raise NotationError(f"`{words[0]}` is not a move: write flip, match, miss, timer or time")

    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        move = moves[0]
        if move < rules.PICK:
            return f"flip {PLACES[move - rules.FLIP]}"
        if move in (rules.MISS, rules.TIME):
            return "miss" if move == rules.MISS else "time"
        if move > rules.TIME:
            timers, wilds = actions.timers_and_wilds(move)
            return " ".join(["timer"] * timers + ["wild"] * wilds)
        sides = [[PLACES[pick - rules.PICK]] for pick in moves[:2]]
        for step in moves[2:]:
            if step != rules.MATCH:
                side, card = divmod(step - rules.IGNITE, sums.ON_SECOND)
                sides[1 if card == sums.WILD else side].append(IGNITE_CARDS[card])
        return " ".join(["match", *sides[0], *sides[1]])

    def explain_refusal(self, game: Game, move: int) -> str:
        reason = game.refusal(move)
        if reason in (rules.EMPTY_PLACE, rules.ALREADY_UP):
            return f"{PLACES[move]} is {'empty' if reason == rules.EMPTY_PLACE else 'already face up'}"
        if reason == rules.NOT_NOW and move == rules.MISS and not game.midway():
            if _view(game)[rules.SECONDS]:
                return "a timer ends with `time`, not `miss`"
            return "a miss needs two unequal cards face up"
        return _REASONS[reason]

    def explain_setup(self, players: int, options: bytes) -> str:
        cards = len(boom.ignite_deck(options))
        return f"an ignite deck of {cards} cards cannot fill {players} hands of {options[2]}"

    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        phrase = _phrase(kind, seat, a, b)
        return phrase and phrase + "."


NOTATION = BoomNotation()
