"""The unix port dressed as a Pico: littlefs at /, boot.py and main.py, and a raw REPL on stdin and stdout.

Its one argument is JSON: the flash image's path, what to claim to be, and when to lose power. It appends each
write to flash to IMAGE.writes, and what reaches its pins to IMAGE.wires.
"""

import builtins
import gc
import json
import os
import struct
import sys

import vfs

BLOCK = 4096
settings = json.loads(sys.argv[1])
wires = open(settings["image"] + ".wires", "w")  # noqa: SIM115


class Flash:
    def __init__(self, path):
        self.file = open(path, "r+b")  # noqa: SIM115
        self.log = open(path + ".writes", "wb")  # noqa: SIM115
        self.blocks = self.file.seek(0, 2) // BLOCK
        self.writes_left = settings.get("unplug_after", -1)

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        if self.writes_left == 0:
            os.system("kill -9 $PPID")
        self.writes_left -= 1
        start = block * BLOCK + offset
        self.file.seek(start)
        self.file.write(buffer)
        self.log.write(struct.pack("<2I", start, len(buffer)) + buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: self.blocks, 5: BLOCK}.get(operation, 0)


class Namespace:
    def __init__(self, **names):
        for name, value in names.items():
            setattr(self, name, value)


def next_byte(byte=bytearray(1), read_into=sys.stdin.buffer.readinto):  # noqa: B008
    if not read_into(byte):
        sys.exit()
    watchdog.pass_time()
    if byte[0] == 3:
        raise KeyboardInterrupt
    return byte[0]


class Serial:
    """Standard input while a program runs, when Ctrl-C interrupts."""

    def __init__(self):
        self.buffer = self

    def read(self, count):
        data = bytearray(count)
        data[0] = next_byte()
        sys.stdin.buffer.readinto(memoryview(data)[1:])  # a host sends a chunk whole, or not at all
        if settings.get("noisy_cable") and count > 1000:
            data[500] = ord("A") if data[500] != ord("A") else ord("B")
        return bytes(data)

    def readline(self):
        line = bytearray()
        while not line or line[-1] != 10:
            line.append(next_byte())
        fire_timers()
        return line.decode()


class Pin:
    OUT = 1

    def __init__(self, number, mode=None, value=None):
        self.number = number
        if value is not None:
            self(value)

    def __call__(self, level):
        wires.write(f"pin {self.number} {level}\n")


class SPI:
    def __init__(self, bus, rate, polarity, phase, sck, mosi):
        wires.write(f"bus {bus} {sck.number} {mosi.number}\n")

    def write(self, data):
        wires.write(f"spi {bytes(data).hex()}\n")


class Watchdog:
    """Like the chip's, it outlives a soft reset. Time is the bytes that the board's programs have read."""

    CONTROL, ENABLE = 0x40058000, 1 << 30
    bytes_left = None

    def start(self, timeout):
        self.bytes_left = 200

    def pass_time(self):
        if self.bytes_left is not None:
            self.bytes_left -= 1
            if not self.bytes_left:
                os.system("kill -9 $PPID")

    def __getitem__(self, address):
        return self.ENABLE if address == self.CONTROL and self.bytes_left else 0

    def __setitem__(self, address, value):
        if (address, value) == (self.CONTROL + 0x3000, self.ENABLE):
            self.bytes_left = None


class Timer:
    """It fires between any two steps of a conversation."""

    running = []  # noqa: RUF012

    def __init__(self, period, callback):
        self.callback = callback
        self.running.append(self)

    def deinit(self):
        if self in self.running:
            self.running.remove(self)


def fire_timers():
    for timer in Timer.running:
        timer.callback(timer)


watchdog = Watchdog()
stand_ins = {
    "gc": Namespace(
        collect=gc.collect,
        enable=gc.enable,
        disable=gc.disable,
        isenabled=gc.isenabled,
        threshold=gc.threshold,
        mem_alloc=gc.mem_alloc,
        mem_free=lambda: settings.get("free_memory") or gc.mem_free(),
    ),
    "machine": Namespace(
        Pin=Pin, SPI=SPI, Timer=Timer, WDT=watchdog.start, mem32=watchdog, unique_id=lambda: b"pico"
    ),
    "time": Namespace(sleep=lambda seconds: wires.write(f"sleep {seconds}\n")),
    "sys": Namespace(
        implementation=Namespace(
            name=settings.get("name", "micropython"),
            version=settings.get("version", (1, 28, 0)),
            _machine=settings.get("machine", "Raspberry Pi Pico with RP2040"),
            _mpy=settings.get("mpy", 0x1306),
        ),
        platform=settings.get("platform", "rp2"),
        stdin=Serial(),
        modules=sys.modules,
        path=sys.path,
        print_exception=sys.print_exception,
    ),
}
if settings.get("no_rename"):
    stand_ins["os"] = Namespace(**{name: getattr(os, name) for name in dir(os) if name != "rename"})
real_import = builtins.__import__
builtins.__import__ = lambda name, *rest: stand_ins.get(name) or real_import(name, *rest)


def say(text):
    sys.stdout.write(text)
    if text.endswith(">"):
        fire_timers()


def run(source, names):
    """Return the exception that ends a program, if one does."""
    try:
        exec(source, names)
    except (Exception, KeyboardInterrupt) as error:  # noqa: BLE001
        return error
    return None


def boot(*scripts):
    sys.modules.clear()
    sys.path[:] = [""]
    gc.enable()
    Timer.running.clear()
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    os.chdir("/")
    names = {"__name__": "__main__"}
    for script in scripts:
        if script in os.listdir():
            with open(script) as file:
                source = file.read()
            if error := run(source, names):
                sys.print_exception(error)
                break
    return names


def execute(source, names):
    error = run(source, names)
    say("\x04")
    if error:
        sys.print_exception(error)
    say("\x04>")


def repl(names):
    banner = "raw REPL; CTRL-B to exit\r\n>"
    raw, line = False, bytearray()
    byte = bytearray(1)  # used again, as the unix port's allocator is slow
    while sys.stdin.buffer.readinto(byte):
        if byte == b"\x01" or byte == b"\x02":
            raw = byte == b"\x01"
            say(banner if raw else "\r\n>>> ")
        elif byte == b"\x04" and raw and line:
            say("OK")
            execute(line.decode(), names)
        elif byte == b"\x04":
            say("OK\r\nMPY: soft reboot\r\n")
            names = boot("boot.py") if raw else boot("boot.py", "main.py")
            say(banner if raw else "\r\n>>> ")
        elif byte != b"\x03":
            line.extend(byte)
            continue
        line = bytearray()


flash = Flash(settings["image"])
repl(boot("boot.py", "main.py"))
