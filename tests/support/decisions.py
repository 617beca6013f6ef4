"""Has any runtime make the computer's decisions. Each is a view, a memory, a level and a seed."""

import json
from pathlib import Path
from statistics import median

from shortfuse.engine import games

SCRIPT = Path(__file__).parents[1] / "unix" / "decision_costs.py"


def choices_on_cpython(game, decisions):
    """Return a move and its pace for each decision."""
    computer = games.part(game, "computer").Computer(bytearray(games.facts(game).scratch_bytes))
    return [([*computer.think(*decision)][-1], computer.pace_ms) for decision in decisions]


def _as_text(game, decisions):
    return "\n".join(json.dumps([game, [*view], [*memory], *rest]) for view, memory, *rest in decisions)


def moves_on_unix_port(micropython, folder, game, decisions):
    """The quick way, for a level that searches."""
    path = folder / "decisions.jsonl"
    path.write_text(_as_text(game, decisions))
    output = micropython(SCRIPT.name, path, heap_bytes=2**18, folders=["engine"])
    return [json.loads(line)["move"] for line in output.splitlines()]


def choices_on_chip(uf2, game, decisions):
    """Return moves and paces from the chip, and print what the decisions cost at each level."""
    from shortfuse.tools.lab.chip import run_script

    files = {"decisions.jsonl": _as_text(game, decisions).encode()}
    output = run_script(uf2, SCRIPT.read_text(), files, folders=["engine"])
    answers = [json.loads(line) for line in output.splitlines()]
    for level in sorted({decision[2] for decision in decisions}):
        costs = [answer for answer, decision in zip(answers, decisions, strict=True) if decision[2] == level]
        times = [cost["us"] / 1000 for cost in costs]
        print(
            f"level {level}, {len(costs)} decisions: median {median(times):.1f} ms,",
            f"slowest {max(times):.1f} ms,",
            f"longest slice {max(cost['slice us'] for cost in costs) / 1000:.1f} ms,",
            f"at most {max(cost['bytes'] for cost in costs)} B allocated",
        )
    return [(answer["move"], answer["pace"]) for answer in answers]
