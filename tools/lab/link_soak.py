"""`python -m shortfuse.tools.lab.link_soak`: plays whole linked games on used consoles, in a small heap."""

import argparse
import random
import sys
from collections.abc import Callable, Iterator, Sequence

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY
from ...engine.setup import Setup
from ..boards import load_board
from ..compiling import unix_port
from ..compiling.unix_port import UnixPort
from ..errors import UserError
from ..shakedown import running
from ..shakedown.linking import TURN_MS, Member, switched_on, take_turns
from ..shakedown.running import FREE_BYTES, Crash
from . import used_console

_AMPLE = 500_000
_BOARD, _LANGUAGE = "picopad", "fr"  # the largest panel, a buzzer, a cable, and the longest words
_MOST_SEATS = 6
_MOST_TURNS = 3600 * 1000 // TURN_MS
_TABLES = ("as_host", "as_guest")
_PAGES = ("pause.log", "pause.rules", "pause.settings", "pause.explain")


class Evening:
    """A host and its guests, at a full table. Those without a seat watch.

    On a roomy heap Experts fill what is left, and stand in for a guest. A small one is offered no computers.
    """

    def __init__(self, members: Sequence[Member], game: str, seed: int, is_roomy: bool) -> None:
        self._members = members
        self._host, *self._guests = members
        self._game = game
        self._seats = min(games.facts(game).most_players, _MOST_SEATS if is_roomy else len(members))
        self._seated = members[: self._seats]
        self._rng = random.Random(seed)
        self._people = [self._person(member) for member in members]

    def gather(self) -> None:
        host = self._host
        take_turns(self._members, {host: f"host {self._game}"})
        for guest in self._guests:
            take_turns(self._members, {guest: "join -"})
            if guest not in self._seated:
                self._wait(2000)
                self._press(guest, "b")  # there is no seat
                self._choose(guest, "together.watch")
            self._wait(2000)
        for _ in range(self._seats - len(self._seated)):
            self._choose(host, "together.computers")
        for _ in range(3 * (self._seats > len(self._seated))):
            self._choose(host, "together.level")
        self._choose(host, "together.start")
        while host.screen != "as_host":  # past any briefing
            self._wait(1000)
            self._press(host, "a")

    def play(self, moves: int = 0) -> None:
        """Play until there are so many moves, or else until all who have a seat are at the standings."""
        if moves:
            self._play_until(lambda: self._host.position[0] >= moves)
        else:
            self._play_until(lambda: all(each.screen == "standings" for each in self._seated))

    def lose_a_guest(self, moves: int) -> None:
        """Have the computer stand in for so many moves."""
        self._guests[0].is_plugged_in = False
        self._play_until(lambda: self._host.screen == "question")
        self._press(self._host, "right")
        self._press(self._host, "a")
        self.play(self._host.position[0] + moves)
        self._guests[0].is_plugged_in = True

    def _play_until(self, is_so: Callable[[], bool]) -> None:
        for _ in range(_MOST_TURNS):
            if is_so():
                return
            orders = zip(self._members, map(next, self._people), strict=True)
            take_turns(self._members, dict(orders))
        raise UserError(f"the consoles are stuck on {[member.screen for member in self._members]}")

    def _person(self, member: Member) -> Iterator[str]:
        """Yield an order for each turn: move the cursor, skip, look in the menu, and make legal moves."""
        rng = self._rng
        while True:
            if member.screen in ("joining", "question", "standings"):
                yield "wait -"
            elif member.screen == "pause":
                is_wanted = member.item in _PAGES and rng.random() < 0.5
                yield "press a" if is_wanted else rng.choice(("press down", "press down", "press b"))
            elif member.screen not in _TABLES:
                yield rng.choice(("press down", "press b"))
            elif member is self._host and rng.random() < 0.5:
                yield "tell-position -"
            elif rng.random() < 0.003:
                yield "press x"
            elif member.choosing_after < 0:
                yield "press a" if rng.random() < 0.1 else "wait -"
            elif member.choosing_after == self._host.position[0] and rng.random() < 0.7:
                yield self._any_move()
            else:
                yield rng.choice(("press left", "press right"))

    def _any_move(self) -> str:
        position = games.deal(Setup(self._game, bytes(self._seats), games.default_options(self._game), 0))
        position.state[:] = self._host.position[1]
        moves = bytearray(MOST_MOVES)
        if position.to_move() == NOBODY:
            return "wait -"
        return f"play {self._rng.choice(moves[: position.legal_moves(moves)]):02x}"

    def _choose(self, member: Member, item: str) -> None:
        for _ in range(20):
            if member.item == item:
                self._press(member, "a")
                return
            self._press(member, "down")
        raise UserError(f"the {member.screen} screen has no {item}")

    def _press(self, member: Member, key: str) -> None:
        take_turns(self._members, {member: f"press {key}"})

    def _wait(self, ms: int) -> None:
        for _ in range(ms // TURN_MS):
            take_turns(self._members, {})


def play_an_evening(
    port: UnixPort, game: str, guests: int, seed: int, free: int, weighs: bool
) -> list[Member]:
    """Play a whole game, or raise `Crash`. Consoles that are weighed act as with `free`, but have room."""
    is_roomy = running.is_roomy(port, free)
    job = {"language": _LANGUAGE, "free": _AMPLE if weighs else free, "weighs": weighs, "is-roomy": is_roomy}
    jobs = [{**job, "seed": 8 * seed + number} for number in range(1 + guests)]
    with switched_on(port, load_board(_BOARD), jobs, used_console.files()) as members:
        evening = Evening(members, game, seed, is_roomy)
        evening.gather()
        if is_roomy:
            evening.play(8)
            evening.lose_a_guest(12)
        evening.play()
    return members


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shortfuse.tools.lab.link_soak", description=__doc__)
    add = parser.add_argument
    add("--micropython", metavar="PATH", required=True, help="a 32-bit unix port, which has the chip's sizes")
    add("--game", action="append", choices=games.GAMES)
    add("--guests", type=int, action="append", choices=range(1, 6), help="1 is on a cable (default: 1 and 5)")
    add("--free", type=int, default=FREE_BYTES, help="each heap's bytes (default: %(default)s)")
    add("--evenings", type=int, default=3, help="for each table, besides the one that is weighed")
    args = parser.parse_args()
    port = unix_port.identify(args.micropython)
    if not port or port.arch != "x86":
        raise UserError(f"{args.micropython} is no 32-bit unix port with viper")
    crashes = 0
    for game in args.game or games.GAMES:
        for guests in args.guests or (1, 5):
            host, *others = play_an_evening(port, game, guests, 0, args.free, weighs=True)
            print(f"{game}, 1 + {guests}: host {_peak([host])}; guests {_peak(others)}", flush=True)
            for seed in range(args.evenings):
                try:
                    play_an_evening(port, game, guests, seed, args.free, weighs=False)
                except Crash as crash:
                    print(f"seed {seed}: {crash}", flush=True)
                    crashes += 1
    if crashes:
        raise UserError(f"{crashes} evenings crashed with {args.free:,} B free")
    print(f"No evening crashed with {args.free:,} B free.")


def _peak(members: Sequence[Member]) -> str:
    live, screen = max((live, screen) for member in members for screen, live in member.peaks.items())
    return f"{live:,} B live at most, on the {screen} screen"


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
