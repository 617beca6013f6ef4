"""Booting, settings, the battery, sound and light."""

import gc
import importlib
import itertools
import weakref

import pytest

from shortfuse.engine.setup import Setup
from shortfuse.firmware import routes
from shortfuse.hw import stack
from shortfuse.sim.clock import TICKS_PERIOD
from shortfuse.sim.rig import Rig
from shortfuse.sim.script import parse_script, run_script
from shortfuse.tools.assets import assets_folder, language_codes
from shortfuse.tools.boards import load_board
from shortfuse.tools.gallery.explosiv import moves
from support.explosiv_keys import make_move
from support.saves import boot, save_settings

TWO_PEOPLE = Setup("explosiv", bytes(2), bytes(2), 5)


def change(handheld, setting, times=1):
    handheld.go("title")
    handheld.choose("title.settings")
    handheld.point_at("setting." + setting)
    handheld.press("a " * times)


def without_motion(handheld):
    """Put the title's spark out."""
    handheld.console.change_setting("still", 1)
    handheld.go("title")
    handheld.wait(1100)
    return handheld


def test_the_first_boot_asks_for_the_language_and_later_ones_do_not(switch_on):
    handheld = switch_on(language=None)
    assert handheld.screen_name == "language"
    handheld.press("up a")
    assert handheld.screen_name == "title"
    handheld.wait(1100)
    again = switch_on(data=handheld.data, language=None)
    assert again.screen_name == "title"
    assert again.console.pack.language == language_codes()[-1]


def test_the_language_can_be_changed_later(switch_on):
    handheld = switch_on()
    change(handheld, "language")
    assert handheld.console.pack.language == language_codes()[1]
    assert "Settings" not in handheld.words()


def test_each_boot_deals_differently(switch_on):
    seeds = set()
    for _ in range(4):
        handheld = switch_on(seed=None)
        handheld.press("a a b a")
        seeds.add(handheld.match.game.setup.seed)
    assert len(seeds) == 4


def test_a_setting_survives_pulling_the_plug_on_its_screen(switch_on):
    handheld = switch_on()
    before = handheld.rig.panel.backlight
    change(handheld, "brightness", 2)
    handheld.wait(2100)
    assert 0 < switch_on(data=handheld.data).rig.panel.backlight == handheld.rig.panel.backlight < before


def test_the_picture_turns_over_and_the_keys_with_it(switch_on):
    handheld = without_motion(switch_on())
    upright = handheld.image()
    change(handheld, "flipped")
    handheld.go("title")
    assert handheld.image().tobytes() == upright.rotate(180).tobytes()
    handheld.press("up")
    assert handheld.screen.cursor == 1


@pytest.mark.parametrize("start_ticks", [0, TICKS_PERIOD - 20_000])
def test_an_idle_panel_dims_then_sleeps_and_the_waking_press_does_nothing_else(switch_on, start_ticks):
    handheld = switch_on(start_ticks=start_ticks)
    panel = handheld.rig.panel
    bright = panel.backlight
    handheld.wait(40_000)
    assert panel.backlight == bright
    handheld.wait(10_000)
    assert 0 < panel.backlight < bright
    sent = panel.bytes_received
    handheld.wait(90_000)
    assert panel.bytes_received == sent  # the spark has gone out
    handheld.wait(20_000)
    assert panel.asleep and not panel.backlight
    handheld.press("a")
    handheld.wait(200)
    assert panel.visible and panel.backlight == bright
    assert handheld.screen_name == "title"


def test_a_still_picture_wakes_the_loop_once_a_second(switch_on):
    handheld = without_motion(switch_on())
    steps = []
    handheld.rig.wait(10_000)
    handheld.rig.run(lambda: steps.append(handheld.step()))
    assert len(steps) <= 11


def tones(handheld, keys):
    heard = set()
    for key in keys.split():
        handheld.rig.press(key)
    handheld.rig.wait(300)
    rest = handheld.rig.system.rest
    handheld.rig.system.rest = lambda ms: (heard.add(handheld.rig.circuit.tone()), rest(ms))
    handheld.rig.run(handheld.step)
    assert not handheld.rig.circuit.tone()
    return heard - {0}


def test_presses_sound_until_muted(switch_on):
    handheld = switch_on("picosystem")
    assert len(tones(handheld, "down a b")) >= 2
    change(handheld, "sound")
    handheld.wait(300)
    assert not tones(handheld, "down up b")


def test_the_led_shows_whose_turn_it_is(switch_on):
    handheld = switch_on("pico-display")
    assert not any(handheld.rig.circuit.led())
    handheld.start(TWO_PEOPLE)
    red, _, blue = handheld.rig.circuit.led()
    assert red > 2 * blue
    make_move(handheld, moves("1a")[0])
    handheld.settle()
    red, _, blue = handheld.rig.circuit.led()
    assert blue > 2 * red


def test_the_gauge_follows_the_battery(switch_on):
    handheld = switch_on("picosystem")
    corners = set()
    for millivolts in (3300, 3700, 4200):
        handheld.rig.circuit.battery_mv = millivolts
        handheld.go("title")
        corners.add(handheld.image().crop((200, 0, 240, 20)).tobytes())
    assert len(corners) == 3


def test_the_self_test_lights_each_key_and_leaves_only_on_a_long_hold(switch_on):
    handheld = switch_on()
    handheld.choose("title.settings")
    handheld.choose("selftest.title")
    pictures = {handheld.rig.panel.digest()}
    for key in set(handheld.rig.board.keys) - {"a"}:
        handheld.press(key)
        pictures.add(handheld.rig.panel.digest())
    assert len(pictures) == len(handheld.rig.board.keys)
    handheld.rig.press("b", 1200)
    handheld.rig.run(handheld.step)
    assert handheld.screen_name == "settings"


class TestFailures:
    @pytest.fixture
    def rig(self, tmp_path):
        return Rig(load_board("waveshare-1.3"), tmp_path / "data", assets_folder(), 0, "en")

    def run(self, rig, error, keys):
        """Fail at the first rest after 300 ms. Return the pictures at each half second."""
        errors, pictures = [error], {}

        def watch():
            pictures[rig.clock.ms // 500] = rig.panel.digest()
            if rig.clock.ms > 300 and errors:
                raise errors.pop()

        run_script(rig, importlib.import_module("shortfuse.firmware.main").main, parse_script(keys), watch)
        return list(pictures.values())

    def test_an_exception_is_shown_and_logged_until_a_press(self, rig, tmp_path, switch_on):
        save_settings(boot(tmp_path / "data"), still=1)
        pictures = self.run(rig, KeyError("déjà vu"), "wait 400 wait 500 b wait 500 wait 500 a wait 900")
        assert "KeyError: 'déjà vu'" in (tmp_path / "data" / "crash.txt").read_text(encoding="utf-8")
        assert rig.panel.visible and not rig.panel.faults
        title = without_motion(switch_on()).rig.panel.digest()
        assert pictures[1] == pictures[2] != title == pictures[-1]

    def test_ctrl_c_gets_through(self, rig):
        with pytest.raises(KeyboardInterrupt):
            self.run(rig, KeyboardInterrupt(), "wait 400 wait 500")


def test_a_screen_that_is_left_in_the_middle_of_a_shake_is_gone_before_the_next_is_made(switch_on):
    handheld = switch_on()
    handheld.go("game_menu", "boom")
    console, left, is_kept = handheld.console, weakref.ref(handheld.screen), []
    console.canvas.jolt(handheld.screen, 2)

    def look():
        gc.collect()
        is_kept.append(bool(left()))

    console.go(look)
    handheld.wait(1)
    assert is_kept == [False]


def test_what_a_setting_made_for_the_panel_is_made_again_even_if_it_was_changed_back(switch_on):
    """Or it would stay where the menu had left room, and cut the free heap in two."""
    handheld = switch_on()
    for _ in range(2):  # the first time adds the setting
        change(handheld, "dma", times=2)
    made_in_the_menu = handheld.console.display.dma
    handheld.go("title")
    assert handheld.console.display.dma not in (None, made_in_the_menu)


@pytest.mark.parametrize("is_roomy", [True, False])
def test_a_new_game_is_written_after_its_first_picture_only_if_there_is_room(switch_on, is_roomy):
    handheld = switch_on()
    handheld.rig.system.is_roomy = is_roomy
    routes.to_new_match(handheld.console, TWO_PEOPLE)
    handheld.step()
    assert handheld.screen_name == "match"
    assert bool(boot(handheld.data).saves.in_progress()) != is_roomy
    handheld.wait(100)
    assert boot(handheld.data).saves.in_progress() == ["explosiv"]


def test_a_collection_has_a_turn_to_itself_and_costs_a_screen_none_of_its_time(switch_on):
    handheld = without_motion(switch_on())
    system, told, collections = handheld.rig.system, [], iter([False, True])

    def collect_if_due():
        is_due = next(collections, False)
        system.sleep_ms(28 * is_due)
        return is_due

    system.collect_if_due = collect_if_due
    handheld.screen.work = lambda elapsed: told.append(elapsed) or 0
    for _ in range(4):
        handheld.step()
    assert len(told) == 3
    assert 28 <= told[-1] < 40


@pytest.mark.parametrize("unlocks", range(4))
def test_ctrl_c_leaves_the_heap_unlocked_wherever_it_comes(tmp_path, monkeypatch, unlocks):
    rig = Rig(load_board("waveshare-1.3"), tmp_path, assets_folder(), language="en")
    locks, calls = [], itertools.count()

    def heap_unlock():
        if next(calls) == unlocks:
            raise KeyboardInterrupt
        locks.pop()
        return len(locks)

    monkeypatch.setattr(stack, "heap_lock", lambda: locks.append(1))
    monkeypatch.setattr(stack, "heap_unlock", heap_unlock)
    with pytest.raises(KeyboardInterrupt):
        importlib.import_module("shortfuse.firmware.main").main(rig.system)
    assert not locks
