"""Fits a simulated board with parts that the computer has and the board may lack."""

import copy

from ..hw.boards import Board
from ..hw.wires import wires


def with_buzzer(board: Board) -> Board:
    """Return the board with a buzzer on a spare pin, if it has none: a computer has speakers."""
    if board.buzzer is not None:
        return board
    fitted = copy.copy(board)
    fitted.buzzer = min(set(range(30)) - set(wires(board)))
    return fitted
