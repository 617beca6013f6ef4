"""A key's interrupt may land at the deepest point of any screen, and must leave a margin of stack.

Twins holds every chip test to that margin after each press. The walks here go where the stack is deepest:
into each screen and game for the first time, when modules import one another. `-rP` shows the figures.
"""

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import NORMAL, PERSON
from support.saves import Table
from support.twins import KEY_INTERRUPT_BYTES, STACK_MARGIN, Twins, prepare

pytestmark = pytest.mark.chip

# The items to choose in turn, from each menu. Add each new screen here.
FROM_THE_TITLE = ("title.statistics", "title.players", "title.settings")
FROM_THE_FIRST_GAMES_MENU = ("menu.ladder",)
FROM_THE_FIRST_GAMES_PAUSE = ("pause.log", "pause.seats")
# These cost the host a minute or more each, so they wait for --full.
FROM_EACH_GAMES_PAUSE = ("pause.hint", "pause.explain", "pause.rules")
FROM_EACH_GAMES_MENU = ("menu.new", "setup.rules", "setup.lesson")


def visit(twins, walk):
    """Choose these items, and back out to the table or to the menu that they began in."""
    home = twins.screen_name.replace("pause", "match")
    for item in walk.split():
        twins.choose(item)
    while twins.screen_name != home:
        if twins.screen_name == "question":  # whether to leave the lesson
            twins.agree()
        else:
            twins.press("b")


def open_games_menu(twins, game):
    if twins.screen_name == "game_menu" and twins.console.game == game:
        return
    while twins.screen_name not in ("title", "games"):
        twins.press("b")
    if twins.screen_name == "title":
        twins.choose("title.play")
    while twins.console.game != game:
        twins.press("right")
    twins.press("a")


def test_each_screen_and_game_leaves_room_for_a_keys_interrupt(uf2, tmp_path, full):
    from shortfuse.tools.lab.chip import stack

    store = prepare(tmp_path, still=True, **{f"offered.{game}": 1 for game in GAMES})
    for game in GAMES:
        Table(store, game, (PERSON, NORMAL), seed=7).play(2)
        store.close()
    twins = Twins(uf2, tmp_path, "waveshare-1.14")
    twins.least_stack_margin = -STACK_MARGIN  # so that the end can name every place that is too deep

    back = twins.chip.board.key_pins[twins.chip.board.keys.index("b")]  # which does nothing on the title
    costs = []
    for down in (True, False):
        costs.append(stack.cost_of_edge(twins.chip, back, down))
        twins.chip.run(40)
        twins.chip.run_until_waiting()
    print(f"a key's interrupt adds {max(costs)} B")
    assert KEY_INTERRUPT_BYTES // 2 < max(costs) <= KEY_INTERRUPT_BYTES

    for walk in FROM_THE_TITLE:
        visit(twins, walk)
    for game in GAMES:
        is_first = game == GAMES[0]
        for walk in FROM_THE_FIRST_GAMES_MENU * is_first + FROM_EACH_GAMES_MENU * full:
            open_games_menu(twins, game)
            visit(twins, walk)
        open_games_menu(twins, game)
        twins.choose("menu.continue")
        while twins.screen is not twins.match or twins.match.script:
            twins.press("a")
        for walk in FROM_THE_FIRST_GAMES_PAUSE * is_first + FROM_EACH_GAMES_PAUSE * full:
            twins.hold("b")
            visit(twins, walk)
        twins.hold("b")
        twins.press("up a")  # the last item leaves

    margins = sorted(twins.stack_margins)
    print(*(f"{margin} B spare {where}" for margin, where in margins[:10]), sep="\n")
    assert [each for each in margins if each[0] < STACK_MARGIN] == []
