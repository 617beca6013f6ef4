"""Presses keys at random in Boom's modes. Prints the most that the cursor allocated and sent, by step."""

import gc
import json

from firmware_rig import Board

from shortfuse.engine import modules
from shortfuse.engine.boom import solo
from shortfuse.engine.chance import mix
from shortfuse.engine.setup import Setup
from shortfuse.firmware import routes

board = Board()
board.boot()
console, panel = board.console, board.rig.panel
found = {}


def move_cursor(table, key):
    console.guard.release()  # whose footer is no part of the move
    console.step()
    console.buttons.push(console.buttons.names.index(key))
    gc.collect()
    gc.disable()
    before, received = gc.mem_alloc(), panel.bytes_received
    console.step()
    allocated, sent = gc.mem_alloc() - before, panel.bytes_received - received
    gc.enable()
    most = found.setdefault(str(table.controls.step), [0, 0])
    most[:] = max(most[0], allocated), max(most[1], sent)


def press_at_random(count):
    for number in range(count):
        board.wait(700)
        stage, chance = console.screens[0], mix(number, 7) % 9
        if chance < 4 and len(console.screens) == 1 and stage.table.active and not stage.script:
            move_cursor(stage.table, ("left", "right", "up", "down")[chance])
        else:
            board.press("a")


setup = Setup("boom", bytes((0, 1)), bytes((1, 0, 3)), 0)
setup.first = 0
setup.decks[1] = [bytes((9, 1, 8, 3, 0, 4, 7, 6))]
routes.to_new_match(console, setup)
board.wait(700)
board.press("left down down a")
board.wait(700)
move_cursor(console.screens[0].table, "up")
board.press("b")
press_at_random(50)
routes.to_new_match(console, solo.puzzle(bytes((3, 5, 7, 8, 10, 2)), bytes((1, 2, 3, 6, 7))))
press_at_random(25)
routes.to_mode(console, "boom", "time_attack")
board.wait(700)
board.press("a")
press_at_random(40)
board.wait(90_000)
found["last screen"] = board.screen_name()
console.go(lambda: modules.load("firmware.boom.time_attack").open_mode(console, 99))
board.wait(100)
found["best"] = console.screens[0].own[0][1]
print(json.dumps(found))
