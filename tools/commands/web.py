"""`shortfuse web`: builds the site that runs the firmware in a browser, and serves it to this computer."""

import argparse
from contextlib import suppress
from pathlib import Path

from ..web.server import Server
from ..web.site import site_files, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("build", "web"), metavar="DIR", help="(default: %(default)s)")
    add("--serve", action="store_true", help="then serve it to this computer, until Ctrl-C")
    add(
        "--port",
        type=_port,
        default=8016,
        metavar="N",
        help="to serve on; a browser keeps separate saves for each (default: %(default)s)",
    )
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


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {typed!r}")
    return int(typed)
