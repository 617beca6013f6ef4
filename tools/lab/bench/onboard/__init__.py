"""The half of the benchmark that runs on the chip. It is copied there, compiled, as `shortfuse_bench`."""

import gc
import json
import sys

FOLDER = "/shortfuse_bench"


def run_part(part: str, heap_before: int) -> None:
    """Run a part's measures, printing a line of JSON for each reading."""
    own_bytes = live_bytes() - heap_before
    # As main.py does.
    sys.modules.pop("rp2", None)
    __import__("__main__").__dict__.pop("rp2", None)
    __import__("shortfuse")
    sys.path[:] = [".frozen"]
    own_bytes -= live_bytes()
    with open(FOLDER + "/job") as file:
        job = json.load(file)
    module = getattr(__import__(__name__ + "." + part), part)
    job["own-bytes"] = own_bytes + live_bytes()
    for reading in module.measure(job):
        print(json.dumps(reading))


def live_bytes() -> int:
    gc.collect()
    return gc.mem_alloc()
