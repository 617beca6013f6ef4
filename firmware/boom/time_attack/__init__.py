"""Boom for one, against one long fuse. Each screen is loaded once the other has been unloaded."""

from ....engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...screen import Screen

NO_SCORE = const(-1)


def open_mode(console: "Console", latest: int = NO_SCORE) -> "Screen":
    """Return the best scores, with the `latest` added to them."""
    from .scores import Scores

    return Scores(console, latest)


def open_attack(console: "Console") -> "Screen":
    from .attack import Attack

    return Attack(console).stage


def is_add_only(console: "Console") -> int:
    """Tell whether doubling and halving are left out. Each kind of sums has its own best scores."""
    return int(console.setting("boom.attack.add-only"))
