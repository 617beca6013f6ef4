"""Play between consoles, over a cable or through a room. docs/together.md has the protocol."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console

#: How an invitation starts on the wire, in every version.
KNOCK = const(b"\xc0SFI")
#: The setting that says what to take up again at power-on: the slot of a hosted game, or VISITING.
LINKED = "linked"
VISITING = "visiting"


class Link:
    """What the console keeps going whichever screen is on top, until the route ends."""

    #: The table draws what a peer has sent, so a fault may be the peer's doing.
    relies_on_peer = False

    def __init__(self, console: "Console") -> None:
        self.console = console
        console.link = self

    def work(self, elapsed: int) -> int:
        """Listen and answer, and return how long the loop may rest."""
        raise NotImplementedError

    def is_quiet(self) -> bool:
        """Tell whether a pause now would keep nobody waiting."""
        return True

    def close(self) -> None:
        """Let go of the cable's pins."""
        if self.console.system.cable:
            self.console.system.cable.close()
