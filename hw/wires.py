"""What is on each of a board's pins. For the desktop: a device has no need of it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .boards import Board


def wires(board: "Board") -> "dict[int, str]":
    """Return the use of each GPIO that has one, such as "panel SCK" or "key A"."""
    uses = [
        (board.sck, "panel SCK"),
        (board.mosi, "panel MOSI"),
        (board.cs, "panel CS"),
        (board.dc, "panel DC"),
    ]
    uses += ((board.reset, "panel reset"), (board.backlight, "backlight"), (board.power, "panel power"))
    uses += zip(board.key_pins, ["key " + (key.upper() if len(key) == 1 else key) for key in board.keys])
    if board.stick:
        uses += ((board.key_pins[0], "stick Y"), (board.key_pins[2], "stick X"))
    uses += ((board.buzzer, "buzzer"), (board.battery, "battery"))
    uses += zip(board.led or (), ("LED red", "LED green", "LED blue"))
    uses += zip(board.cable or (), ("cable TX", "cable RX"))
    return {pin: use for pin, use in uses if pin is not None}
