"""Runs the installed firmware a step at a time, on scratch saves."""

from micropython import const

from . import FOLDER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# As in hw/intents.py and engine/setup.py, whose constants the build folds away.
NEXT = const(2)
DOWN = const(4)
CONFIRM = const(5)
BACK = const(6)
PERSON = const(0)
EXPERT = const(4)


class Rig:
    def __init__(self, job: "Any") -> None:
        from shortfuse.firmware import main, routes
        from shortfuse.hw.system import System

        self.job = job
        self.case = job["cases"][0]  # the game being measured: see positions.worst_case
        self.routes: "Any" = routes
        system: "Any" = System()
        self.system = system
        self.system.data_folder = FOLDER + "/data"
        self.system.language = job["language"]
        self.system.entropy = lambda: 1
        firmware: "Any" = main.Firmware(self.system)
        firmware.step()
        self.console = firmware.console
        self.canvas = self.console.canvas
        self.buttons = self.console.buttons

    @property
    def screen(self) -> "Any":
        return self.console.screens[-1]

    @property
    def stage(self) -> "Any":
        return self.console.screens[0]

    def step(self) -> None:
        self.console.step(False)

    def show(self) -> None:
        """Step until the screen that was asked for is on the panel."""
        self.step()
        while self.console.is_changing_screens:
            self.step()

    def go(self, route: "Any", *arguments: object) -> None:
        route(self.console, *arguments)
        self.show()

    def key_for(self, intent: int) -> int:
        """Return the index of a key that gives this intent, or -1."""
        return int(self.buttons._intents.find(bytes((intent,))))

    def tap(self, intent: int) -> None:
        """Give the firmware a press without going through the pins."""
        self.buttons.push(self.key_for(intent))
        self.show()

    def moves(self, start: int, end: int) -> bytes:
        return bytes.fromhex(self.case["moves"][2 * start : 2 * end])

    def deal(self, others: int) -> "Any":
        """Return the set-up of the case's game, with a person in the first seat."""
        from shortfuse.engine.setup import Setup

        case = self.case
        seats = bytes([PERSON] + [others] * (case["players"] - 1))
        setup = Setup(case["game"], seats, bytes(case["options"]), case["seed"])
        setup.first = case["first"]
        setup.decks = {pile: [bytes.fromhex(deck) for deck in decks] for pile, decks in case["decks"]}
        return setup

    def sit(self, count: int, others: int = EXPERT, tags: "Any" = None) -> None:
        """Sit down at the case's game, after so many of its moves."""
        self.go(self.routes.to_new_match, self.deal(others), "", tags, self.moves(0, count))

    def skip_to(self, count: int) -> None:
        """Play on through the case's game unseen."""
        stage = self.stage
        stage.finish_animation()
        stage.referee.play(self.moves(stage.referee.history.count, count))
        stage.lay_table(stage.referee)
        stage.catch_up()  # a table is painted as it opens

    def reach_a_computer(self) -> None:
        """Make the case's moves for the person, until a computer is to move."""
        stage = self.stage
        while stage.game.to_move() == 0:
            count = stage.referee.history.count
            stage.play(self.moves(count, count + 1))
            stage.finish_animation()
