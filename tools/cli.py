"""The `shortfuse` command. It imports nothing slow until it is ready for Ctrl-C."""

import io
import os
import sys

from .errors import UserError

COMMANDS = {
    "play": "play in the simulator",
    "flash": "install on a board",
    "calibrate": "find the settings of a panel and its buttons, and write a board file",
    "wiring": "draw a board's wires on a picture of the Pico",
    "doctor": "check this computer and the board",
    "backup": "copy a board's saves and settings to a folder",
    "restore": "copy a backup to a board",
    "uninstall": "remove Short Fuse from a board",
    "mirror": "show a board's screen here, and send it keys",
    "host": "open a room for phones and simulators to play together",
    "build": "compile the firmware",
    "web": "write the console as a page for a browser",
    "replay": "check game records and tell their story",
    "review": "judge the moves of a game record",
    "puzzles": "list, show and check the puzzles",
    "export": "write stored games as records",
    "progress": "print what each player has done",
    "arena": "match computer players against each other",
    "ratings": "rate the computer players from games between them",
    "mine-puzzles": "search games for new puzzles",
    "new-game": "write a folder with a small card game, to make your own from",
    "check": "test a game of your own, as the built-in ones are tested",
    "gallery": "draw every screen, for each panel size and language",
    "bench": "measure speed and memory on a board or an emulated chip",
}
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may not fit its encoding
        from .dispatch import dispatch

        status = dispatch(COMMANDS, list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print(f"shortfuse: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (ImportError, RuntimeError) as error:
        # Python wraps a Ctrl-C that lands while a class or a C module is being made.
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            return _INTERRUPTED
        raise
