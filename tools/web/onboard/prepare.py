"""Readies a board for `mip`, which can only write: keeps the owner's main.py, and removes an old version.

It is sent after files.py and installer.py, as one text, and a call of `prepare` follows it.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...device.onboard.files import Files
    from ...device.onboard.installer import _NOTE, Installer


class Preparer(Installer):
    def blocks_needed(self, sizes: "dict[str, int]", changed: "list[str]", room: int) -> "tuple[int, bool]":
        """`mip` cannot stop half way to convert old saves, so there must be room without that."""
        needed, must_upgrade = super().blocks_needed(sizes, changed, room)
        return max(needed, room + 1) if must_upgrade else needed, False


def prepare(wanted: "list[Any]") -> None:
    os.remove(__name__ + ".py")
    os.chdir("/")
    while True:
        answer = Preparer(Files()).install(wanted)
        for note in answer["notes"]:
            if note[0] != "removed":
                print("Kept on the board as /" + note[-1])
        if answer["next"] == "full":
            raise OSError("too little room. Nothing was changed. Use the page's button, or `shortfuse flash`")
        if answer["next"] == "blocked":
            raise OSError("/%s is in the way. Nothing was changed" % answer["path"])
        if answer["next"] != "reset":
            break
    if _NOTE in Files().walk("shortfuse"):
        os.remove(_NOTE)
