"""`shortfuse uninstall`: takes the game off a board, and puts the owner's main.py back."""

import argparse

from ..device import options, saves
from ..device.installation import Installation
from ..device.link import connect
from ..device.storage import Storage
from ..images import image


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)
    parser.add_argument(
        "--erase-saves", action="store_true", help="remove saves, settings and statistics too"
    )


def run(args: argparse.Namespace) -> None:
    with connect(args.port) as link:
        link.firmware().check_files_reachable()
        storage = Storage(link)
        installation = Installation(storage)
        if installation.present:
            installation.uninstall()
            print("Short Fuse is removed.")
        else:
            print("Short Fuse is not on this board.")
        if image.DATA not in installation.root:
            return
        if args.erase_saves:
            saves.erase(storage)
            print("Saves and settings are erased.")
        else:
            print(f"Saves and settings are kept in /{image.DATA}. Add --erase-saves to remove them.")
