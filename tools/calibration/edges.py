"""Finds where the glass ends: a line is moved towards each edge until it is only just seen."""

from collections.abc import Callable

from .pictures import Size

EDGES = ("left", "right", "top", "bottom")
_COMMON_MARGINS = (0, 20, 34, 35, 40, 52, 53, 80)
# The glass is at least 240 long and 135 across, in a memory of 320 by 240.
# An ST7735's is painted as far as 160 by 128, and its glass may start a little way in.
_WIDEST_MARGIN = {320: 80, 240: 105, 160: 2, 128: 4}


class _Search:
    """One edge's margin, which is the number of rows or columns of memory that lie beyond the glass."""

    def __init__(self, guess: int, widest: int) -> None:
        self._guess = guess
        self.least, self.most = 0, widest

    def next_try(self) -> int:
        untried = range(self.least, self.most)
        # A margin is proved by a line that is seen there, and one that is not seen a pixel further out.
        for margins in ((self._guess,), _COMMON_MARGINS):
            if tries := sorted({at for margin in margins for at in (margin - 1, margin) if at in untried}):
                return tries[len(tries) // 2]
        return (self.least + self.most) // 2

    def note(self, margin: int, was_seen: bool) -> None:
        if self.least == self.most:
            return
        if was_seen:
            self.most = margin
        else:
            self.least = margin + 1


def find_margins(
    memory: Size, guess: dict[str, int], missing_lines: Callable[[dict[str, int]], set[str]]
) -> dict[str, int]:
    """Return the four margins. `missing_lines` shows a line at each, and returns those that are not seen."""
    searches = {edge: _Search(guess[edge], _WIDEST_MARGIN[memory[at // 2]]) for at, edge in enumerate(EDGES)}
    while any(search.least < search.most for search in searches.values()):
        margins = {edge: search.next_try() for edge, search in searches.items()}
        missing = missing_lines(margins)
        for edge, search in searches.items():
            search.note(margins[edge], edge not in missing)
    return {edge: search.most for edge, search in searches.items()}
