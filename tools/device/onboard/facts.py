"""Says what a board runs, and why the game could not run on it, in words that any MicroPython knows."""

import sys

OLDEST = (1, 24)
_MPY_6_3 = 0x306
_RUN_ARMV6M_CODE = range(4, 9)  # architectures as sys.implementation._mpy numbers them


def unfit(name: str, version: "tuple[int, ...]", platform: str, mpy: int) -> str:
    if name != "micropython":
        return "not-micropython"
    if platform != "rp2":
        return "not-pico"
    if version < OLDEST:
        return "old"
    if mpy >> 10 & 15 not in _RUN_ARMV6M_CODE:
        return "risc-v"
    return "" if mpy & 0x3FF == _MPY_6_3 else "newer"


def facts() -> "dict[str, object]":
    import gc
    import os

    python = sys.implementation
    version, mpy = tuple(python.version[:3]), getattr(python, "_mpy", 0)
    block, _, blocks = os.statvfs("/")[:3]
    gc.collect()
    return {
        "name": python.name,
        "version": version,
        "platform": sys.platform,
        "machine": getattr(python, "_machine", None) or os.uname().machine,
        "mpy": mpy,
        "free_memory": gc.mem_free(),
        "storage_bytes": block * blocks,
        "unique_id": list(__import__("machine").unique_id()) if python.name == "micropython" else [],
        "unfit": unfit(python.name, version, sys.platform, mpy),
    }


if __name__ == "__main__":
    print("\x1e" + __import__("json").dumps(facts()))
