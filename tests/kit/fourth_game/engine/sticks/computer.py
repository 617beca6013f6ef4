from ..player import Player
from ..setup import EASY
from .rules import LEFT


class Computer(Player):
    def think(self, view, memory, level, seed):
        yield 1 if level == EASY else view[LEFT] % 4 or 1
