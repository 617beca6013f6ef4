"""An emulated RP2040 that runs a stock MicroPython image: rp2040py, plus the delays that it leaves out."""

from importlib.util import find_spec

from ...errors import UserError

if find_spec("rp2040py") is None:
    raise UserError('the emulated chip is an extra. In a checkout, run: pip install ".[chip]"')

from .emulator import Chip, GuestError, run_script

__all__ = ("Chip", "GuestError", "run_script")
