"""Two emulated handhelds on a cable, which play a linked game."""

import random
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ....engine import games
from ....engine.game import MOST_MOVES, NOBODY, Game
from ....engine.setup import Setup
from ....hw.boards import Board
from ....sim.rig import key_for
from .probe import ROUTES, ProbedHandheld
from .uart import Joined

_MODE = "getattr(console.screens[-1], 'mode', console.screens[-1])"
_SCREEN = f"loader.name_of(type({_MODE}).__module__).rpartition('.')[2]"
_GLANCE_MS = 100
_GUARD_MS = 750


class Pair:
    def __init__(self, image: Path, boards: tuple[Board, Board], data: Mapping[str, bytes]) -> None:
        self.chips = [ProbedHandheld(image, board, seed, data) for seed, board in enumerate(boards, 1)]
        self.host, self.guest = self.chips
        self.cable = Joined(*self.chips)
        self.cable.run(1500)

    def run_until(self, is_so: Callable[[], object], step_ms: float = _GLANCE_MS) -> float:
        """Return how long it took."""
        start = self.host.now_ms
        while not is_so():
            self.cable.run(step_ms)
            for chip in self.chips:
                chip.run_until(lambda: True)  # which reports a crash
            if self.host.now_ms - start > 30_000:
                raise TimeoutError(f"the consoles are stuck on {self.screens()}")
        return self.host.now_ms - start

    def press(self, chip: ProbedHandheld, key: str) -> None:
        chip.press_key(key_for(chip.board, key) or key)
        self.cable.run(_GLANCE_MS)

    def screens(self) -> list[str]:
        return [chip.evaluate(f"{_SCREEN} if console.screens else ''") for chip in self.chips]

    def start(self, game: str, lobby_keys: str = "") -> None:
        """`lobby_keys` are pressed once the guest has sat down, and leave the cursor on Start."""
        self.host.evaluate(f"{ROUTES}.to_lobby(console, {game!r})")
        self.run_until(lambda: self.guest.evaluate("console.screens[0].items[0].key") == "title.invited")
        self.cable.run(_GUARD_MS)
        self.press(self.guest, "a")
        self.run_until(lambda: self.host.evaluate("console.screens[0].items[0].key") == "together.start")
        for key in [*lobby_keys.split(), "a"]:
            self.press(self.host, key)
        self.cable.run(_GUARD_MS)
        if self.screens()[0] == "briefing":
            self.press(self.host, "a")
        self.run_until(lambda: self.screens() == ["as_host", "as_guest"] and self.is_in_step())

    def of_stages(self, expression: str) -> list[Any]:
        return [chip.evaluate(f"console.screens[0].{expression}") for chip in self.chips]

    def is_in_step(self) -> bool:
        counts = self.of_stages("game.turn.count")
        played = self.host.evaluate("console.link.referee.history.count")
        return counts == [played, played] and not any(self.of_stages("referee.missing"))

    def position(self) -> Game:
        referee = "console.link.referee"
        facts = f"{referee}.setup.game, bytes({referee}.setup.seats), {referee}.setup.options"
        game, seats, options, state = self.host.evaluate(f"{facts}, bytes({referee}.game.state)")
        position = games.deal(Setup(game, seats, options, 0))
        position.state[:] = state
        return position

    def any_move(self, rng: random.Random) -> tuple[ProbedHandheld | None, bytes, bool]:
        """Return the person's console that is to move, a move for it, and whether the game is over."""
        position, moves = self.position(), bytearray(MOST_MOVES)
        seat = position.to_move()
        if not 0 <= seat < len(self.chips):
            return None, b"", seat == NOBODY
        return self.chips[seat], bytes((rng.choice(moves[: position.legal_moves(moves)]),)), False

    def play_out(self, rng: random.Random, each_move: Callable[[], object] = lambda: None) -> None:
        """Play at random, skipping the animations, until both consoles show the standings."""
        while self.screens()[0] == "as_host":
            chip, move, is_over = self.any_move(rng)
            if is_over:
                break
            self.of_stages("finish_animation()")
            if chip and self.is_in_step():
                chip.evaluate(f"console.screens[0].choose({move!r})")
                each_move()
            self.cable.run(60)

        def have_ended() -> bool:
            for chip, screen in zip(self.chips, screens := self.screens(), strict=True):
                if screen.startswith("as_"):
                    chip.evaluate("console.screens[0].finish_animation()")
            return set(screens) <= {"standings", "moment"}

        self.run_until(have_ended)
