"""Records that the first release exported say who plays in a comment, such as `# seats: person hard`."""

import re

from ...engine.setup import EXPERT, Setup
from .game_setup import seat_name

_COMMENT = re.compile(r"^[ \t]*#[ \t]*seats[ \t]*:([^#\n]*)", re.IGNORECASE | re.MULTILINE)
_SEATS = {seat_name(seat): seat for seat in range(EXPERT + 1)}


def seat_from_comment(setup: Setup, text: str) -> tuple[bool, str]:
    """Fill in the seats if a comment names them all. Return whether one did, and a warning of a near miss.

    A comment is never a fault, since it may be anyone's remark: `# seats: Ann, Bo and Cy`.
    """
    near_miss = None
    for comment in _COMMENT.finditer(text):
        words = comment[1].lower().replace(",", " ").split()
        known = [_SEATS[word] for word in words if word in _SEATS]
        if len(known) == len(words) == len(setup.seats):
            setup.seats[:] = bytes(known)
            return True, ""
        if known:
            near_miss = near_miss or comment
    if not near_miss:
        return False, ""
    line = text.count("\n", 0, near_miss.start()) + 1
    example = " ".join(["seats person", *["hard"] * (len(setup.seats) - 1)])
    return (
        False,
        f"line {line}: this comment is ignored. To say who plays, add a header line such as `{example}`",
    )
