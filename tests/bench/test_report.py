"""The figures that the benchmark makes of its samples."""

import pytest

from shortfuse.tools.lab.bench import report


def row(lines, start):
    (line,) = (line for line in lines if line.startswith(start))
    return line.rpartition(")")[2].split()


@pytest.mark.parametrize(("count", "expected"), [(1, 1), (36, 36), (99, 99), (100, 99), (300, 297)])
def test_the_99th_percentile_of_under_100_samples_is_the_slowest(count, expected):
    assert report.percentile(range(count, 0, -1), 0.99) == expected


def test_a_figure_is_marked_only_when_it_is_on_the_wrong_side_of_its_target():
    readings = {
        "met": {"cursor": [3000, 10_000], "animations": {"slide": 30_000}, "allocation": [0, 0]},
        "missed": {
            "cursor": [10_001],
            "animations": {"slide": 30_000, "blast": 40_000},
            "allocation": [0, 16],
        },
    }
    lines = list(report.games(readings))
    assert row(lines, "press to last pixel") == ["10", "10.0", "10.0*"]
    assert row(lines, "the slowest animation") == ["30", "33.3", "25.0*"]
    assert row(lines, "allocated") == ["0", "0", "16*"]
    assert "missed, worst of animations: blast 40,000" in lines


def test_what_was_not_measured_never_shows_as_met():
    lines = list(report.games({"one": {"thinking": []}, "other": {"open": [400_000]}}))
    assert row(lines, "the same on the table while") == ["30", "-", "-"]
    assert row(lines, "opening") == ["400", "-", "400"]
    assert not any("heap" in line for line in lines)
