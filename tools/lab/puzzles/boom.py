"""Makes Boom's puzzles. Each is built from its answer, then solved in every way to see what it teaches.

It is kept if no solution is shorter, if it has its grade's spoilers and few ways to choose partners, and if
every solution needs its theme. A spoiler is a tempting match after which the box cannot be cleared.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ....engine.boom.matches import A_WILD, bundles, fits, match
from ....engine.boom.puzzles import Puzzle
from ....engine.boom.sums import DOUBLE, HALVE, WILD
from ...errors import UserError
from ...notation.boom import IGNITE_CARDS

_PLUS = (0, 1, 2)
_MINUS = (3, 4, 5)
_SCALING = (DOUBLE, HALVE)
_SIMPLE = _PLUS + _MINUS
_ALL = _SIMPLE + _SCALING
_SCALING_BITS = 0xF << 2 * DOUBLE  # of a bundle
_MOST_TRIES = 100_000
_TRIES_FOR_VARIETY = 2000  # after these, a chapter may give the same hand twice


class Theme(IntEnum):
    """N of the phrases `theme.N` and `theme-help.N`."""

    ADDING = 0
    TAKING_AWAY = 1
    PAIRS = 2
    DOUBLING = 3
    WILD = 4
    TWO_STEPS = 5
    RIGHT_PARTNER = 6
    SPLIT_PAIR = 7
    ORDER = 8
    LONG_CHAIN = 9


class Match(NamedTuple):
    low: int
    high: int
    size: int
    bundle: int


Numbers = tuple[int, ...]  # sorted
Solution = tuple[Match, ...]


class Study(NamedTuple):
    """All that there is to know of a box and a hand."""

    numbers: Numbers
    hand: tuple[int, ...]
    solutions: frozenset[Solution]
    spoilers: tuple[Match, ...]  #: pairs and one-formula sums after which the box cannot be cleared


def _always(wanted: Callable[[Match], object]) -> Callable[[Study], bool]:
    return lambda study: all(any(map(wanted, solution)) for solution in study.solutions)


# What must be true of a puzzle that bears a theme's name.
_TEACHES: dict[Theme, Callable[[Study], bool]] = {
    Theme.ADDING: _always(lambda match: match.size == 1),
    Theme.TAKING_AWAY: _always(lambda match: match.size == 1),
    Theme.PAIRS: _always(lambda match: not match.size),
    Theme.DOUBLING: _always(lambda match: match.bundle & _SCALING_BITS),
    Theme.WILD: _always(lambda match: match.bundle == A_WILD),
    Theme.TWO_STEPS: _always(lambda match: match.size >= 2),
    Theme.RIGHT_PARTNER: lambda study: any(match.size for match in study.spoilers),
    Theme.SPLIT_PAIR: lambda study: any(not match.size for match in study.spoilers),
    Theme.ORDER: _always(lambda match: match.bundle & _SCALING_BITS and match.bundle & ~_SCALING_BITS),
    Theme.LONG_CHAIN: _always(lambda match: match.size == 3),
}


class Chapter(NamedTuple):
    grade: int
    theme: Theme
    puzzles: int
    sums: str  #: the formulas in each match of the answer; `w` is the wild, and `s` a card to spare
    formulas: tuple[int, ...]


_CHAPTERS = (
    Chapter(1, Theme.ADDING, 3, "1", _PLUS),
    Chapter(1, Theme.ADDING, 3, "1s", _PLUS),
    Chapter(1, Theme.TAKING_AWAY, 2, "1", _MINUS),
    Chapter(1, Theme.TAKING_AWAY, 2, "1s", _MINUS),
    Chapter(1, Theme.PAIRS, 3, "01", _PLUS),
    Chapter(1, Theme.ADDING, 4, "11", _PLUS),
    Chapter(1, Theme.TAKING_AWAY, 3, "11", _MINUS),
    Chapter(1, Theme.WILD, 2, "0w", _PLUS),
    Chapter(1, Theme.PAIRS, 2, "001", _SIMPLE),
    Chapter(2, Theme.DOUBLING, 3, "1", _SCALING),
    Chapter(2, Theme.DOUBLING, 4, "11", _ALL),
    Chapter(2, Theme.TWO_STEPS, 3, "2", _PLUS),
    Chapter(2, Theme.WILD, 3, "1w", _SIMPLE),
    Chapter(2, Theme.RIGHT_PARTNER, 4, "11", _SIMPLE),
    Chapter(2, Theme.TWO_STEPS, 4, "12", _SIMPLE),
    Chapter(2, Theme.ORDER, 3, "2", _ALL),
    Chapter(3, Theme.RIGHT_PARTNER, 5, "111", _ALL),
    Chapter(3, Theme.SPLIT_PAIR, 4, "11", _ALL),
    Chapter(3, Theme.ORDER, 5, "12", _ALL),
    Chapter(3, Theme.WILD, 4, "12w", _ALL),
    Chapter(3, Theme.SPLIT_PAIR, 3, "011", _ALL),
    Chapter(3, Theme.LONG_CHAIN, 3, "13", _ALL),
    Chapter(4, Theme.RIGHT_PARTNER, 5, "1111", _ALL),
    Chapter(4, Theme.ORDER, 5, "122", _ALL),
    Chapter(4, Theme.SPLIT_PAIR, 5, "112", _ALL),
    Chapter(4, Theme.LONG_CHAIN, 5, "113", _ALL),
    Chapter(4, Theme.WILD, 4, "111w", _ALL),
    Chapter(5, Theme.SPLIT_PAIR, 5, "0112", _ALL),
    Chapter(5, Theme.RIGHT_PARTNER, 5, "11111", _ALL),
    Chapter(5, Theme.ORDER, 5, "0122", _ALL),
    Chapter(5, Theme.RIGHT_PARTNER, 4, "01112", _ALL),
    Chapter(5, Theme.LONG_CHAIN, 5, "0113", _ALL),
)
_FEWEST_SPOILERS = {1: 0, 2: 0, 3: 1, 4: 2, 5: 4}  # by grade
_MOST_PAIRINGS = {2: 1, 3: 1, 4: 2, 5: 3}  # ways to choose partners, by grade

_bundles = cache(bundles)
_fits = cache(fits)


@cache
def _matches(low: int, high: int, held: int) -> list[Match]:
    return [Match(low, high, *each) for each in _bundles(held) if _fits(low, high, *each)]


@lru_cache(maxsize=50_000)
def _solutions(numbers: Numbers, held: int) -> frozenset[Solution]:
    if not numbers:
        return frozenset({()})
    found = set()
    for partner in set(numbers[1:]):
        rest = list(numbers[1:])
        rest.remove(partner)
        for first in _matches(numbers[0], partner, held):
            for others in _solutions(tuple(rest), held - first.bundle):
                found.add(tuple(sorted((first, *others))))
    return frozenset(found)


def _pack(cards: tuple[int, ...] | list[int]) -> int:
    return sum(1 << 2 * card for card in cards)


def _study(numbers: Numbers, hand: tuple[int, ...]) -> Study:
    held = _pack(hand)
    solutions = _solutions(numbers, held)
    sound = {match for solution in solutions for match in solution}
    openings = (match for pair in sorted(set(combinations(numbers, 2))) for match in _matches(*pair, held))
    plain = (match for match in openings if match.size <= 1 and match.bundle != A_WILD)
    return Study(numbers, hand, solutions, tuple(match for match in plain if match not in sound))


@cache
def _pairs_for(size: int, bundle: int) -> list[tuple[int, ...]]:
    return [pair for pair in product(range(1, 11), repeat=2) if _fits(*pair, size, bundle)]


def _invent(chapter: Chapter, rng: random.Random) -> Study | None:
    numbers: list[int] = []
    hand: list[int] = []
    for kind in chapter.sums:
        cards = [WILD] if kind == "w" else rng.choices(chapter.formulas, k=1 if kind == "s" else int(kind))
        hand += cards
        if kind != "s":
            numbers += rng.choice(_pairs_for(len(cards), _pack(cards)) or [()])
    most_alike = 1 if "s" in chapter.sums else 2
    if len(numbers) < 2 * len(chapter.sums.strip("s")) or max(Counter(hand).values()) > most_alike:
        return None
    return _study(tuple(sorted(numbers)), tuple(sorted(hand)))


def _is_good(chapter: Chapter, study: Study) -> bool:
    needed = len(study.hand) - chapter.sums.count("s")
    if any(sum(match.size for match in solution) < needed for solution in study.solutions):
        return False  # there is a short cut
    if chapter.grade == 1:  # whatever a child tries first, if it is right, must do
        return not study.spoilers and _TEACHES[chapter.theme](study)
    pairings = {tuple((match.low, match.high) for match in solution) for solution in study.solutions}
    return (
        len(pairings) <= _MOST_PAIRINGS[chapter.grade]
        and len(study.spoilers) >= _FEWEST_SPOILERS[chapter.grade]
        and _TEACHES[chapter.theme](study)
    )


def _row(chapter: Chapter, study: Study, rng: random.Random) -> bytes:
    box = bytes(rng.sample(study.numbers, len(study.numbers)))
    left, solution = bytearray(box), b""
    for each in sorted(min(study.solutions), key=lambda each: each.size):
        places = []
        for number in each.low, each.high:
            places.append(left.index(number))
            left[places[-1]] = 0
        solution += match(box, min(places), max(places), each.size, each.bundle)
    return bytes((chapter.grade, chapter.theme, len(box), len(study.hand), *box, *study.hand)) + solution


def mine(seed: int) -> Iterator[bytes]:
    """Yield the rows in teaching order: chapter by chapter, and in each the fewest pitfalls first."""
    rng = random.Random(seed)
    used: set[Numbers] = set()
    for chapter in _CHAPTERS:
        chosen: list[Study] = []
        for tries in range(_MOST_TRIES):
            study = _invent(chapter, rng)
            if not study or study.numbers in used or not _is_good(chapter, study):
                continue
            if tries > _TRIES_FOR_VARIETY or all(study.hand != other.hand for other in chosen):
                chosen.append(study)
                used.add(study.numbers)
            if len(chosen) == chapter.puzzles:
                break
        else:
            raise UserError(f"seed {seed} gives too few puzzles of grade {chapter.grade}: try another")
        for study in sorted(chosen, key=lambda study: (len(study.spoilers), study.hand)):
            yield _row(chapter, study, rng)


def facts(puzzle: Puzzle) -> dict[str, object]:
    return {}


def describe(puzzle: Puzzle) -> Iterator[str]:
    (box,), (hand,) = puzzle.setup.decks[0], puzzle.setup.decks[1]
    yield f"Clear the box with {' '.join(IGNITE_CARDS[card] for card in hand)}."
    yield "     " + "   ".join("abc"[: len(box)])
    for start in range(0, len(box), 3):
        yield f"{start // 3 + 1} " + "".join(f"{number:>4}" for number in box[start : start + 3])
