"""Typing in a deal number, which gives the same cards on any console."""

from ....engine.chance import SEED_MASK
from ....engine.native import const
from ..widgets.keyboard import Keyboard

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...console import Console


def ask_for_deal(console: "Console", on_typed: "Callable[[int], None]") -> None:
    """`on_typed` is given the number, or -1 for none."""

    def refusal(digits: str) -> bytes:
        is_too_large = digits and int(digits) > SEED_MASK
        return console.canvas.say("deal.too-large", SEED_MASK).copy() if is_too_large else b""

    def take(digits: str) -> None:
        on_typed(int(digits) if digits else -1)

    console.open(Keyboard(console, "deal.prompt", b"0123456789", len(str(SEED_MASK)), refusal, take))
