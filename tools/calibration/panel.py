"""Settles a panel's facts one at a time, each with a picture that the facts still unknown cannot spoil."""

from collections.abc import Iterator
from itertools import permutations

from ...hw.boards import Board
from ...hw.controllers import BLUE_FIRST, CONTROLLERS, MIRROR_COLUMNS, MIRROR_ROWS, SWAP_AXES
from ..boards.glass import LEAST, MOST, SMALL, memory_of, memory_size, setup_commands, tuning_of, usual_offset
from ..errors import UserError
from . import pictures
from .edges import EDGES, find_margins
from .questions import choose, choose_any, confirm
from .remote import SLOW_MHZ, Remote

_TURNING_BITS = MIRROR_COLUMNS | MIRROR_ROWS | SWAP_AXES
# What red looks like: whether the picture is a negative, and whether red and blue are swapped.
_RED_SEEN_AS = {"red": (False, False), "blue": (False, True), "cyan": (True, False), "yellow": (True, True)}
_DIRECTIONS = ("up", "down", "left", "right")
_RATES_MHZ = (31, 15, 7)
_NOTHING_SEEN = (
    "the panel showed nothing. Check its power and ground, that SCK and MOSI are not swapped, and that the "
    "pins are GPIO numbers, not positions on the header. Nothing was written."
)


class PanelCalibration:
    """Changes the board that it is given."""

    def __init__(self, remote: Remote, board: Board) -> None:
        self._remote = remote
        self._board = board
        self._tunings = {name: each.tuning for name, each in CONTROLLERS.items()}
        self._tunings[board.controller] = tuning_of(board)

    def run(self) -> None:
        self._find_family()
        self._set_up(tuned=False)  # one controller's voltages are not for another
        self._find_wiring()
        while not self._find_picture():
            if not confirm("Go through the picture again?"):
                raise UserError(
                    "the picture is still wrong: see docs/troubleshooting.md. Nothing was written."
                )

    @property
    def _memory(self) -> pictures.Size:
        return memory_size(self._board.memory, self._board.madctl)

    def _set_up(self, tuned: bool) -> None:
        board = self._board
        tuning = self._tunings[board.controller] if tuned else ""
        board.setup = setup_commands(board.controller, tuning, board.invert)

    def _find_family(self) -> None:
        """Nothing can be read back, and an ST7735 takes no picture that is made for a larger memory."""
        board = self._board
        usual = "yes" if board.controller == "st7735" else "no"
        answer = choose("Is the panel an ST7735 of 160x128, as 1.8-inch ones are?", ("yes", "no"), usual)
        if answer != usual:
            board.controller = "st7735" if answer == "yes" else "st7789"
            board.width, board.height = SMALL if answer == "yes" else MOST
        board.memory = memory_of(board.controller, None)
        if answer == "yes":
            print("Until the last picture, pay no heed to a thin speckled strip along an edge.")

    def _find_wiring(self) -> None:
        board = self._board
        named = board.dc, board.cs, board.reset
        for board.dc, board.cs, board.reset in _ways_to_wire(*named):
            if (board.dc, board.cs, board.reset) != named:
                pins = (f"{name} = {getattr(board, name)}".lower() for name in ("dc", "cs", "reset"))
                print(f"Perhaps the wires are mixed up. Trying {', '.join(pins)}.")
            self._remote.show(board, pictures.stripes(self._memory), half_lit=True)
            if confirm("Do you see black and white stripes?"):
                break
        else:
            raise UserError(_NOTHING_SEEN)
        if board.backlight is not None:
            self._remote.show(board, pictures.stripes(self._memory))
            board.backlight_active_low ^= not confirm("Are the stripes still lit?")

    def _find_picture(self) -> bool:
        """Return whether the owner finds the result right."""
        board = self._board
        board.memory = memory_of(board.controller, None)
        self._set_up(tuned=False)
        self._find_colours()
        print("Hold the board as you will play it, with the screen no taller than it is wide.")
        self._find_turn()
        if not self._find_glass():
            return False
        self._find_controller()
        self._set_up(tuned=True)
        self._find_rate()
        boxes = pictures.final_check(self._memory, board.offset, (board.width, board.height))
        self._remote.show(board, boxes, board.spi_mhz)
        return confirm(
            "Is there a white frame all round, with red, green and blue at the top, from the left?"
        )

    def _find_colours(self) -> None:
        board = self._board
        self._remote.show(board, pictures.plain(self._memory, pictures.RED))
        is_negative, is_swapped = _RED_SEEN_AS[choose("Which colour is this?", tuple(_RED_SEEN_AS))]
        board.invert ^= is_negative
        board.madctl ^= BLUE_FIRST * is_swapped
        self._set_up(tuned=False)

    def _find_turn(self) -> None:
        """Learn from two arrows where the memory's first column and first row lie."""
        board = self._board
        board.madctl &= ~_TURNING_BITS
        self._remote.show(board, pictures.arrow(self._memory, points_left=True))
        first_column = choose("Which way does the arrow point?", _DIRECTIONS)
        is_swapped = first_column in ("up", "down")
        self._remote.show(board, pictures.arrow(self._memory, points_left=False))
        first_row = choose("And this arrow?", ("left", "right") if is_swapped else ("up", "down"))
        board.madctl |= SWAP_AXES * is_swapped
        board.madctl |= MIRROR_COLUMNS * (first_column in ("right", "down"))
        board.madctl |= MIRROR_ROWS * (first_row in ("right", "down"))

    def _find_glass(self) -> bool:
        """Return whether the glass is one that the games fit."""
        board = self._board
        across, down = self._memory
        left, top = usual_offset(board.memory, board.width, board.height, board.madctl)
        guess = (left, across - board.width - left, top, down - board.height - top)
        print("Now for the edges. Four thin white lines will move, and some may leave the screen.")
        margins = find_margins(self._memory, dict(zip(EDGES, guess, strict=True)), self._missing_lines)
        if board.controller == "st7735":
            return self._place_small_glass([margins["left"], margins["top"]])
        width = (across - margins["left"] - margins["right"]) // 2 * 2  # pixels are sent in pairs
        height = down - margins["top"] - margins["bottom"]
        print(f"The screen is {width}x{height}.")
        if width < max(height, LEAST[0]) or height < LEAST[1] or (across < down and width != height):
            print(f"The games need at least {LEAST[0]}x{LEAST[1]}, and the long side across.")
            print("A case can hide a line at the very edge, so look for it from the side.")
            return False
        board.width, board.height, board.offset = width, height, [margins["left"], margins["top"]]
        return True

    def _place_small_glass(self, offset: list[int]) -> bool:
        if self._memory != SMALL:
            print("The games need the long side across.")
            return False
        self._board.offset, self._board.memory = offset, memory_of("st7735", offset)
        return True

    def _missing_lines(self, margins: dict[str, int]) -> set[str]:
        self._remote.show(self._board, pictures.edge_lines(self._memory, margins))
        return choose_any("On which sides of the dot is the line missing?", EDGES)

    def _find_controller(self) -> None:
        """Nothing can be read back, but an ILI9341 has the whole memory's size and is usually mirrored."""
        board = self._board
        if board.controller != "st7735":
            board.controller = "st7789"
        if (board.width, board.height) == MOST:
            is_mirrored = (board.madctl & _TURNING_BITS).bit_count() % 2
            board.controller = choose(
                "Which controller does the panel or its shop name?",
                ("st7789", "ili9341"),
                "ili9341" if is_mirrored else "st7789",
            )

    def _find_rate(self) -> None:
        board = self._board
        fastest = CONTROLLERS[board.controller].spi_mhz
        for board.spi_mhz in (fastest, *(mhz for mhz in _RATES_MHZ if mhz < fastest)):
            self._remote.show(board, pictures.restless_stripes(self._memory), board.spi_mhz)
            if confirm(f"At {board.spi_mhz} MHz, are these coloured stripes clean, with no speckles?"):
                return
        board.spi_mhz = SLOW_MHZ


def _ways_to_wire(dc: int, cs: int | None, reset: int | None) -> Iterator[tuple[int, int | None, int | None]]:
    """Yield DC, CS and reset as named, then mixed up, then as on a module that has no CS."""
    for order in permutations(pin for pin in (dc, cs, reset) if pin is not None):
        yield order[0], None if cs is None else order[1], None if reset is None else order[-1]
    if cs is not None and reset is not None:
        yield dc, None, reset
