"""Ends a game, sees its medals and then the shelf and the ladder, and prints what was shown."""

import json

from firmware_rig import JOB, Board, Setup, routes

game, seats, options, seed = JOB["table"]
board = Board()
board.boot()
console = board.console
console.change_setting("still", 1)
setup = Setup(game, bytes(seats), bytes(options), seed)
routes.to_new_match(console, setup, "", {"players": [0, 1, 0, 0][: len(seats)]}, bytes(JOB["moves"]))
board.step()
shown = []
while console.busy:
    board.step()
    if board.screen_name() == "moment" and console.screens[-1].medal not in shown:
        shown.append(console.screens[-1].medal)

routes.to_game_menu(console, game)
board.settle()
assert board.choose("menu.medals")
board.settle()
board.press("left right")
shelf = console.screens[-1].earned
routes.to_ladder(console, game)
board.settle()
print(json.dumps({"shown": shown, "shelf": shelf}))
