"""Prints the bytes that each driver allocates in its everyday work. The argument is a board.json."""

import gc
import sys

from shortfuse.hw.boards import read_board
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.buzzer import Buzzer
from shortfuse.hw.display import Display
from shortfuse.sim.rig import Rig

rig = Rig(read_board(sys.argv[1]), "", "")
display, buttons, buzzer = Display(rig.system), Buttons(rig.system), Buzzer(rig.system)


def send():
    display.send(0, 0, 240, display.rows)
    display.send(13, 7, 41, 29)


def poll():
    presses = 0
    while rig.clock.us < rig.free_at_us:
        presses += buttons.poll() > 0
        rig.system.sleep_ms(1)
    assert presses > 3


def sound():
    buzzer.play(b"\x3c\x02\x00\x01\x48\x02")
    while buzzer.update():
        rig.system.sleep_ms(1)


def report(name, work):
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    work()
    print(name, gc.mem_alloc() - before)
    gc.enable()


for name in ("dma", "plain"):
    display.start(False, 62, name == "dma")
    report(name, send)
rig.hold("left")
rig.press("a")
for later in range(50):  # or the circuit's list of edges would shrink, and give memory back
    rig.set_key("b", later % 2, 10**9)
report("buttons", poll)
report("buzzer", sound)
