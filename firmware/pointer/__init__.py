"""Taps, clicks and typing, for a host that has them. They end as ordinary presses."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console


class Pointer:
    def __init__(self, console: "Console") -> None:
        self._console = console

    def poll(self) -> int:
        """Act on the next touch, and return the intent that it amounts to, or 0."""
        return 0
