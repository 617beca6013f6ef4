"""The judges on an emulated RP2040. `-rP` shows the costs."""

import json

import pytest

from support.decisions import SCRIPT
from support.verdicts import LONG_GAME, as_text, played_by, verdicts_on_unix_port

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("name", LONG_GAME)
@pytest.mark.parametrize("players", [2, 6])
def test_chip_judges_a_long_game_as_micropython_does(name, players, uf2, micropython, tmp_path):
    from shortfuse.tools.lab.chip import run_script

    cases = max(played_by(name, ("easy",) * players, 20, LONG_GAME[name]), key=len)
    sample = cases[::3]
    output = run_script(
        uf2, SCRIPT.read_text(), {"decisions.jsonl": as_text(name, sample).encode()}, folders=["engine"]
    )
    answers = [json.loads(line) for line in output.splitlines()]
    times = [answer["us"] / 1000 for answer in answers]
    longest = max(answer["slice us"] for answer in answers) / 1000
    print(
        f"{name}, {players} players: {len(cases)} actions at {sum(times) / len(times):.0f} ms,",
        f"slowest {max(times):.0f} ms, longest slice {longest:.1f} ms",
    )
    assert [answer["verdict"] for answer in answers] == verdicts_on_unix_port(
        micropython, tmp_path, name, sample
    )
