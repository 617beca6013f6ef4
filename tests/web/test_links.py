"""Links to deals and puzzles, and the puzzle of the day."""

from itertools import groupby
from urllib.parse import quote

import pytest

from shortfuse.engine import games
from shortfuse.firmware import routes
from support.browser import DESKTOP, Simulator, saved_game

WITH_PUZZLES = [game for game in games.GAMES if games.facts(game).has_puzzles]
CLIPBOARD = ["clipboard-read", "clipboard-write"]
THIRD_OF_JANUARY = """Date = class extends Date {
    constructor(...values) { super(...(values.length ? values : [2027, 0, 3, 12])) }
}"""
DAYS = """async (count) => {
    const folder = document.querySelector("script").src;
    const { puzzleOfTheDay } = await import(new URL("links.js", folder));
    const at = (day, hour) => puzzleOfTheDay(new Date(2027, 0, day, hour));
    return Array.from({ length: count }, (_, day) => [at(day, 0), at(day, 23)]);
}"""


def go(simulator, route, *arguments, **keywords):
    route(simulator.console, *arguments, **keywords)
    simulator.wait(1)
    simulator.settle()


def with_last_set_up(folder, game, seats, options):
    simulator = Simulator(folder)
    simulator.console.change_setting(f"setup.{game}", [seats, options])
    return simulator.saves()


def copied(tab, button):
    tab.page.click(button)
    tab.page.locator("#notice-menu").wait_for()
    return tab.page.evaluate("navigator.clipboard.readText()")


def test_a_link_with_no_seats_is_the_same_for_everyone_and_is_followed_only_once(visit, tmp_path):
    saves = with_last_set_up(tmp_path / "first", "boom", [0, 1, 1, 1, 1], [2, 1, 2])
    tab, simulator = visit("?game=Boom&deal=42", saves=saves), Simulator(tmp_path / "second", saves)
    go(simulator, routes.to_setup, "boom", 42, bytes([0, 2, 2]), games.default_options("boom"))
    assert tab.shows(simulator)
    assert "42" in simulator.words()
    assert tab.page.url == tab.url


def test_friends_get_the_same_cards_from_the_menus_link(visit, tmp_path):
    mine = with_last_set_up(tmp_path / "mine", "boom", [0, 1], [2, 1, 2])
    tab = visit(device=DESKTOP, saves=mine, permissions=CLIPBOARD)
    tab.open_menu()
    tab.page.select_option("#deal-game", "boom")
    tab.page.fill("#deal-number", "1234")
    link = copied(tab, "#copy-link")
    assert link == f"{tab.url}?game=boom&deal=1234&seats=0-1&options=2-1-2"
    tab.page.press("#deal-number", "Enter")
    tab.page.locator("body > #notices").wait_for(state="attached")
    tab.settle()

    theirs = with_last_set_up(tmp_path / "theirs", "boom", [0, 4, 4, 4], [3, 0, 3])
    friend = visit(url=tab.url, query=link.removeprefix(tab.url), device=DESKTOP, saves=theirs)
    positions = []
    for number, each in enumerate((tab, friend)):
        each.press("a a")  # past the briefing
        each.set_hidden(True)
        simulator = Simulator(tmp_path / str(number), each.saves())
        simulator.press("a")
        assert list(simulator.match.seats) == [0, 1]
        positions.append(simulator.position())
    assert positions[0] == positions[1]


def test_a_link_may_name_just_a_game(visit, tmp_path):
    tab, simulator = visit("?game=boom", device=DESKTOP), Simulator(tmp_path)
    go(simulator, routes.to_game_menu, "boom")
    assert tab.shows(simulator)
    assert not tab.notices()


def test_a_wrong_link_is_quoted_as_text_and_changes_nothing(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "explosiv")
    tab, simulator = visit(device=DESKTOP, saves=saves), Simulator(tmp_path / "second", saves)
    markup = "<img src=x>{1}"
    for query, said in (
        (f"game={quote(markup)}&deal=1", f"a game that is not here: {markup}"),
        ("game=explosiv&deal=-1", "this link has: -1"),
        ("game=explosiv&deal=" + "9" * 2000, "this link has: " + "9" * 60 + "…"),
        ("deal=4", "names no game"),
        ("game=explosiv&deal=1&seats=0", "that the game does not: 0"),
        ("game=explosiv&deal=1&seats=0-9", "that the game does not: 0-9"),
        ("game=explosiv&deal=1&options=0-0-0", "that the game does not: 0-0-0"),
        ("puzzle=explosiv-0", "a puzzle that is not here: explosiv-0"),
        ("puzzle=explosiv-99999", "a puzzle that is not here: explosiv-99999"),
    ):
        tab.open(f"?{query}")
        assert said in tab.notices()
        assert tab.shows(simulator)
        assert tab.saves() == saves


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_a_link_names_a_puzzle_and_the_menu_copies_it(visit, tmp_path, game):
    tab, simulator = visit(f"?puzzle={game}-17", device=DESKTOP, permissions=CLIPBOARD), Simulator(tmp_path)
    go(simulator, routes.to_puzzle, game, 17, is_visit=True)
    assert tab.shows(simulator)
    tab.open_menu()
    assert copied(tab, "#copy-puzzle") == f"{tab.url}?puzzle={game}-17"


def test_each_day_has_a_puzzle_of_its_own_and_no_grade_lingers(visit, tmp_path):
    tab, simulator = visit(timezone_id="Pacific/Auckland", before=THIRD_OF_JANUARY), Simulator(tmp_path)
    days = tab.page.evaluate(DAYS, 240)
    assert all(morning == night for morning, night in days)
    assert len({(puzzle["game"], puzzle["number"]) for puzzle, _ in days}) == len(days)
    for game in WITH_PUZZLES:
        simulator.console.load_theme(game)
        rows = [
            simulator.console.pack.row("puzzles", day["number"] - 1) for day, _ in days if day["game"] == game
        ]
        grades = [games.part(game, "puzzles").Puzzle(row).grade for row in rows]
        assert max(len(list(run)) for _, run in groupby(grades)) <= 3
    tab.page.get_by_role("button", name="Puzzle of the day").tap()
    tab.settle()
    today = days[3][0]
    go(simulator, routes.to_puzzle, today["game"], today["number"], is_visit=True)
    assert tab.shows(simulator)


def test_the_daily_puzzle_asks_before_it_ends_a_time_attack(visit, tmp_path):
    tab, simulator = visit("?game=boom", device=DESKTOP), Simulator(tmp_path)
    go(simulator, routes.to_game_menu, "boom")
    start = len(simulator.keys)
    simulator.choose(next(item.key for item in simulator.screen.items if "mode" in item.key))
    while not simulator.console.has_unsaved_play():
        simulator.pause_taps()
        simulator.press("a")
    for key in simulator.keys[start:]:
        if not key.startswith("wait"):
            tab.type(key)
        tab.pass_time(800)
    with tab.page.expect_event("dialog", lambda question: question.dismiss() or True):
        tab.page.evaluate("queueMicrotask(() => daily.click())")
    with tab.page.expect_event("dialog", lambda question: question.accept() or True):
        tab.page.evaluate("queueMicrotask(() => daily.click())")
    tab.settle()
    tab.open_menu()
    assert "open puzzle" in tab.page.inner_text("#copy-puzzle")
