"""Reads the command line, adds any games from outside, and loads and runs just the command that is named."""

import argparse
import importlib
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from .outside import games as outside_games

_WITHOUT_GAMES = ("calibrate", "check", "mirror", "new-game", "uninstall", "wiring")


def dispatch(commands: Mapping[str, str], arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="shortfuse", description="A pocket console for three card games.")
    parser.add_argument("--version", action="version", version=f"shortfuse {metadata.version('shortfuse')}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    with outside_games.blaming_their_code():
        for name, summary in commands.items():
            subparser = subparsers.add_parser(name, help=summary, description=_as_sentence(summary))
            if arguments[:1] == [name]:
                if name not in _WITHOUT_GAMES:
                    arguments = _add_games(subparser, arguments)
                command = importlib.import_module(f".commands.{name.replace('-', '_')}", __package__)
                command.add_arguments(subparser)
                subparser.set_defaults(run=command.run)
        args = parser.parse_args(arguments)
        if getattr(args, "add_game", None):
            parser.error("write --add-game in full")
        return int(args.run(args) or 0)


def _as_sentence(summary: str) -> str:
    return f"{summary[0].upper()}{summary[1:]}."


def _add_games(subparser: argparse.ArgumentParser, arguments: list[str]) -> list[str]:
    """Obey --add-game ahead of the rest, since a command's own flags may list the games. Return the rest."""
    early = argparse.ArgumentParser(prog=subparser.prog, add_help=False, allow_abbrev=False)
    for parser in (early, subparser):
        parser.add_argument(
            "--add-game",
            action="append",
            default=[],
            type=Path,
            metavar="FOLDER",
            help="a game of your own, such as `shortfuse new-game` writes; may be repeated",
        )
    given, rest = early.parse_known_args(arguments)
    outside_games.add(given.add_game)
    return rest
