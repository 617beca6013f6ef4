"""Presses keys at random, with a guide so that they get somewhere. Prints how often each screen came up.

In a menu the guide heads for the item that has been chosen least. At a table it sometimes puts the cursor on
a legal move, and if the job is hasty it also skips to the last moves of a game.
"""

import gc
import json
import random

from firmware_rig import JOB, Board, routes

# With the simulator's names, this port's table of names outgrows a chip's. So grow it now.
for spare in range(900):
    hasattr(random, f"spare{spare}")
random.seed(JOB["seed"])
board = Board()
# As a board's loader does, or the old screens that the guide holds on to would splinter the whole heap.
gc.threshold(JOB["heap"] // 3)
board.boot()
if not JOB["pixels"]:  # all is still drawn, but the model of the panel takes most of the time
    board.console.display.send = lambda x, y, width, height, goes_on: None
EAGERLY = ("title.play", "setup.start", "pause.resume", "player.leaders", "menu.puzzles")
met, chosen = {}, {}
presses, latest = 0, None


def press(key):
    global presses, latest
    presses += 1
    if key == "menu":
        board.pause()
    else:
        board.press(key)
    if board.console.screens[-1] is not latest:
        latest = board.console.screens[-1]
        met[board.screen_name()] = met.get(board.screen_name(), 0) + 1


def choose_least_chosen(menu):
    def name(item):
        return (
            board.screen_name(),
            item.key,
            min(item.number, 1),
            board.console.game * item.key.startswith("m"),
        )

    item = min(menu.items, key=lambda item: chosen.get(name(item), 0) + random.random())
    # Some lie on the way to much else.
    chosen[name(item)] = chosen.get(name(item), 0) + (0.3 if item.key in EAGERLY else 1)
    for _ in menu.items:
        if board.console.screens[-1] is menu and menu.items[menu.cursor] is not item:
            press("down")
    press("a")


def any_action(game):
    """Return the moves of a legal action, tried on a copy."""
    copy, legal, moves = type(game)(game.setup), bytearray(64), b""
    copy.state[:] = game.state
    while not moves or copy.midway():
        moves += bytes((legal[random.randrange(copy.legal_moves(legal))],))
        copy.play(moves[-1])
    return moves


def make_a_move(stage):
    count = stage.referee.history.count
    steps = stage.mode.plan if board.screen_name() == "lesson" else None
    stage.table.advise(steps.STEPS[stage.mode.step] if steps else any_action(stage.game))
    board.wait(700)
    for _ in range(10):
        if board.console.screens[-1] is stage and stage.referee.history.count == count:
            press("a")


def skip_to_the_end(stage):
    while not stage.referee.is_over():
        stage.referee.play(any_action(stage.game))
    stage.lay_table(stage.referee)


def act(screen):
    luck = random.random()
    if hasattr(screen, "items") and luck < 0.8:
        choose_least_chosen(screen)
    elif board.screen_name() == "selftest" and luck < 0.1:  # only a long hold leaves it
        board.rig.press("b", 1200)
        board.rig.run(board.step)
    elif hasattr(screen, "referee") and screen.is_choosing() and luck < 0.8:
        if JOB["hasty"] and luck < 0.15:
            press("menu")
        elif JOB["hasty"] and luck < 0.3 and board.screen_name() == "match":
            skip_to_the_end(screen)
        elif board.screen_name() != "lesson" or screen.mode.is_coached():
            make_a_move(screen)
    else:
        key = random.choice(JOB["keys"])
        is_at_table = hasattr(screen, "referee")
        if key == "b" and is_at_table and not JOB["hasty"] and random.randrange(8):
            key = "a"  # or few games would be played out
        press(
            "menu"
            if key == "b" and not random.randrange(8)
            else "b"
            if luck > 0.9 and not is_at_table
            else key
        )
    if not random.randrange(4):
        board.wait(random.choice((50, 700, 1500)))


def start_somewhere():
    """Jump to a menu or a table, as few random walks get that far from the title."""
    game, seats, options = random.choice(JOB["tables"])
    if random.randrange(3):
        place = random.randrange(4)
        routes.to_game_menu(board.console, game) if place else routes.to_title(board.console)
        board.step()
    else:
        board.start(game, seats, options, random.getrandbits(20))


board.console.store.settings.setdefault("players", [[1, "Dad", 0], [2, "Mum", 1], [3, "Al", 2]])
while presses < JOB["presses"] and not all(name in met for name in JOB.get("until", ["never"])):
    start_somewhere()
    until = presses + (30 if JOB["hasty"] else random.choice((50, 200, 2000)))
    while presses < min(until, JOB["presses"]):
        act(board.console.screens[-1])

# As a lost player would: back, the pause menu's last item, and yes when asked about leaving.
for _ in range(30 * JOB["leave"]):
    if board.screen_name() == "pause":
        board.choose(board.console.screens[-1].items[-1].key)
    elif board.screen_name() == "question":
        board.press("right a")
    elif board.screen_name() != "title":
        board.rig.press("b", 1200)
        board.rig.run(board.step)
assert not JOB["leave"] or board.screen_name() == "title", "trapped in " + board.screen_name()
assert not board.rig.panel.faults, board.rig.panel.faults
print(json.dumps(met))
