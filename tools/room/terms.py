"""What the relay and its clients agree on.

A message is a peer's number and a payload. The number says whom it is for on its way in, and whom it is from
on its way out. page/room.js is the other client.
"""

import re

DEFAULT_PORT = 8017
PATH = "/room"
EVERYONE = 255

# Six consoles and two watchers, and room for some to come back before their old connections have timed out.
MOST_CONNECTIONS = 12
MOST_BYTES = 512
MESSAGES_A_SECOND = 400
LONGEST_BURST = 2000

# Why the relay closes a connection.
WRONG_CODE = 4001
NOT_NOW = 4002  # the room is full, or a wrong code has just come from this address
TOO_FAST = 4003


def plain_code(typed: str) -> str:
    """Return a code as people type it, without their spaces and dashes."""
    return re.sub(r"[^A-Z0-9]", "", typed.upper())
