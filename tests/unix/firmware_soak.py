"""Opens the games in turn, again and again, and prints what is live on the title screen after each."""

from firmware_rig import JOB, Board, routes

board = Board()
board.boot()
console = board.console
console.store.settings["still"] = 1
for number in range(JOB["count"]):
    game, seats, options = JOB["games"][number % len(JOB["games"])]
    board.start(game, seats, options, number)
    match = console.screens[0]
    while board.screen_name() == "match" and (JOB["whole"] or match.referee.history.count < 3):
        match.skip()
        match.host.since_move = 60_000
        board.step()
    match = None
    routes.to_title(console)
    board.settle()
    print(board.held(), board.rig.clock.ticks_ms())
assert not console.store.notices and not board.rig.panel.faults
