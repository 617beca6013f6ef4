import runpy

import pytest

from shortfuse.engine.unstable import ladder
from shortfuse.tools.arena import ratings
from shortfuse.tools.cli import main

TRUTH = {f"rival-{number + 1}": 700 + 150 * number for number in range(8)}
TRUTH |= {"easy": 800, "normal": 1220, "hard": 1530, "expert": 1700}


def rate(capsys, line):
    status = main(["ratings", "--jobs", "1", *line.split()])
    return status, *capsys.readouterr()


def test_known_strengths_are_found_again_from_matches_between_neighbours():
    def duel(first, second, count, seed):
        wins = round(count / (1 + 10 ** ((TRUTH[second] - TRUTH[first]) / 400)))
        return [0b01] * wins + [0b10] * (count - wins)

    results = ratings.play_matches("boom", duel, 2000, 0)
    assert max(abs(TRUTH[first] - TRUTH[second]) for first, second in results) <= 150
    assert ratings.fit(results, 2000) == pytest.approx(TRUTH, abs=3)


def test_a_clean_sweep_gives_a_finite_rating():
    results = ratings.play_matches("unstable", lambda first, second, count, seed: [0b01] * count, 10, 0)
    assert 800 < ratings.fit(results, 10)["rival-5"] < 4000


@pytest.mark.usefixtures("micropython")
def test_what_is_printed_is_written_and_the_rest_of_the_file_stays(capsys, monkeypatch, tmp_path):
    copy = tmp_path / "ladder.py"
    copy.write_text("RUNGS = (1,)\nRATINGS = (\n    1,\n)\nLEVEL_RATINGS = (2, 3)\n")
    monkeypatch.setattr(ladder, "__file__", str(copy))
    status, out, _ = rate(capsys, "unstable --games 2 --write")
    written = runpy.run_path(str(copy))
    assert (status, written["RUNGS"], len(written["RATINGS"]), written["LEVEL_RATINGS"][0]) == (
        0,
        (1,),
        5,
        800,
    )
    assert f"\nRATINGS = {written['RATINGS']}\n" in out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess", "no game `chess`"),
        ("--games 0", "--games takes"),
        ("--even-matches 0", "--even-matches takes"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(capsys, line, reason):
    status, out, err = rate(capsys, line)
    assert (status, out) == (1, "")
    assert reason in err
