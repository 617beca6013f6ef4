"""Links to deals and puzzles, and the puzzle of the day."""

from urllib.parse import quote

import pytest

from shortfuse.engine import games
from shortfuse.firmware import routes
from support.browser import DESKTOP, Simulator, saved_game

WITH_PUZZLES = [game for game in games.GAMES if games.facts(game).has_puzzles]
THIRD_OF_JANUARY = """Date = class extends Date {
    constructor(...values) { super(...(values.length ? values : [2027, 0, 3, 12])) }
}"""
DAYS = """async (count) => {
    const folder = document.querySelector("script").src;
    const { puzzleOfTheDay } = await import(new URL("links.js", folder));
    const at = (day, hour) => puzzleOfTheDay(new Date(2027, 0, day, hour));
    return Array.from({ length: count }, (_, day) => [at(day, 0), at(day, 23)]);
}"""


def go(simulator, route, game, number):
    route(simulator.console, game, number)
    simulator.wait(1)
    simulator.settle()


def test_a_link_names_a_deal_and_is_followed_only_once(visit, tmp_path):
    tab, simulator = visit("?game=Unstable&deal=42"), Simulator(tmp_path)
    go(simulator, routes.to_setup, "unstable", 42)
    assert tab.shows(simulator)
    assert tab.page.url == tab.url


def test_the_menu_plays_a_deal_and_copies_its_link(visit, tmp_path):
    tab, simulator = (
        visit(device=DESKTOP, permissions=["clipboard-read", "clipboard-write"]),
        Simulator(tmp_path),
    )
    tab.open_menu()
    tab.page.select_option("#deal-game", "boom")
    tab.page.fill("#deal-number", "1234")
    tab.page.click("#copy-link")
    tab.page.locator("#notice-menu").wait_for()
    assert tab.page.evaluate("navigator.clipboard.readText()") == f"{tab.url}?game=boom&deal=1234"
    tab.page.press("#deal-number", "Enter")
    tab.page.locator("body > #notices").wait_for(state="attached")
    tab.settle()
    go(simulator, routes.to_setup, "boom", 1234)
    assert tab.shows(simulator)
    tab.press("a")
    simulator.press_and_settle("a")
    assert tab.shows(simulator), "Enter is the A key again"


def test_a_wrong_link_is_quoted_as_text_and_changes_nothing(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "explosiv")
    tab, simulator = visit(device=DESKTOP, saves=saves), Simulator(tmp_path / "second", saves)
    markup = "<img src=x>{1}"
    for query, said in (
        (f"game={quote(markup)}&deal=1", f"a game that is not here: {markup}"),
        ("game=explosiv&deal=-1", "this link has: -1"),
        ("game=explosiv&deal=" + "9" * 2000, "this link has: " + "9" * 60 + "…"),
        ("puzzle=explosiv-0", "a puzzle that is not here: explosiv-0"),
        ("puzzle=explosiv-99999", "a puzzle that is not here: explosiv-99999"),
    ):
        tab.open(f"?{query}")
        assert said in tab.notices()
        assert tab.shows(simulator)
        assert tab.saves() == saves


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_a_link_names_a_puzzle(visit, tmp_path, game):
    tab, simulator = visit(f"?puzzle={game}-17", device=DESKTOP), Simulator(tmp_path)
    go(simulator, routes.to_puzzle, game, 17)
    assert tab.shows(simulator)


def test_each_day_has_a_puzzle_of_its_own(visit, tmp_path):
    tab, simulator = (
        visit(timezone_id="Pacific/Auckland", before=THIRD_OF_JANUARY),
        Simulator(tmp_path),
    )
    days = tab.page.evaluate(DAYS, 30)
    assert all(morning == night for morning, night in days)
    assert len({(puzzle["game"], puzzle["number"]) for puzzle, _ in days}) == len(days)
    assert {puzzle["game"] for puzzle, _ in days} == set(WITH_PUZZLES)
    tab.page.get_by_role("button", name="Puzzle of the day").tap()
    tab.settle()
    today = days[3][0]
    go(simulator, routes.to_puzzle, today["game"], today["number"])
    assert tab.shows(simulator)
