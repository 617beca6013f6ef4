"""A toy firmware that paints a bar for each intent, and a scripted run of it. The tests import it on CPython.

Arguments: a board.json and a file of keys.
"""

import sys

from shortfuse.hw.boards import read_board
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.display import Display
from shortfuse.sim.rig import Rig
from shortfuse.sim.script import parse_script, run_script

PALETTE = bytes(index * 73 % 256 for index in range(48))


class Painter:
    def __init__(self):
        self.intents = []
        self.times = []

    def main(self, system):
        display = Display(system)
        buttons = Buttons(system)
        display.start()
        display.set_palette(PALETTE)
        for top in range(0, display.height, display.rows):
            display.send(0, top, display.width, display.rows)
        display.set_backlight(100)
        while True:
            intent = buttons.poll()
            if intent:
                bar = (7 * len(self.intents) % display.width, 0, 7, 5 * intent)
                display.frame.fill_rect(bar[0], bar[1], bar[2], bar[3], intent)
                display.send(*bar)
                self.intents.append(intent)
                self.times.append(system.ticks_ms())
            system.idle(1000)


def outcome(board, text):
    rig, painter = Rig(board, "", ""), Painter()
    run_script(rig, painter.main, parse_script(text))
    return repr((painter.intents, painter.times, rig.clock.us, rig.panel.digest(), rig.panel.faults))


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        print(outcome(read_board(sys.argv[1]), file.read()))
