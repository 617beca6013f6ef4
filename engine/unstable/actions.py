"""Turns a whole action into its moves, and back."""

from .rules import PICK, SWAP


def play(card: int, seat: int = 0) -> bytes:
    """Play a card, and pass to a seat if it is dynamite. Card 0 takes the stack; SWAP ends a begun swap."""
    return bytes((card << 3 | seat,))


def swap(index: int, seat: int) -> bytes:
    """Send one of the mover's held stacks to a seat."""
    return bytes((PICK + index, SWAP << 3 | seat))


def card_of(moves: bytes) -> int:
    """Return the card played, or 0 for taking the stack."""
    return SWAP if moves[-1] >= PICK else moves[-1] >> 3


def recipient_of(moves: bytes) -> int:
    return moves[-1] & 7


def picked_of(moves: bytes) -> int:
    """Return the index of the held stack that these moves pick, or -1."""
    return moves[0] - PICK if moves[0] >= PICK else -1
