"""What the table shows and explains."""

import re

import pytest

from shortfuse.engine.boom import advice, rules
from shortfuse.engine.setup import EASY, EXPERT
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.tools.assets import language_codes
from shortfuse.tools.assets.phrases import read_words
from shortfuse.tools.compiling import tree
from shortfuse.tools.gallery.boom import all_shared, choose, fullest, scenes, sit_down, stacked
from support.boom_keys import deal, shown, wait_for
from support.handheld import PANELS

BOX = "7 10 4 6 * 9 4 2 8"
WORDS = read_words(tree.source_folder("firmware") / "boom" / "words.txt")[""]
MANUAL = "../../../docs/pictures/"
GOLDEN = ("opening", "blast", "the number line", "fullest", "the longest sum")
IN_THE_MANUAL = ("opening", "the number line")


@pytest.mark.parametrize("board", PANELS)
def test_the_table_looks_as_it_should(switch_on, board):
    handheld = switch_on(board)
    handheld.checking = False
    seen = []
    for scene in scenes(handheld):
        handheld.check()
        if scene in GOLDEN:
            seen.append(scene)
            name = "boom-" + scene.replace(" ", "-")
            handheld.assert_golden(
                MANUAL + name if board == PANELS[0] and scene in IN_THE_MANUAL else f"{name}-{board}"
            )
    assert tuple(seen) == GOLDEN


@pytest.mark.parametrize(("speed", "least_ms"), [(1, 2400), (2, 1200)])
def test_cards_that_a_computer_turns_stay_up_to_be_memorised(switch_on, speed, least_ms):
    handheld = switch_on()
    handheld.console.store.settings["speed"] = speed
    hands = "+1 +2 +3 timer timer timer"
    deal(handheld, "7 10 4 6 1 9 4 2 8", hands, others=(EXPERT,), moves=(0, 1, rules.MISS, 3, 5))
    assert shown(handheld) == {3: 6, 5: 9}
    assert wait_for(handheld, lambda: len(shown(handheld)) < 2) >= least_ms


def test_a_computer_writes_its_sum_out(switch_on):
    handheld = switch_on()
    hands = "+1 +2 -1 +3 timer timer"
    table = deal(handheld, BOX, hands, others=(EXPERT,), moves=(0, 1, rules.MISS, 3, 5))
    wait_for(handheld, lambda: table.scene.verdict)
    assert (table.scene.pair, bytes(table.scene.steps)) in (([3, 5], b"\x02"), ([5, 3], b"\x12"))
    assert "Both make 9" in handheld.words()
    assert sum(table.scene.counts) == 3


def test_a_blast_shows_what_it_took(switch_on):
    handheld = switch_on()
    table = deal(handheld, BOX, "+1 +2 +3")
    choose(handheld, 4)
    taken = {1: 10, 3: 6, 4: rules.DYNAMITE, 5: 9, 7: 2}
    wait_for(handheld, lambda: shown(handheld) == taken)
    assert "takes 5 cards" in handheld.words()
    assert wait_for(handheld, lambda: shown(handheld) != taken) >= 1500
    scores = set()
    wait_for(handheld, lambda: scores.add(table.view[rules.SCORES]) or table.active)
    assert scores == set(range(6))


@pytest.mark.parametrize(("position", "words"), [(fullest, "fourth row"), (all_shared, "everyone shares")])
def test_a_stuck_matchbox_is_explained_until_someone_has_read_it(switch_on, position, words):
    handheld = switch_on()
    setup, moves = position()
    sit_down(handheld, setup, moves[:-1])
    choose(handheld, BUTTON)
    handheld.press("right right")
    handheld.wait(20_000)
    assert words in handheld.words()
    assert not sum(handheld.match.table.scene.counts) or position is all_shared
    handheld.press("a")
    handheld.settle()
    assert handheld.screen_name == ("curtain" if position is fullest else "match")


def test_an_end_with_cards_left_over_is_explained(switch_on):
    handheld = switch_on()
    setup, moves = all_shared()
    sit_down(handheld, setup, moves + bytes((0, 2)))
    handheld.match.game.state[rules.HAND : rules.HAND + 10] = bytes((1,)) + bytes(9)
    handheld.match.show(0, handheld.match.game.to_move() == 0)
    handheld.press("a a")
    handheld.settle()
    assert "The last cards count for nobody" in handheld.words()
    handheld.press("a")
    handheld.settle()
    assert handheld.screen_name == "standings"


def test_the_curtain_shows_missed_cards_on_the_table_and_the_log_leaves_their_places_out(switch_on):
    handheld = switch_on()
    table = deal(handheld, BOX, "+1 +2 +3")
    choose(handheld, 0, 1, BUTTON)
    handheld.settle()
    handheld.press("a")
    choose(handheld, 2, 5, BUTTON)
    wait_for(handheld, lambda: handheld.screen_name == "curtain")
    wait_for(handheld, lambda: shown(handheld) == {2: 4, 5: 9})
    assert not sum(table.scene.counts)
    assert wait_for(handheld, lambda: len(shown(handheld)) < 2) >= 2400
    handheld.settle()
    handheld.press("a b")
    handheld.choose("pause.log")
    assert "turns up 9." in handheld.words()
    assert "row" not in handheld.words()


def test_with_open_hands_a_miss_stays_up_for_everyone(switch_on):
    handheld = switch_on()
    handheld.start(stacked(bytes(2), (7, 10), "+1 +2 +3"), bytes((0, 1)), open=1)
    choose(handheld, BUTTON)
    assert wait_for(handheld, lambda: len(shown(handheld)) < 2) >= 2300
    wait_for(handheld, lambda: handheld.match.table.active)
    assert (handheld.screen_name, handheld.match.table.seat) == ("match", 1)


def test_undoing_a_pass_brings_the_two_cards_back(switch_on):
    handheld = switch_on()
    table = deal(handheld, BOX, "+1 +2 +3", others=(EASY,))
    choose(handheld, 0, 1, BUTTON)
    handheld.press("b")
    handheld.choose("pause.undo")
    assert (shown(handheld), table.scene.pair, table.active) == ({0: 7, 1: 10}, [0, 1], True)


def test_every_reason_for_a_hint_has_words():
    reasons = {value for name, value in vars(advice).items() if name.isupper()} - {rules.BOX, rules.HAND}
    assert {f"reason.{number}" for number in reasons} == {key for key in WORDS if key.startswith("reason.")}


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display", "sprig"])
def test_every_note_fits_where_it_is_shown(switch_on, board, language):
    handheld = switch_on(board, language=language)
    table = deal(handheld, BOX, "+1 +2 +3")
    canvas = handheld.console.canvas
    canvas.pen.names = [b"WMWMWM"] * 6
    under_sum = r"ask\.(sum|equal|wild|check|miss|stake)|ignites|matched|refusal|time-up|task\.[58]$"
    explanation = r"stuck|shared|ended"
    other = r"ask|turn$|ready|dynamite|blast|timer-over|task|event\.[279]"
    faults = []
    for key in filter(re.compile(f"{under_sum}|{explanation}|{other}").match, WORDS):
        has_sum, is_notice = bool(re.match(under_sum, key)), bool(re.match(explanation, key))
        _, _, width, height = table.layout.note(has_sum)
        stem, _, number = key.rpartition(".")
        name = (stem, int(number)) if number.isdigit() else (key, 0)
        firsts = range(6) if re.search("{0:(who|name)", WORDS[key].text) else range(11)
        if any(
            canvas.say_nth(*name, a, b, 10).height(width - 4 * is_notice) > height
            for a in firsts
            for b in (1, 9, 135)
        ):
            faults.append(key)
    assert not faults
