"""The lesson, from its first card to its last."""

from shortfuse.engine.unstable import rules
from support.unstable_keys import make_action


def test_the_lesson_teaches_every_card_and_leaves_the_learner_ahead(switch_on):
    handheld = switch_on("pico-display")
    handheld.console.store.settings.update(still=1)
    handheld.go("lesson", "unstable")
    lesson = handheld.match
    played = set()
    while handheld.settle() or handheld.match is lesson:
        handheld.check()
        if handheld.screen_name == "card" or lesson.script:
            handheld.pause_taps()
            handheld.press("a")
        else:
            assert lesson.table.has_task
            action = lesson.mode.plan.STEPS[lesson.mode.step]
            played.add(action[-1] >> 3)
            make_action(handheld, action)
    assert played == {rules.TAKE, 1, 2, 4, 5, rules.DEFUSE, rules.SWAP, rules.DETONATE}
    assert [lesson.game.score(seat) for seat in range(3)] == [6, 9, 14]


def test_another_move_is_turned_down_and_the_task_stays_up(switch_on):
    handheld = switch_on()
    handheld.go("lesson", "unstable")
    for _ in range(2):
        handheld.settle()
        handheld.press("a")
    make_action(handheld, bytes((4 << 3 | 2,)))
    assert "Not that one" in handheld.words()
    handheld.press("a")
    assert "Play a 1, and pass it to Nutty." in handheld.words()
    handheld.press("a a")
    assert handheld.match.referee.history.count == 1
