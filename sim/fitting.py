"""Fits a simulated board with parts that the computer has and the board may lack."""

import copy

from ..hw.boards import Board


def with_buzzer(board: Board) -> Board:
    """Return the board with a buzzer on a spare pin, if it has none: a computer has speakers."""
    if board.buzzer is not None:
        return board
    used = {board.sck, board.mosi, board.cs, board.dc, board.reset, board.backlight, board.battery}
    fitted = copy.copy(board)
    fitted.buzzer = min(set(range(30)) - used - set(board.key_pins) - set(board.led or ()))
    return fitted
