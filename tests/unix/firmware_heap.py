"""Visits all that a game can load, at its fullest table, and prints the most that was ever live."""

import json

from firmware_rig import JOB, Board, routes

board = Board()
board.weighing = True
board.boot()
board.start(*JOB["table"])
board.settle()
for item in ("hint", "log", "rules", "seats", "settings"):
    board.pause()
    if board.choose("pause." + item):
        board.settle()
        board.press("up " * 12 * (item == "log") + "b")
    if board.screen_name() == "pause":
        board.press("b")
assert board.screen_name() == "match", board.screen_name()

match = board.console.screens[0]
match.mode.reseat(match.seats[1:2] + match.seats[1:])
until = match.referee.history.count + 2 * len(match.seats)
while match.referee.history.count < until and board.screen_name() == "match":
    board.wait(100)

board.weighing = False
for seat in range(len(match.seats)):
    match.seats[seat] = 1
while board.screen_name() == "match":
    match.skip()
    match.host.since_move = 60_000
    board.step()
board.weighing = True
board.settle()
match = None
routes.to_lesson(board.console, JOB["table"][0])
board.settle()
print(json.dumps({"peak": board.peak, "at": board.peak_at}))
