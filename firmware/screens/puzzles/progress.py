"""Which of a game's puzzles the current player has solved. Puzzles count from 0 here."""

from ....engine.native import const
from ... import players

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

ROWS = "puzzles"  # the name of a game's puzzles in the pack

# How a puzzle stands. It only ever rises.
UNSOLVED = const(0)
HELPED = const(1)
SOLVED = const(2)

_KEY = const("puzzles")


class Progress:
    def __init__(self, console: "Console") -> None:
        """Read it for the game whose theme is loaded."""
        self._console = console
        self.count = console.pack.row_count(ROWS)
        kept = console.store.documents.progress(players.current(console), console.game).get(_KEY, {})
        self._solved = self._bits(kept.get("solved", ""))
        self._helped = self._bits(kept.get("helped", ""))
        self._last: int = kept.get("last", 0)

    def state(self, index: int) -> int:
        if self._solved[index >> 3] >> (index & 7) & 1:
            return SOLVED
        return self._helped[index >> 3] >> (index & 7) & 1

    def solved_count(self) -> int:
        return sum(bin(bits).count("1") for bits in self._solved)

    def next_unsolved(self) -> int:
        """Return the first after the latest one done, going round: an unseen one if any is left; else -1."""
        for wanted in (UNSOLVED, HELPED):
            for step in range(self.count):
                index = (self._last + step) % self.count
                if self.state(index) == wanted:
                    return index
        return -1

    def keep(self, index: int, state: int, is_visit: bool = False) -> None:
        (self._solved if state == SOLVED else self._helped)[index >> 3] |= 1 << (index & 7)
        if not is_visit:
            self._last = index + 1
        console = self._console
        kept = {"solved": self._solved.hex(), "helped": self._helped.hex(), "last": self._last}
        console.store.documents.keep_progress(players.current(console), console.game, _KEY, kept)

    def _bits(self, text: str) -> bytearray:
        """There may be more puzzles now than when the bits were kept."""
        bits = bytes.fromhex(text)
        return bytearray(bits + bytes(max(0, self.count // 8 + 1 - len(bits))))
