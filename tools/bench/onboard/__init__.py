"""The half of the benchmark that runs on the chip. It is copied there, compiled, as `shortfuse_bench`."""

import gc
import json
import sys

FOLDER = "/shortfuse_bench"
_FULL_BYTES = 160_000


def run(part: str, heap_before: int) -> None:
    """Run a part's measures, printing a line of JSON for each reading."""
    with open(FOLDER + "/job") as file:
        job = json.load(file)
    own_bytes = live_bytes() - heap_before
    __import__("shortfuse")
    sys.path[:] = [".frozen"]  # as main.py does
    # Before the part's own names come in, or they would pay for tables that the firmware needs anyway.
    if "modules" in job:
        _load_once(job["modules"])
    own_bytes -= live_bytes()
    module = getattr(__import__(__name__ + "." + part), part)
    job["own-bytes"] = own_bytes + live_bytes()
    for reading in module.measure(job):
        print(json.dumps(reading))


def live_bytes() -> int:
    gc.collect()
    return gc.mem_alloc()


def _load_once(waiting: "list[int | str]") -> None:
    """Leave these modules' names in memory, as a long time switched on does."""
    from shortfuse.engine import modules

    kept = modules.loaded("engine")
    while waiting:
        module = waiting.pop()
        if isinstance(module, str):
            __import__("shortfuse." + module)
        else:
            load_(module)  # type: ignore[name-defined]  # noqa: F821 (a builtin, from code_mount.py)
        if not waiting or (gc.mem_alloc() > _FULL_BYTES and live_bytes() > _FULL_BYTES - 20_000):
            for name in ["firmware"] + modules.loaded("engine", kept):
                modules.unload(name)
