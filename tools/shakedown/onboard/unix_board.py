"""The unix port as a board whose heap is worth weighing: nothing here keeps anything that it makes late.

Its flash is a file, its clock is virtual, and its pins lead nowhere. Import the firmware after `switch_on`.
"""

import builtins
import gc
import json
import os
import random
import struct
import sys
from array import array

import micropython
import uctypes
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

_BLOCK = 4096
_ERASED = b"\xff" * 256
_COUNT_BLOCKS, _SIZE_BLOCKS, _ERASE = 4, 5, 6
_BUSY_STEP_MS = 12
# This script's names would make MicroPython's table of them grow far sooner than a board's does. So it is
# grown beforehand, and the firmware is charged what the table takes on a chip.
_OWN_NAMES = 225
_TABLES_OF_NAMES_BYTES = 2000
_WORD = struct.calcsize("P")
_NO_POINTER = bytes(_WORD)

with open("job.json") as _file:
    JOB: "Any" = json.load(_file)
_now_ms = 0
_firmware: "Any" = None
_ballast = b""
_is_to_weigh = False
_peaks = array("I", bytes(4 * 251))  # by a hash of the place


class _Flash:
    def __init__(self) -> None:
        self._file: "Any" = open("flash.img", "r+b")

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self._file.seek(block * _BLOCK + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        self._file.seek(block * _BLOCK + offset)
        self._file.write(buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            for page in range(_BLOCK // len(_ERASED)):
                self.writeblocks(block, _ERASED, page * len(_ERASED))
        if operation == _COUNT_BLOCKS:
            return int(self._file.seek(0, 2)) // _BLOCK
        return _BLOCK if operation == _SIZE_BLOCKS else 0


class _Part:
    """Any of the chip's peripherals. It takes every call, and those of a locked heap without allocating."""

    channel = count = read = 0

    def __call__(self, *_: object, **__: object) -> "Any":
        return self

    def __getattr__(self, name: str) -> "Any":
        return _nothing

    def write(self, data: bytes, count: int = 0) -> int:
        return count

    def active(self, start: bool = False) -> bool:
        return False

    def any(self) -> int:
        return 0

    def read_u16(self) -> int:
        return 0x8000


class _Pin(_Part):
    IN = OUT = PULL_UP = PULL_DOWN = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, level: int) -> None:
        self._level = level
        self._handler: "Any" = None

    def __call__(self, level: int = 0) -> int:  # type: ignore[override]
        return self._level

    def irq(self, handler: "Any", trigger: int = 0, hard: bool = False) -> None:
        self._handler = handler

    def toggle(self) -> None:
        self._level ^= 1
        self._handler(self)


class _Pins(_Pin):
    def __call__(self, number: int, *_: object, **__: object) -> "Any":  # type: ignore[override]
        return _pins[number]


class _Machine(_Part):
    Pin = _Pins(0)

    def __getattr__(self, name: str) -> "Any":
        return _part


class _MicroPython:
    """This port has its buffer for exceptions from the start, and so no call to make one."""

    def __getattr__(self, name: str) -> "Any":
        return getattr(micropython, name, _nothing)


def _nothing(*_: object, **__: object) -> int:
    return 0


_part = _Part()
_part.count = _part.read = 0
_pins = [_Pin(number not in JOB["active-high"]) for number in range(30)]


def switch_on() -> "Any":
    """Start the firmware as main.py does, with the job's bytes of heap free, and return its console."""
    global _ballast, _firmware
    random.seed(JOB["seed"])
    flash: "Any" = _Flash()
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=len(_ERASED)), "/")  # type: ignore[abstract]
    os.chdir("/")
    sys.modules["machine"] = sys.modules["_rp2"] = _Machine()  # type: ignore[assignment]
    sys.modules["micropython"] = _MicroPython()  # type: ignore[assignment]
    builtins.__import__ = _import_and_weigh_down  # type: ignore[assignment]
    for number in range(_OWN_NAMES):
        hasattr(flash, "name " + str(number))
    gc.collect()
    _ballast = bytearray(gc.mem_free() - JOB["free"] + _TABLES_OF_NAMES_BYTES)  # type: ignore[assignment]

    __import__("shortfuse")
    sys.path[:] = [".frozen"]
    from shortfuse.firmware.main import Firmware
    from shortfuse.hw.system import System

    system: "Any" = System()
    system.ticks_ms, system.sleep_ms, system.entropy = _ticks_ms, _sleep_ms, _entropy
    system.language = JOB["language"]
    system.is_roomy = JOB["is-roomy"]  # which the firmware judges by a chip's sizes
    _firmware = Firmware(system)
    _firmware.report = _report
    wait(1)
    return _firmware.console


def wait(ms: int) -> None:
    """Let the firmware run. If it crashes, the run ends with a report."""
    global _now_ms
    until = _now_ms + ms
    while _now_ms < until:
        rest = _firmware.step()
        _native_code[:] = _NO_POINTER
        if _is_to_weigh:
            _weigh()
        system = _firmware.console.system
        _now_ms += max(min(rest, system.rest_limit, until - _now_ms), _BUSY_STEP_MS)
        system.rest_limit = 60_000


def press(key: str, hold_ms: int = 40) -> None:
    pin = _pins[JOB["keys"][key]]
    pin.toggle()
    wait(hold_ms)
    pin.toggle()
    wait(60)


def module_of(thing: object) -> str:
    return _name(type(thing).__module__)


def loaded() -> "Iterator[str]":
    for number, is_loaded in enumerate(sys.modules["shortfuse"].loaded_flags):
        if is_loaded:
            yield _name(number)


def _name(module: "int | str") -> str:
    return module if isinstance(module, str) else JOB["modules"][module]


def _report(error: Exception) -> None:
    sys.print_exception(error)
    if isinstance(error, MemoryError):
        gc.collect()
        micropython.mem_info()
        for name in loaded():  # one by one, as there may be no room for a list
            print(name.rpartition(".")[2], end=" ")
    sys.exit(1)


def _weigh() -> None:
    """Print each place's peak of live bytes. So many collections would mend a heap, so a soak does none."""
    global _is_to_weigh
    _is_to_weigh = False
    gc.collect()
    live = JOB["free"] - gc.mem_free()
    console = _firmware.console
    place = console.game + " " + (module_of(console.screens[-1]) if console.screens else "")
    if live > _peaks[hash(place) % len(_peaks)]:
        _peaks[hash(place) % len(_peaks)] = live
        print("peak", live, place, "|", *loaded())


def _ticks_ms() -> int:
    return _now_ms & 0x1FFFFFFF


def _sleep_ms(ms: int) -> None:
    global _now_ms
    _now_ms += ms


def _entropy() -> int:
    return random.randrange(1_000_000)


def _import_and_weigh_down(name: str, *others: object) -> "Any":
    """This port keeps viper's machine code outside the heap. So each module is given what a chip's takes."""
    found = _real_import(name, *others)
    if name == "shortfuse.code":
        global _is_to_weigh
        _is_to_weigh = JOB["weighs"]
        module = sys.modules["shortfuse"].__dict__["code"]
        if sizes := JOB["native"].get(_name(module.__name__)):
            module.native = [bytearray(size) for size in sizes]
        if _is_to_weigh and _firmware and _firmware.console:
            _weigh()
            _is_to_weigh = True  # and again, once the step has made its objects
    return found


def _find_list_of_native_code() -> "Any":
    """Return the head of the port's list of machine code, to be cleared as the firmware runs.

    The list gains a block of the heap for each viper function that is loaded, and never loses one. A chip has
    no such list. Its head is among the interpreter's roots, a little after sys.modules.
    """
    first = _address(sys.modules)
    roots = uctypes.bytearray_at(first, 256 * _WORD)
    source = "@micropython.viper\ndef _viper(): pass"
    exec(source, {"micropython": micropython})
    before = bytes(roots)
    exec(source, {"micropython": micropython})
    for at in range(0, len(before), _WORD):
        old, new = struct.unpack_from("P", before, at)[0], struct.unpack_from("P", roots, at)[0]
        is_in_heap = abs(new - _address(before)) < 1 << 16
        if new != old and is_in_heap and struct.unpack("3P", uctypes.bytearray_at(new, 3 * _WORD))[2] == old:
            return uctypes.bytearray_at(first + at, _WORD)
    raise OSError("this MicroPython keeps its machine code in a way that is not known")


def _make_wipe() -> "Any":
    """Return a function that overwrites the stack below its caller, with the arguments of some calls.

    The collector takes what is left there for pointers, and a board has no script to leave any.
    """
    names: "Any" = {"micropython": micropython}
    exec("@micropython.viper\ndef _viper(): " + ("max(" + "0," * 250) * 12 + ")" * 12, names)
    return names["_viper"]


def _address(thing: object) -> int:
    return int(struct.unpack("P", struct.pack("O", thing))[0])


_real_import: "Any" = builtins.__import__
_native_code = _find_list_of_native_code()
wipe_stack = _make_wipe()
