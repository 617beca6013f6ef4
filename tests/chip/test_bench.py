"""The benchmark as an instrument. Whether the targets are met is for `make bench` to say."""

import pytest

from shortfuse.tools import cli
from shortfuse.tools.boards import load_board
from shortfuse.tools.images import image
from shortfuse.tools.lab.bench import jobs

pytestmark = pytest.mark.chip

BOARD = load_board("waveshare-1.3")


def figures(printed, start):
    (line,) = (line for line in printed.splitlines() if line.startswith(start))
    return [float(word.strip("*").replace(",", "")) for word in line.rpartition(")")[2].split()]


class Unstepped:
    """A PIO block that pins can read, and that the emulator's loop leaves alone."""

    stopped = True

    def __init__(self, block):
        self._block = block

    def __getattr__(self, name):
        return getattr(self._block, name)


def wire_pio_to_the_keys(chip):
    """Let a key's pin read what PIO drives onto it, as silicon does and rp2040py does not."""
    mcu = chip.rp2040
    mcu.pio = [Unstepped(block) for block in chip._pio]
    mcu.simulator = chip  # or PIO would look for an event loop to run on

    def step_pio():  # by the clock, as rp2040py's own stepping falls behind in a sleep or an erase
        for block in chip._pio:
            if not block.stopped:
                block.advance(12_500)
        chip.after(0.1, step_pio)

    step_pio()
    for pin in BOARD.key_pins:
        gpio = mcu.gpio[pin]
        gpio.add_listener(lambda *_, pin=pin, gpio=gpio: chip.set_key(pin, gpio.output_enable))


def test_the_instrument_agrees_with_arithmetic_on_the_wire_and_the_erase(uf2, capsys):
    assert cli.main(["bench", "--uf2", str(uf2), "--measure", "costs"]) == 0
    printed = capsys.readouterr().out
    assert figures(printed, "writing a file that needs an erase")[0] > 45
    wire_ms = 115_200 * 9.5 / 62_500
    assert wire_ms < figures(printed, "sending one full")[1] < figures(printed, "the same with DMA")[0]


def test_presses_that_never_reach_the_firmware_are_counted(uf2, monkeypatch):
    from shortfuse.tools.lab.bench.emulated import Emulated, Handheld

    set_key = Handheld.set_key
    dead_pin = BOARD.key_pins[0]
    monkeypatch.setattr(
        Handheld, "set_key", lambda chip, pin, down: pin == dead_pin or set_key(chip, pin, down)
    )
    job = jobs.times_job("explosiv", ["presses"], jobs.Plan(emulated=True))
    job.fields["presses"] = 24
    assert Emulated(uf2, BOARD).run(job)["presses"] == [4, 24]  # one key of six


def test_a_board_is_measured_through_its_own_pins_and_left_as_it_was(uf2, capsys):
    from shortfuse.tools.lab.chip.handheld import Handheld
    from shortfuse.tools.lab.chip.loopback import serve

    saves = jobs.boot_job("unstable").data
    files = image.device_files(BOARD) | {f"{image.DATA}/{name}": content for name, content in saves.items()}
    chip = Handheld(uf2, BOARD, files)
    wire_pio_to_the_keys(chip)
    with serve(chip) as port:
        arguments = [
            "bench",
            "--port",
            port,
            "--quick",
            "--game",
            "explosiv",
            "--measure",
            "cursor",
            "--measure",
            "presses",
        ]
        assert cli.main(arguments) == 0
    printed = capsys.readouterr().out
    assert 1 < figures(printed, "press to last pixel")[1] < 100
    assert "of those, lost or doubled 0 0" in " ".join(printed.split())
    assert chip.files() == files


def test_a_board_without_this_version_is_refused_untouched(uf2, capsys):
    from shortfuse.tools.lab.chip import Chip
    from shortfuse.tools.lab.chip.loopback import serve

    chip = Chip(uf2, {"notes.txt": b"mine"})
    with serve(chip) as port:
        assert cli.main(["bench", "--port", port]) == 1
    assert "Run `shortfuse flash` first" in capsys.readouterr().err
    assert chip.files() == {"notes.txt": b"mine"}
