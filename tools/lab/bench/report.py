"""Turns readings into the tables that `shortfuse bench` prints."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...images.image import MOST_BLOCKS
from .jobs import Readings

MISS = "*"


@dataclass(frozen=True)
class Row:
    reading: str
    label: str
    figure: Callable[[Any], float]
    unit: str
    target: float | None = None
    at_least: bool = False
    digits: int = 0

    def cell(self, samples: Any) -> str:
        if not samples:
            return "-"
        value = self.figure(list(samples.values()) if isinstance(samples, dict) else samples)
        missed = self.target is not None and (value < self.target if self.at_least else value > self.target)
        return f"{value:,.{self.digits}f}{MISS if missed else ' '}"


def percentile(samples: Sequence[float], share: float) -> float:
    """Return the least sample that this share of them do not exceed."""
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def _slowest_ms(samples: Sequence[float]) -> float:
    return max(samples) / 1000


def _p99_ms(samples: Sequence[float]) -> float:
    return percentile(samples, 0.99) / 1000


def _ratio(times: Sequence[float]) -> float:
    return times[1] / times[0]


_GAME_ROWS = (
    Row("cursor", "press to last pixel, moving the cursor on a table", _p99_ms, "ms", 10, digits=1),
    Row("menu-cursor", "the same in a menu", _p99_ms, "ms", 10, digits=1),
    Row("thinking", "the same on the table while an Expert thinks", _p99_ms, "ms", 30, digits=1),
    Row("table-screen", "a whole table, drawn and sent", _slowest_ms, "ms", 35, digits=1),
    Row("menu-screen", "the slowest whole menu", _slowest_ms, "ms", digits=1),
    Row("still", "the longest still picture in play", _slowest_ms, "ms", 50, digits=1),
    Row("animations", "the slowest animation", lambda frames: 1e6 / max(frames), "frames/s", 30, True, 1),
    Row("presses", "bouncing presses made", lambda counts: counts[1], ""),
    Row("presses", "of those, lost or doubled", lambda counts: counts[0], "", 0),
    Row("boot", "power on to the title", _slowest_ms, "ms", 500),
    Row("start", "first import to the title", _slowest_ms, "ms"),
    Row("open", "opening a game", _slowest_ms, "ms", 400),
    Row("open-puzzle", "opening a puzzle", _slowest_ms, "ms", 400),
    Row("open-review", "opening a review", _slowest_ms, "ms", 400),
    Row("resume", "resuming the longest game", _slowest_ms, "ms", 2000),
    Row("rival", "the last rival's longest turn, early in a duel", _slowest_ms, "ms", 5000),
    Row("verdicts", "all of a review's verdicts, for two", _slowest_ms, "ms", 15_000),
    Row("heap", "peak live heap", max, "B"),
    Row("allocation", "allocated at rest or on a cursor move", sum, "B", 0),
    Row("cache-cursor", "slower with the flash cache modelled: a cursor move", _ratio, "times", digits=2),
    Row("cache-table", "the same for a whole table", _ratio, "times", digits=2),
    Row("cache-search", "the same for a slice of search", _ratio, "times", digits=2),
)
_CONSOLE_ROWS = (
    Row("frame", "sending one full frame", _slowest_ms, "ms", 19.6, digits=1),
    Row("frame-plain", "the same with DMA turned off", _slowest_ms, "ms", digits=1),
    Row("erase", "writing a file that needs an erase", _slowest_ms, "ms", digits=1),
    Row("installed", "installed", max, "blocks", MOST_BLOCKS),
)


def console(readings: Readings) -> Iterator[str]:
    return _table("The console", _CONSOLE_ROWS, {"measured": readings})


def games(readings: Mapping[str, Readings], most_named: int = 1) -> Iterator[str]:
    """Yield the table, and then where each game's worst samples were taken."""
    yield from _table("Each game at its worst", _GAME_ROWS, readings)
    for game, found in readings.items():
        for name, samples in found.items():
            if samples and isinstance(samples, dict):
                worst = sorted(samples, key=samples.__getitem__, reverse=True)[:most_named]
                yield f"{game}, worst of {name}: " + "; ".join(f"{key} {samples[key]:,}" for key in worst)


def _table(title: str, rows: Iterable[Row], columns: Mapping[str, Readings]) -> Iterator[str]:
    lines = [[title, "target", *(f"{name} " for name in columns)]]
    for row in rows:
        if any(row.reading in readings for readings in columns.values()):
            label = f"{row.label} ({row.unit})" if row.unit else row.label
            cells = (row.cell(readings.get(row.reading)) for readings in columns.values())
            lines.append([label, "" if row.target is None else f"{row.target:,}", *cells])
    return _aligned(lines)


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join((label.ljust(widths[0]), *figures)).rstrip()
