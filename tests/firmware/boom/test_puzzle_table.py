"""The table with a puzzle on it, and at positions that no animation led to."""

import pytest

from shortfuse.engine.boom import rules, solo
from shortfuse.engine.game import NOBODY
from shortfuse.firmware.boom.controls import NO_JOB
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.firmware.referee import unsaved_game
from shortfuse.firmware.screen import IDLE
from shortfuse.firmware.screens.play.mode import Mode
from shortfuse.firmware.screens.play.stage import Stage
from shortfuse.tools.gallery.boom import all_shared, choose, fullest
from shortfuse.tools.notation.boom import IGNITE_CARDS
from support.boom_keys import shown
from support.frames import every_frame_checked
from support.handheld import PANELS


class Bare(Mode):
    def work(self, elapsed):
        return IDLE if self.stage.referee.is_over() else None


def show(handheld, setup, moves=b""):
    referee = unsaved_game(setup, moves)
    referee.tag("open")
    handheld.console.go(lambda: Stage(handheld.console, referee, Bare()))
    handheld.wait(10)
    return handheld.match.table


def lay_puzzle(handheld, box, hand):
    return show(handheld, solo.puzzle(bytes(box), bytes(map(IGNITE_CARDS.index, hand.split()))))


@pytest.mark.parametrize("board", PANELS[:2])
def test_a_pair_can_be_split_and_the_box_cleared_with_no_clock_and_no_way_to_give_up(switch_on, board):
    handheld = switch_on(board)
    table = lay_puzzle(handheld, (7, 7, 9, 4), "+2 +3 -1 x2 wild")
    assert (table.timed, table.controls.job) == (False, NO_JOB)
    with every_frame_checked(handheld):
        choose(handheld, 0, 2, "+2", BUTTON)
        handheld.settle()
    assert (shown(handheld), sum(table.scene.counts)) == ({1: 7, 3: 4}, 4)
    choose(handheld, 1, 3, "+3", BUTTON)
    handheld.settle()
    assert handheld.match.game.to_move() == NOBODY


def test_two_unequal_cards_are_refused_at_once_when_the_hand_is_empty(switch_on):
    handheld = switch_on()
    lay_puzzle(handheld, (7, 7, 9, 9), "")
    choose(handheld, 0, 2)
    assert "no ignite card can help" in handheld.words()
    choose(handheld, 1)
    assert handheld.match.game.score(0) == 2


@pytest.mark.parametrize("moves", [(16, 17), (17, 18, 33, rules.MATCH), (18, 16, 49, rules.MATCH)])
def test_advice_in_a_puzzle_is_taken_with_one_press(switch_on, moves):
    handheld = switch_on(PANELS[1])
    table = lay_puzzle(handheld, (7, 7, 9, 9), "+2")
    table.advise(bytes(moves))
    handheld.wait(1)
    handheld.check()
    handheld.press("a")
    assert bytes(handheld.match.referee.moves()) == bytes(moves)


def test_refreshing_with_any_view_gives_the_picture_of_a_fresh_table(switch_on):
    handheld = switch_on()
    (setup, stuck), (other, shared) = fullest(), all_shared()
    positions = [(setup, stuck + bytes((rules.START + 4, 0))), (other, shared + b"\0\2"), (setup, b"")]
    fresh = []
    for position in positions:
        show(handheld, *position)
        fresh.append(
            (bytes(handheld.match.table.view), handheld.match.table.layout.boxes[:22], handheld.words())
        )
    table = handheld.match.table
    for view, boxes, words in fresh:
        table.view[:] = view
        table.refresh()
        assert (table.layout.boxes[:22], handheld.words()) == (boxes, words)
