"""`shortfuse web`: builds the site that runs the firmware in a browser, and serves it to this computer."""

import argparse
from contextlib import suppress
from pathlib import Path

from ..web.server import Server, add_port
from ..web.site import site_files, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("build", "web"), metavar="DIR", help="(default: %(default)s)")
    add("--serve", action="store_true", help="then serve it to this computer, until Ctrl-C")
    add_port(parser, 8016)
    add(
        "--uf2",
        type=Path,
        action="extend",
        nargs="+",
        default=[],
        metavar="STOCK.uf2",
        help="MicroPython images, from which to make a drag-and-drop file for each board",
    )


def run(args: argparse.Namespace) -> None:
    files = site_files(args.uf2)
    write_site(files, args.out)
    print(f"Wrote the site to {args.out}. Any web host can serve that folder, under any path.")
    if args.serve:
        with Server(args.out, args.port) as server, suppress(KeyboardInterrupt):
            print(f"Play at {server.address} (Ctrl-C stops serving)", flush=True)
            server.serve_forever()
