"""Prints what resting and moving the cursor allocate, and the most bytes that a move sends, by screen."""

import gc
import json

from firmware_rig import JOB, Board, routes

board = Board()
board.boot()
found = {}


def measure(name, key, presses):
    board.settle()
    board.wait(1500)  # past the save and the collection that follow a move or a new screen, once
    console, panel = board.console, board.rig.panel
    index = console.buttons.names.index(key)
    allocated = 0
    sent = []
    for press in range(presses + 1):
        gc.collect()
        gc.disable()
        before, received = gc.mem_alloc(), panel.bytes_received
        if press:
            console.buttons.push(index)
        for _ in range(3):
            console.step()
        allocated += gc.mem_alloc() - before
        gc.enable()
        sent.append(panel.bytes_received - received)
    found[name] = {"allocated": allocated, "at rest": sent[0], "most sent": max(sent)}


if "table" in JOB:
    board.start(*JOB["table"])
    measure("table", "right", 10)
    board.press("a")
    measure("second step", "down", 8)
else:
    measure("title", "down", 4)
    routes.to_setup(board.console, "explosiv")
    measure("set-up", "down", 5)
print(json.dumps(found))
