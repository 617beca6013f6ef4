"""A board to flash: tests/unix/stand_in_board.py on a pseudo-terminal, and a tiny game for it."""

import json
import os
import random
import struct
import subprocess
from pathlib import Path

from shortfuse.sim.panel import Panel
from shortfuse.tools.compiling import tree
from shortfuse.tools.device.starting import GREETING
from shortfuse.tools.images import image, littlefs_image

SCRIPT = Path(__file__).parents[1] / "unix" / "stand_in_board.py"
BLOCK = 4096
# It plays only if its code and its assets are of one version, so a mixture shows.
_GAME = """
from . import {helper}
def main(system):
    with open("/shortfuse/assets/art", "rb") as file:
        print("playing", {version}, {helper}.VERSION, file.read(1)[0])
"""


def tiny_game(version, folder, imports=""):
    """Return a stand-in for image.game_files(). Each version changes some files, adds some and drops some."""
    helper = f"helper{version}"
    sources = {
        "firmware/main": _GAME.format(version=version, helper=helper),
        f"firmware/{helper}/__init__": f"VERSION = {version}",
        "hw/system": f"{imports}\nclass System: pass",
    }
    files = {"shortfuse/assets/art": bytes([version]) + random.Random(version).randbytes(7000)}
    for name, source in sources.items():
        (folder / "source.py").write_text(source)
        files[f"shortfuse/{name}.mpy"] = tree.compile_module(name, folder / "source.py", tree.CHIP_ARCH)
    return files


def in_code_file(game, room=2**20):
    """Return a tiny game with its modules in one file, as the real one has them."""
    modules = {path: content for path, content in game.items() if path.endswith(".mpy")}
    return image.code_files(modules, room) | {path: game[path] for path in game.keys() - modules.keys()}


class StandInBoard:
    def __init__(self, program, folder):
        self.port = ""
        self._program = program
        self._image = folder / "flash.img"
        self._process = None

    def format(self, files=None, blocks=96):
        self.flash = littlefs_image.pack(files or {}, blocks * BLOCK)

    @property
    def flash(self):
        return self._image.read_bytes()

    @flash.setter
    def flash(self, content):
        self.unplug()
        self._image.write_bytes(content)

    def files(self):
        return littlefs_image.unpack(self.flash)

    def change(self, changes):
        """Write files behind the tool's back. None deletes one."""
        files = {name: content for name, content in (self.files() | changes).items() if content is not None}
        self.format(files, len(self.flash) // BLOCK)

    def plug_in(self, **settings):
        import tty

        self.unplug()
        Path(f"{self._image}.writes").write_bytes(b"")  # a test may ask before the process is up
        far_end, self._near_end = os.openpty()
        tty.setraw(self._near_end)
        self.port = os.ttyname(self._near_end)
        self._process = subprocess.Popen(self._command(settings), stdin=far_end, stdout=far_end)
        os.close(far_end)

    def unplug(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            os.close(self._near_end)
            self._process = None

    def boot(self):
        """Power it on with no computer attached, and return what it prints."""
        self.unplug()
        run = subprocess.run(self._command({}), input="", capture_output=True, text=True, check=True)
        return run.stdout.replace(f"{GREETING}\n", "")

    def writes(self):
        """Return the address and bytes of each program and erase since power-on."""
        log, at, writes = Path(f"{self._image}.writes").read_bytes(), 0, []
        while at < len(log):
            address, length = struct.unpack_from("<2I", log, at)
            at += 8 + length
            writes.append((address, log[at - length : at]))
        return writes

    def panel(self, board):
        """Return a panel that has received what the pins of this board did since power-on."""
        now_us, levels, bus = 0, {}, None
        panel = Panel(board, lambda: now_us)
        for line in Path(f"{self._image}.wires").read_text().splitlines():
            kind, *values = line.split()
            if kind == "bus":
                bus = tuple(map(int, values))
            elif kind == "sleep":
                now_us += float(values[0]) * 1e6
            elif kind == "pin":
                pin, level = map(int, values)
                levels[pin] = level
                if pin == board.backlight:
                    panel.set_backlight(level)
                if pin == board.reset and level:
                    panel.reset()
            elif (
                levels.get(board.power, board.power is None)
                and bus == (board.spi, board.sck, board.mosi)
                and levels.get(board.cs) == 0
            ):
                panel.receive(levels[board.dc], bytes.fromhex("".join(values)))
        return panel

    def _command(self, settings):
        arguments = json.dumps({"image": str(self._image), **settings})
        return [self._program, "-X", "heapsize=1M", str(SCRIPT), arguments]
