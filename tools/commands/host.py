"""`shortfuse host`: opens a room, in which pages and simulators play together."""

import argparse
import asyncio
import socket
import sys
from contextlib import suppress

import segno

from ..errors import UserError
from ..room.code import evenings_code
from ..room.relay import Relay
from ..room.terms import DEFAULT_PORT
from ..web.server import LOOPBACK, add_port
from ..web.site import site_files

_FAR_AWAY = ("192.0.2.1", 9)  # an address for examples, to which nothing is sent


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port(parser, DEFAULT_PORT)
    parser.add_argument(
        "--lan",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="let in others on your network who have the room's code. Give this computer's ADDRESS there "
        "if the one that is found is wrong, as on a VPN",
    )


def run(args: argparse.Namespace) -> None:
    is_private = args.lan is None
    address = LOOPBACK if is_private else args.lan or _address_on_network()
    code = "" if is_private else evenings_code()
    relay = Relay(site_files(has_room=True), code)
    with suppress(KeyboardInterrupt):
        asyncio.run(_host(relay, address, args.port, code))


async def _host(relay: Relay, address: str, port: int, code: str) -> None:
    async with await relay.listen(address, port) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        link = f"http://{address}:{port}/" + (f"?room={code}" if code else "")
        # Half blocks make it a quarter of the size, where the terminal has them.
        segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
        print(f"The room is open at {link}")
        print(f"Its code is {code}." if code else "Only this computer can join. For phones, add --lan.")
        print(f'From the simulator: shortfuse play --join "{link}"\nCtrl-C closes it.', flush=True)
        await server.serve_forever()


def _address_on_network() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_FAR_AWAY)  # which only picks a route
        except OSError:
            raise UserError(
                "this computer's address was not found. Give it, as in --lan 192.168.1.20"
            ) from None
        return str(probe.getsockname()[0])
