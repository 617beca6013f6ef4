"""The simulator and the emulated chip side by side: the same board, seed, saves and presses."""

import tempfile
from pathlib import Path

from shortfuse.engine.games import GAMES
from shortfuse.sim.rig import HOLD_MS, PRESS_MS, key_for
from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.gallery.pilot import Pilot
from shortfuse.tools.images import image
from support.saves import boot, files_in, position, statistics

KEY_INTERRUPT_BYTES = 728  # of stack, at most: tests/chip/test_stack.py measures it
STACK_MARGIN = 1024
_SLOWER_MS = 10_000  # how much longer the chip may take: work takes no time in the simulator


def prepare(folder, **settings):
    """Store English and these settings for twins to start from."""
    store = boot(folder / "data")
    store.settings.update(language="en", **settings)
    store.settings_due = True
    store.flush()
    return store


def saves_on(chip):
    prefix = f"{image.DATA}/"
    return {name.removeprefix(prefix): data for name, data in chip.files().items() if name.startswith(prefix)}


def switch_on_simulator(folder, board):
    pilot = Pilot(folder, board, language=None)
    pilot.settle()
    return pilot


def assert_same_picture(chip, pilot, folder):
    assert not chip.panel.faults
    assert chip.panel.visible
    if chip.panel.digest() != pilot.rig.panel.digest():
        chip.panel.image().save(folder / "chip.png")
        pilot.image().save(folder / "simulator.png")
        keys = " ".join(key for key in pilot.keys if not key.startswith("wait"))
        raise AssertionError(
            f"the pictures in {folder} differ, on the {pilot.screen_name} screen after: {keys}"
        )


class Twins(Pilot):
    """A pilot whose presses go to a chip as well. Both start from the saves in `folder`/data.

    After each press both run until they wait for the next, and their panels and LEDs are compared. The
    chip must have printed nothing, and have kept a margin of stack.
    """

    least_stack_margin = STACK_MARGIN

    def __init__(self, uf2, folder, board, seed=0):
        from shortfuse.tools.lab.chip.probe import ProbedHandheld

        self._folder = folder
        self.stack_margins = []  # the least after each press, and where
        self.chip = ProbedHandheld(uf2, load_board(board), seed, files_in(folder / "data"))
        self._boot()

    def press(self, keys):
        for key in keys.split():
            self._follow(super().press, key, PRESS_MS)

    def hold(self, key, ms=HOLD_MS):
        def hold_here(key):
            self.keys.append(f"hold {key}")
            self.rig.press(key, ms)
            self.rig.run(self.step)

        self._follow(hold_here, key, ms)

    def cut_power(self):
        self.chip.reset()
        self._boot()

    def assert_same_saves(self):
        """Open the chip's saves in the simulator's store. Their bytes differ, in the order of JSON's keys."""
        with tempfile.TemporaryDirectory() as theirs, tempfile.TemporaryDirectory() as ours:
            tree.write_tree(saves_on(self.chip), Path(theirs))
            tree.write_tree(files_in(self._folder / "data"), Path(ours))
            on_chip, here = _contents(theirs), _contents(ours)
        assert on_chip == here, f"the chip has saved {on_chip}, and the simulator {here}"

    def _boot(self):
        from shortfuse.tools.lab.chip import stack

        super().__init__(self._folder / "data", self.chip.board.name, self.chip.seed, language=None)
        self.settle()
        stack.mark(self.chip)
        self.chip.run_until_waiting()
        self._compare()
        self._check_stack("at power-on")

    def _follow(self, press_here, key, hold_ms):
        start_ms, start_screen = self.rig.clock.ms, self.screen_name
        press_here(key)
        self.settle()
        try:
            patience_ms = self.rig.clock.ms - start_ms + _SLOWER_MS
            self.chip.tap(key_for(self.chip.board, key), hold_ms, patience_ms)
        finally:
            self._compare()
        self._check_stack(f"from {start_screen} to {self.screen_name} {self.console.game}")

    def _check_stack(self, where):
        from shortfuse.tools.lab.chip import stack

        margin = stack.LIMIT - stack.deepest(self.chip) - KEY_INTERRUPT_BYTES
        self.stack_margins.append((margin, where))
        assert margin >= self.least_stack_margin, f"only {margin} B of stack were spare {where}"
        stack.mark(self.chip)

    def _compare(self):
        chip, board = self.chip, self.chip.board
        assert not chip.usb.received, f"the firmware printed {chip.usb.received.decode(errors='replace')}"
        assert_same_picture(chip, self, self._folder)
        for pin, share in zip(board.led or (), self.rig.circuit.led(), strict=True):
            assert abs(abs(chip.level(pin) - board.led_active_low) - share) < 0.01


def _contents(folder):
    store = boot(folder)
    positions = {game: position(store.saves.resume(game)) for game in store.saves.in_progress()}
    counts = [statistics(store, game) for game in GAMES]
    assert not store.notices
    return store.settings, positions, counts
