"""The `shortfuse` command: picks a subcommand, loads only that one, and prints its errors plainly."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from importlib import metadata

from .errors import UserError

COMMANDS = {
    "play": "play in the simulator",
    "flash": "install on a board",
    "calibrate": "find the settings of a panel and its buttons, and write a board file",
    "doctor": "check this computer and the board",
    "backup": "copy a board's saves and settings to a folder",
    "restore": "copy a backup to a board",
    "uninstall": "remove Short Fuse from a board",
    "mirror": "show a board's screen here, and send it keys",
    "build": "compile the firmware",
    "web": "write the console as a page for a browser",
    "replay": "check game records and tell their story",
    "review": "judge the moves of a game record",
    "puzzles": "list, show and check the puzzles",
    "export": "write stored games as records",
    "arena": "match computer players against each other",
    "ratings": "rate the computer players from games between them",
    "mine-puzzles": "search games for new puzzles",
    "new-game": "write a folder with a small game, to make your own from",
    "gallery": "draw every screen, for each panel size and language",
    "bench": "measure speed and memory on a board or an emulated chip",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="shortfuse", description="A pocket console for three card games.")
    parser.add_argument("--version", action="version", version=f"shortfuse {metadata.version('shortfuse')}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if arguments[:1] == [name]:
            command = importlib.import_module(f".commands.{name.replace('-', '_')}", __package__)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args) or 0)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print(f"shortfuse: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
