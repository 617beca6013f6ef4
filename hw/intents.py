"""What a press asks for. Screens see these, never keys."""

from ..engine.native import const

PREVIOUS = const(1)
NEXT = const(2)
UP = const(3)
DOWN = const(4)
CONFIRM = const(5)
BACK = const(6)
MENU = const(7)
HINT = const(8)
