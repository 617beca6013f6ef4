"""Stops the watchdog and timers that an owner's program left running, and unhides built-in modules."""

import sys

BUILT_IN = "machine os time select json io struct array binascii hashlib errno collections"


def calm() -> "tuple[bool, bool, str]":
    owners = [globals()] + [module.__dict__ for module in sys.modules.values()]
    path = sys.path[:]
    sys.path.clear()  # so that an owner's file, such as json.py, is passed over
    for name in BUILT_IN.split():
        try:
            sys.modules.pop(name, None)
            sys.modules[name] = __import__(name)
        except ImportError:
            pass
    sys.path.extend(path)
    if sys.platform != "rp2":
        return False, False, "/"
    import gc
    import os

    import machine

    # MicroPython has no call for it, but the chip's watchdog stops when its ENABLE bit is cleared.
    is_rp2350 = "RP2350" in getattr(sys.implementation, "_machine", "")
    control = 0x400D8000 if is_rp2350 else 0x40058000
    had_watchdog = bool(machine.mem32[control] & 1 << 30)
    machine.mem32[control + 0x3000] = 1 << 30  # a write there clears bits
    for names in owners:
        for value in names.values():
            if isinstance(value, machine.Timer):
                value.deinit()
    gc.enable()
    gc.collect()  # which stops a timer that has no name
    return had_watchdog, "boot.py" in os.listdir("/"), os.getcwd()


if __name__ == "__main__":
    found = calm()
    print("\x1e" + __import__("json").dumps(found))
