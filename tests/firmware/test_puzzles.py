"""Puzzles, chosen and solved by keys."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.explosiv import view as board
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware.screens.puzzles.chooser import PUZZLE
from shortfuse.tools.assets import language_codes
from shortfuse.tools.gallery.puzzles import actions, best_action, solve, watch, wrong_action
from support.boom_keys import act
from support.explosiv_keys import make_move
from support.handheld import PANELS
from support.saves import files_in

WITH_PUZZLES = ("explosiv", "boom")
HARD = {"explosiv": 120, "boom": 80}  # each takes several turns


def begin(handheld, game, number):
    handheld.go("puzzle", game, number)
    handheld.press("a")
    return handheld.match


def make(handheld, moves):
    """Press the keys for an action, and watch what follows."""
    if handheld.console.game == "boom":
        act(handheld, moves)
    else:
        make_move(handheld, moves[0])
    watch(handheld)


def kept(handheld, game, player=1):
    """Return the numbers of the puzzles solved alone, and of those solved with help."""
    record = handheld.console.store.documents.progress(player, game).get("puzzles", {})
    sets = (int.from_bytes(bytes.fromhex(record.get(name, "")), "little") for name in ("solved", "helped"))
    return tuple([bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1] for bits in sets)


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_from_the_menu_to_a_star_and_on_to_the_next_after_a_power_cut(switch_on, game):
    handheld = switch_on("pico-display")
    handheld.go("game_menu", game)
    handheld.choose("menu.puzzles")
    handheld.press("a")
    assert "Puzzle 1, grade 1" in handheld.words()
    handheld.press("a")
    while handheld.screen_name == "attempt":
        make(handheld, best_action(handheld))
    assert "Solved!" in handheld.words()
    handheld.press("a")
    assert "Puzzle 2," in handheld.words()

    handheld = switch_on("pico-display", data=handheld.data)
    assert kept(handheld, game) == ([1], [])
    handheld.go("puzzle", game)
    handheld.settle()
    assert "1★" in handheld.words().split("\n")
    handheld.press("a")
    assert handheld.match.mode.index == 1


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_a_wrong_try_is_played_out_and_then_taken_back(switch_on, game):
    handheld = switch_on()
    attempt = begin(handheld, game, HARD[game])
    before = bytes(attempt.game.state)
    make(handheld, wrong_action(handheld))
    assert "out of reach" in handheld.words()
    count = attempt.referee.history.count
    handheld.press("a")
    watch(handheld)
    assert attempt.referee.history.count > count
    assert ("dead end" if game == "boom" else "That way you") in handheld.words()
    assert kept(handheld, game) == ([], [])
    handheld.press("a")
    assert attempt.game.state == before
    solve(handheld)
    assert kept(handheld, game) == ([HARD[game]], [])


def test_trying_again_keeps_the_moves_that_were_right(switch_on):
    handheld = switch_on()
    attempt = begin(handheld, "explosiv", 250)
    make(handheld, best_action(handheld))
    before = bytes(attempt.game.state)
    make(handheld, wrong_action(handheld))
    handheld.press("b")
    assert attempt.game.state == before
    assert attempt.referee.history.count == len(attempt.mode.puzzle.lead_up) + 2


def test_any_move_that_keeps_the_goal_is_accepted(switch_on):
    handheld = switch_on()
    attempt = begin(handheld, "explosiv", 250)
    while handheld.screen is attempt:
        sound = [moves for moves, is_sound in actions(handheld) if is_sound]
        make(handheld, max(sound, key=lambda moves: moves != best_action(handheld)))
    assert bytes(attempt.referee.moves()) != attempt.mode.puzzle.lead_up + attempt.mode.puzzle.solution
    assert "Solved!" in handheld.words()


def test_the_next_round_is_never_dealt_on_the_table(switch_on):
    handheld = switch_on()
    attempt = begin(handheld, "explosiv", 1)
    make(handheld, wrong_action(handheld))
    handheld.console.suspend()
    assert attempt.game.state[board.ROUND] == 2
    assert attempt.table.view[board.ROUND] == 1


@pytest.mark.parametrize("game", WITH_PUZZLES)
@pytest.mark.parametrize("help_key", ["pause.hint", "puzzle.solution"])
def test_help_earns_no_star_until_the_puzzle_is_solved_alone(switch_on, game, help_key):
    handheld = switch_on()
    attempt = begin(handheld, game, HARD[game])
    handheld.hold("b")
    handheld.choose(help_key)
    watch(handheld)
    handheld.press("a")
    if help_key == "pause.hint":
        best, count = best_action(handheld), attempt.referee.history.count
        while attempt.referee.history.count == count:
            handheld.press("a")
        assert bytes(attempt.referee.moves())[count:].startswith(best)
        watch(handheld)
    solve(handheld)
    assert "with help" in handheld.words()
    assert kept(handheld, game) == ([], [HARD[game]])
    begin(handheld, game, HARD[game])
    solve(handheld)
    assert kept(handheld, game)[0] == [HARD[game]]


def test_progress_is_each_players_own_and_no_game_is_touched(switch_on):
    handheld = switch_on()
    handheld.start(Setup("boom", bytes((PERSON, EASY)), games.default_options("boom"), 1))
    handheld.console.change_setting("players", [[1, "ANA", 0], [4, "BO", 1]])
    handheld.console.change_setting("player", 4)
    begin(handheld, "boom", 3)
    playing = files_in(handheld.data / "playing")
    solve(handheld)
    assert (kept(handheld, "boom", 4), kept(handheld, "boom", 1)) == (([3], []), ([], []))
    assert files_in(handheld.data / "playing") == playing
    assert handheld.console.store.saves.in_progress() == ["boom"]


def test_the_last_puzzle_leads_back_to_the_list(switch_on):
    handheld = switch_on()
    handheld.console.store.documents.keep_progress(1, "boom", "puzzles", {"solved": "fe" + "ff" * 14})
    begin(handheld, "boom", 1)
    solve(handheld)
    assert "Every puzzle solved!" in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "chooser"


@pytest.mark.parametrize(
    ("game", "number", "screen"),
    [
        ("boom", 0, "chooser"),
        ("boom", -1, "chooser"),
        ("boom", 9999, "chooser"),
        ("unstable", 1, "game_menu"),
    ],
)
def test_a_number_that_is_no_puzzle(switch_on, game, number, screen):
    handheld = switch_on()
    handheld.go("puzzle", game, number)
    assert handheld.screen_name == screen


def test_the_goal_and_the_theme_stay_in_view(switch_on):
    handheld = switch_on("pico-display")
    attempt = begin(handheld, "explosiv", 1)
    handheld.press("right")
    assert f"End this round {attempt.mode.puzzle.target} ahead." in handheld.words()
    handheld.wait(5200)
    handheld.check()
    assert "Outbidding" in handheld.words()
    handheld.press("right")
    assert "Choose" in handheld.words()


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize(("game", "board"), [(game, board) for game in WITH_PUZZLES for board in PANELS[:2]])
def test_every_theme_fits_the_chooser_and_the_briefing(switch_on, game, board, language):
    handheld = switch_on(board, language=language)
    handheld.go("puzzle", game)
    handheld.settle()
    catalogue = handheld.screen.catalogue
    by_target = sorted(range(catalogue.count), key=catalogue.targets.__getitem__)
    examples = {catalogue.themes[index]: index for index in by_target}.values()
    for index in examples:
        catalogue.choose(index)
        assert not handheld.audit().faults
    for index in examples:
        handheld.go("puzzle", game, index + 1)
        assert not handheld.audit().faults


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_four_buttons_reach_every_puzzle_in_a_few_presses(switch_on, game):
    handheld = switch_on("pico-display")
    handheld.go("puzzle", game)
    handheld.settle()
    chooser, catalogue = handheld.screen, handheld.screen.catalogue
    reached = set()

    def round_of(values):
        """Step right until the same value comes again."""
        seen = []
        while values[catalogue.chosen] not in seen:
            seen.append(values[catalogue.chosen])
            yield
            handheld.press("right")
        assert len(seen) // 2 <= 7  # steps to the farthest, the shorter way round

    handheld.press("b b")
    for _ in round_of(catalogue.grades):
        handheld.press("a")
        for _ in round_of(catalogue.themes):
            handheld.press("a")
            assert chooser.band == PUZZLE
            for _ in round_of(range(catalogue.count)):
                reached.add(catalogue.chosen)
                handheld.checking = len(reached) < 16
            handheld.press("b")
        handheld.press("b")
    assert len(reached) == catalogue.count
    handheld.press("b")
    assert handheld.screen_name == "game_menu"


@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_a_pause_keeps_a_half_chosen_move_and_the_settings_lead_back_to_the_table(switch_on, game):
    handheld = switch_on("pico-display")
    begin(handheld, game, HARD[game])
    fresh = handheld.image()
    handheld.press("y")
    moved = handheld.image()
    assert moved != fresh
    handheld.hold("b")
    handheld.press("b")
    assert handheld.image() == moved

    handheld.hold("b")
    handheld.choose("pause.settings")
    handheld.press("b")
    assert "pause.hint" in [item.key for item in handheld.screen.items]
    handheld.press("b")
    assert handheld.image() == fresh
