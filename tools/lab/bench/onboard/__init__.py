"""The half of the benchmark that runs on the chip. It is copied there, compiled, as `shortfuse_bench`."""

import gc
import json
import sys

FOLDER = "/shortfuse_bench"
_SPARE_NAMES = 16


def run(part: str, heap_before: int) -> None:
    """Run a part's measures, printing a line of JSON for each reading."""
    own_bytes = live_bytes() - heap_before
    # As main.py does.
    sys.modules.pop("rp2", None)
    __import__("__main__").__dict__.pop("rp2", None)
    __import__("shortfuse")
    sys.path[:] = [".frozen"]
    # Before the part's own names come in, or they would pay for tables that the firmware needs anyway.
    with open(FOLDER + "/names") as file:
        for line in file:
            hasattr(sys, line[:-1])  # interns it
    own_bytes -= live_bytes()
    with open(FOLDER + "/job") as file:
        job = json.load(file)
    module = getattr(__import__(__name__ + "." + part), part)
    for spare in range(_SPARE_NAMES):  # or the benchmark's names might tip a table over later, unpaid for
        hasattr(sys, "spare%d" % spare)
    job["own-bytes"] = own_bytes + live_bytes()
    for reading in module.measure(job):
        print(json.dumps(reading))


def live_bytes() -> int:
    gc.collect()
    return gc.mem_alloc()
