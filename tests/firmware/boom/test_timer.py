"""The countdown."""

import pytest
from PIL import ImageChops

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import EASY, EXPERT
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.tools.gallery.boom import choose, route
from support.boom_keys import deal, shown, wait_for
from support.handheld import PANELS

BOX = "1 2 3 4 5 6 1 2 3"
ONE_TIMER = rules.START + 4
STEP_MS = 130  # two steps of the clock: one to see that it has run out, and the rest after it


def start_clock(handheld, box=BOX, hand="timer +1 wild", cards=("timer",)):
    table = deal(handheld, box, hand, others=(EASY,))
    choose(handheld, *cards, BUTTON)
    wait_for(handheld, lambda: table.scene.fuse and table.scene.fuse.burning)
    return table


def time_left(handheld):
    return wait_for(handheld, lambda: handheld.match.table.note == "time-up", 200_000)


@pytest.mark.parametrize(
    ("cards", "stretch", "seconds"),
    [(["timer"], 1, 10), (["timer"], 2, 20), (["timer", "wild"], 1, 15), (["timer", "timer", "wild"], 3, 75)],
)
def test_it_lasts_as_long_as_its_cards_and_the_setting_say_and_never_dims(switch_on, cards, stretch, seconds):
    handheld = switch_on()
    handheld.console.store.settings["timer"] = stretch
    table = start_clock(handheld, hand="timer timer wild", cards=cards)
    assert table.scene.fuse.seconds == seconds
    assert abs(time_left(handheld) - 1000 * seconds) <= STEP_MS
    assert handheld.console.power.idle_ms == 0
    wait_for(handheld, lambda: handheld.match.game.to_move() == 1, 2000)


def test_the_speed_setting_leaves_the_clock_alone(switch_on):
    handheld = switch_on()
    handheld.console.store.settings["speed"] = 2
    start_clock(handheld)
    assert abs(time_left(handheld) - 10_000) <= STEP_MS


def test_the_cards_for_it_can_be_taken_back(switch_on):
    handheld = switch_on()
    table = deal(handheld, BOX, "timer +1 wild")
    choose(handheld, "timer", "wild")
    assert "15 seconds" in handheld.words()
    choose(handheld, "+1")
    assert "Only timers and wilds" in handheld.words()
    handheld.press("b b")
    assert (handheld.match.referee.history.count, sum(table.scene.counts), table.controls.reach & 1) == (
        0,
        3,
        1,
    )


def test_the_fuse_burns_down_and_all_of_it_is_redrawn(switch_on):
    handheld = switch_on()
    table = start_clock(handheld)
    lengths = []
    for _ in range(9):
        handheld.wait(1000)
        handheld.check()
        lengths.append(table.scene.fuse.length)
    assert lengths == sorted(set(lengths), reverse=True)


def test_pausing_stops_the_clock_and_hides_the_cards(switch_on):
    pictures = set()
    for box in (BOX, "9 8 7 4 5 6 9 2 3"):
        handheld = switch_on()
        table = start_clock(handheld, box)
        choose(handheld, 0, 1, 2)
        handheld.press("b")
        left = table.scene.fuse.left_ms
        pictures.add(handheld.rig.panel.digest())
        assert not {"pause.hint", "pause.undo", "pause.log"} & {item.key for item in handheld.screen.items}
        handheld.wait(30_000)
        handheld.press("a")
        assert len(shown(handheld)) == 3
        assert abs(time_left(handheld) - left) <= 3 * STEP_MS
    assert len(pictures) == 1


@pytest.mark.parametrize("board", PANELS)
def test_three_matches_fit_in_ten_seconds_at_three_presses_a_second(switch_on, board):
    """Each pair lies two rows apart, and the last match is a sum."""
    handheld = switch_on(board)
    table = start_clock(handheld, "1 2 3 4 5 6 1 2 4 7 8 9 10")

    def tap(keys):
        for key in keys.split():
            handheld.rig.press(key, 60, 273)
            handheld.rig.run(handheld.step)

    for target, keys in [(0, "a"), (6, "a a"), (7, "a"), (1, "a a"), (2, "a"), (3, "a a")]:
        tap(f"{route(handheld, target)} {keys}")
    tap(route(handheld, 2) + " a a a")
    assert table.scene.fuse.left_ms > 0
    assert handheld.match.game.score(0) == 2 + 2 + 3


def test_presses_that_come_too_late_do_nothing(switch_on):
    handheld = switch_on()
    start_clock(handheld)
    choose(handheld, 0)
    time_left(handheld)
    handheld.press("right a a a")
    assert wait_for(handheld, lambda: not shown(handheld)) > 2000
    assert handheld.match.referee.history.acted_at[0] and handheld.match.referee.history.count == 3


def test_a_choice_of_cards_can_be_backed_out_of(switch_on):
    handheld = switch_on()
    table = start_clock(handheld)
    choose(handheld, 0, 2, 0, 2, "+1")
    handheld.press("b b")
    assert (handheld.screen_name, table.scene.pair, len(shown(handheld))) == ("match", [-1, -1], 2)
    choose(handheld, 0, 0)
    assert table.scene.pair == [-1, -1]


def test_stopping_ends_the_turn_and_the_timer_scores_after_a_match(switch_on):
    handheld = switch_on()
    start_clock(handheld)
    choose(handheld, 0, 6, 6, BUTTON)
    assert "wins its card too" in handheld.words()
    assert (handheld.match.game.score(0), handheld.match.game.to_move()) == (3, 1)


def test_the_clock_waits_for_a_blast(switch_on):
    handheld = switch_on()
    table = start_clock(handheld, "* 2 3 4 5 6 1 2 3")
    choose(handheld, 0)
    assert wait_for(handheld, lambda: table.active) > 2000
    assert table.scene.fuse.burning and table.scene.fuse.left_ms > 9000


def test_a_power_cut_keeps_its_matches_and_ends_it(switch_on):
    handheld = switch_on()
    start_clock(handheld)
    choose(handheld, 0, 6, 6, 1)
    handheld.wait(300)
    handheld = switch_on(data=handheld.data)
    handheld.choose("title.continue")
    game = handheld.match.game
    assert (game.score(0), game.to_move(), handheld.match.table.timed) == (3, 1, False)


def test_a_computer_moves_at_a_human_pace_and_its_clock_is_never_stretched(switch_on):
    handheld = switch_on()
    handheld.console.store.settings["timer"] = 3
    table = deal(handheld, BOX, "+1 +2 +3 timer -1 -2", others=(EXPERT,), moves=(0, 1, rules.MISS, ONE_TIMER))
    history = handheld.match.referee.history
    assert table.scene.fuse.seconds == 10
    gaps, fuse = [], table.scene.fuse
    while history.game.state[rules.SECONDS]:
        touches = history.game.events.end
        gaps.append(wait_for(handheld, lambda touches=touches: history.game.events.end != touches))
    assert len(gaps) > 3
    assert min(gaps[1:-1]) >= 600
    assert -500 < fuse.left_ms < 3000


@pytest.mark.parametrize("board", PANELS[:2])
def test_a_chosen_card_looks_chosen_while_the_cursor_is_still_on_it(switch_on, board):
    handheld = switch_on(board)
    table = start_clock(handheld)
    choose(handheld, 0, 1)
    handheld.press(route(handheld, 0))
    x, y, width, height = table.layout.boxes[0]
    before = handheld.image().convert("RGB").crop((x, y, x + width, y + height))
    handheld.press("a")
    after = handheld.image().convert("RGB").crop((x, y, x + width, y + height))
    changed = ImageChops.difference(before, after).convert("L").point(lambda gap: gap > 60).histogram()[1]
    assert table.controls.cursor == 0
    assert changed > width * height // 2
