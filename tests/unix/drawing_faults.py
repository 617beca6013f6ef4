"""Draws a faulty screen, and prints what the crash screen would be given."""

import json

from firmware_rig import JOB, Board

drawn = 0


def allocates():
    return [drawn] * 100


def divides():
    return 1 // (drawn - drawn)


class Faulty:
    def draw(self, canvas):
        global drawn
        drawn += 1
        FAULT()


FAULT = {"allocates": allocates, "divides": divides}[JOB["fault"]]
board = Board()
board.boot()
board.console.canvas.mark(0, 0, 10, 10)
try:
    board.console.canvas.flush(Faulty())
except (MemoryError, ZeroDivisionError) as error:
    print(json.dumps({"trace": board.rig.system.describe(error), "count": f"drawn {drawn} time"}))
