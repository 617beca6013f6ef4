"""A key's interrupt may land at the deepest point of any screen, and must leave a margin of stack.

Twins holds every chip test to that margin after each press. The walks here go where the stack is deepest:
into each screen and game for the first time, when modules import one another. `-rP` shows the figures.
"""

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import NORMAL, PERSON
from support.saves import Table
from support.twins import KEY_INTERRUPT_BYTES, Twins, prepare

pytestmark = pytest.mark.chip

#: The items to choose in turn, from the title and from a game's pause menu. Add each new screen here.
FROM_THE_TITLE = ("title.statistics", "title.settings selftest.title")
FROM_THE_PAUSE_MENU = ("pause.hint", "pause.explain", "pause.log", "pause.rules", "pause.seats")


def visit(twins, walk, home):
    """Choose these items, and come back."""
    for item in walk.split():
        twins.choose(item)
    if twins.screen_name == "selftest":
        twins.hold("b", 1200)
    while twins.screen_name != home:
        twins.press("b")


def report(twins):
    for depth, where in sorted(twins.stack_depths, reverse=True)[:6]:
        print(f"{depth} B {where}")


def test_the_menus_and_a_keys_interrupt(uf2, tmp_path):
    from shortfuse.tools.chip import stack

    prepare(tmp_path, still=True)
    twins = Twins(uf2, tmp_path, "waveshare-1.14")
    for walk in FROM_THE_TITLE:
        visit(twins, walk, "title")
    report(twins)
    chip, costs = twins.chip, []
    for down in (True, False):
        costs.append(stack.cost_of_edge(chip, chip.board.key_pins[0], down))
        chip.run(40)
        chip.run_until_waiting()
    print(f"a key's interrupt adds {max(costs)} B")
    assert KEY_INTERRUPT_BYTES // 2 < max(costs) <= KEY_INTERRUPT_BYTES


@pytest.mark.parametrize("game", GAMES)
def test_a_games_lesson_a_saved_game_and_its_pause_menu(uf2, tmp_path, game):
    Table(prepare(tmp_path, still=True), game, (PERSON, NORMAL), seed=7).play(2)
    twins = Twins(uf2, tmp_path, "waveshare-1.14")
    twins.choose("title.continue")
    while twins.screen is not twins.match or twins.match.script:
        twins.press("a")
    # Only the first brings in code of the game's own.
    for walk in FROM_THE_PAUSE_MENU if game == GAMES[0] else FROM_THE_PAUSE_MENU[:1]:
        twins.hold("b")
        visit(twins, walk, "match")
    twins.hold("b")
    twins.choose("pause.quit")
    twins.choose("title.play")
    twins.press("right " * GAMES.index(game) + "a a")
    assert type(twins.match).__name__ == "Lesson"
    report(twins)
