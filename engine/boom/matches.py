"""Finds whole matches, for the puzzles and the judge.

A *bundle* is the ignite cards of one match, packed like the cards held (see `sums`).
"""

from .rules import IGNITE, MATCH, PICK
from .sums import WILD, apply_formula, solve

A_WILD = 1 << 2 * WILD


def bundles(held: int) -> "list[tuple[int, int]]":
    """List the size and the bundle of all that one match could use, the smallest first. One is empty."""
    found = [(0, 0)]
    for card in range(WILD):
        counts = range(1, 1 + (held >> 2 * card & 3))
        found += [
            (size + n, bundle + (n << 2 * card)) for n in counts for size, bundle in found if size + n <= 3
        ]
    found.sort()
    return found + [(1, A_WILD)] if held >> 2 * WILD & 3 else found


def fits(first: int, second: int, size: int, bundle: int) -> bool:
    """Tell whether a bundle, used whole, matches two numbers."""
    if first == second or not size:
        return first == second and not size
    return bundle == A_WILD or solve(first, second, bundle, size) >= 0


def match(box: "bytes | bytearray", first: int, second: int, size: int, bundle: int) -> bytes:
    """Return the moves that match two places of a box with a bundle that fits them."""
    moves = [PICK + first, PICK + second]
    if bundle == A_WILD:
        return bytes(moves + [IGNITE + WILD])
    numbers = [box[first], box[second]]
    for left in range(size, 0, -1):
        step = solve(numbers[0], numbers[1], bundle, left)
        numbers[step >> 4] = apply_formula(numbers[step >> 4], step & 15)
        bundle -= 1 << 2 * (step & 15)
        moves.append(IGNITE + step)
    return bytes(moves + [MATCH] if size else moves)
