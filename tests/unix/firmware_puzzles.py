"""Walks through a game's puzzles and a review. Prints the heap's peak, and what cursor moves allocate."""

import gc
import json
import sys

from firmware_rig import JOB, Board, routes

board = Board()
board.boot()
console = board.console
game = JOB["table"][0]
found = {"allocated": {}, "heap": {}, "together": False}


def look():
    name = board.screen_name()
    found["heap"][name] = max(found["heap"].get(name, 0), board.held())
    code = (f"shortfuse.firmware.{game}.table", f"shortfuse.engine.{game}.judge")
    found["together"] |= all(name in sys.modules for name in code)


def press(keys):
    for key in keys.split():
        board.press(key)
        board.settle()
        board.wait(700)
        look()


def press_until(name):
    while board.screen_name() != name:
        press("a")


def move_cursor(name):
    board.wait(1500)
    index = console.buttons.names.index("right")
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    for _ in range(8):
        console.buttons.push(index)
        for _ in range(3):
            console.step()
    allocated = gc.mem_alloc() - before
    gc.enable()
    found["allocated"][name] = allocated


if JOB["puzzle"]:
    routes.to_puzzle(console, game)
    board.settle()
    for band in ("puzzle", "theme", "grade"):
        move_cursor(band)
        press("up")
    routes.to_puzzle(console, game, JOB["puzzle"])
    board.settle()
    look()
    press("a")
    move_cursor("attempt")
    board.wait(9000)
    attempt = console.screens[0]
    attempt.choose(bytes(JOB["wrong"]))
    board.settle()
    look()
    press("a")
    press_until("card" if attempt.game.players > 1 else "remark")
    press("b")
    board.choose("pause.hint")
    board.settle()
    look()
    del attempt
    routes.to_puzzle(console, game, 1)
    board.settle()
    press("a")
    console.screens[0].choose(console.screens[0].mode.puzzle.solution[: JOB["first"]])
    board.settle()
    press_until("success")

board.start(*JOB["table"])
board.settle()
routes.to_past_games(console, game)
board.settle()
look()
board.press("a")
while console.busy:
    board.wait(500)
    look()
move_cursor("overview")
while console.screens[0].study.cursor:
    press("right")
press("a")
press_until("question")
press("b right right left down up b")
print(json.dumps(found))
