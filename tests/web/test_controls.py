"""The case: its keys, its sound, its boards, its languages and its fit."""

import pytest

from shortfuse.tools.boards import BOARD_NAMES, load_board
from support.browser import DESKTOP, Simulator, saved_game

WINDOWS = [(320, 480), (360, 640), (390, 664), (412, 915), (568, 320), (844, 390), (768, 1024), (1280, 720)]
MEASURE = """() => {
    const parts = [...document.querySelectorAll("#handheld :is(button, canvas, h1):not([hidden])")];
    return parts.map((part) => [part.dataset.key ?? part.id, part.getBoundingClientRect().toJSON()]);
}"""
BOXES = "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
GAMEPAD = """
    window.pad = { index: 0, axes: Array(8).fill(0), buttons: Array.from({ length: 17 }, () => ({})) };
    navigator.getGamepads = () => [null, pad];
    window.requestAnimationFrame = (action) => (window.poll = action, 1);
"""
LOUDNESS = """
    window.heard = [];
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
        heard.push(level);
        return setTargetAtTime.call(this, level, ...rest);
    };
"""


def touch(tab, kind, *points):
    if not hasattr(tab, "session"):
        tab.session = tab.context.new_cdp_session(tab.page)
    fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    tab.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    tab.page.evaluate("new Promise(requestAnimationFrame)")


def keys_down(tab):
    return tab.page.eval_on_selector_all(".down", "keys => keys.map((key) => key.dataset.key)")


def choose_board(tab, name):
    tab.page.locator("#boards input").nth(BOARD_NAMES.index(name)).evaluate("radio => radio.click()")


def test_two_thumbs_slide_and_hold(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "explosiv")
    simulator = Simulator(tmp_path / "second", saves)
    tab = visit(saves=saves)
    tab.press("a")
    simulator.press_and_settle("a")

    touch(tab, "Start", tab.middle_of("b"))
    tab.pass_time(800)
    touch(tab, "End")
    tab.settle()
    simulator.hold("b")
    assert simulator.screen_name == "pause"
    assert tab.shows(simulator)

    touch(tab, "Start", tab.middle_of("down"))
    tab.pass_time(400)  # one press and one repeat
    simulator.press_and_settle("down down")
    assert tab.shows(simulator)
    touch(tab, "Move", tab.middle_of("up"))
    touch(tab, "Start", tab.middle_of("up"), tab.middle_of("x"))
    assert keys_down(tab) == ["up", "x"]
    touch(tab, "End")
    assert keys_down(tab) == []


def test_a_gamepad_and_a_screen_reader_work_the_keys(visit, tmp_path):
    simulator = Simulator(tmp_path)
    tab = visit(device=DESKTOP, before=GAMEPAD)
    for push, release, key in (
        ("pad.buttons[13].pressed = true", "pad.buttons[13].pressed = false", "down"),
        (
            "for (pad.axes[1] of [-0.7, -0.5, -0.7]) poll()",
            "pad.axes[1] = 0",
            "up",
        ),
        ("pad.axes[7] = 1", "pad.axes[7] = 0", "down"),
        ("pad.axes[7] = -1", "pad.axes[7] = 0", "up"),
        ("pad.buttons[0].pressed = true", "pad.buttons[0].pressed = false", "a"),
    ):
        tab.page.evaluate(f"{push}; poll(); clock.pass(40); {release}; poll()")
        tab.settle()
        simulator.press_and_settle(key)
        assert tab.shows(simulator), push
    tab.page.get_by_role("button", name="B: back").evaluate("key => key.click()")
    tab.settle()
    simulator.press_and_settle("b")
    assert tab.shows(simulator)
    tab.page.get_by_role("button", name="Up", exact=True).click()
    tab.settle()
    simulator.press_and_settle("up")
    assert tab.shows(simulator), "a mouse's click is one press"


def test_there_is_sound_and_a_mute_that_is_remembered(visit):
    tab = visit(device=DESKTOP, before=LOUDNESS)
    tab.press("down up a")
    assert tab.page.evaluate("heard.some(Boolean) && heard.at(-1) === 0")
    tab.page.click("#mute")
    tab.page.evaluate("heard.length = 0")
    tab.press("b down up a")
    assert not tab.page.evaluate("heard.some(Boolean)")
    tab.reload()
    assert tab.page.get_by_role("button", name="Mute", pressed=True).count() == 1


def test_every_board_shows_its_own_panel_and_keys(visit, tmp_path):
    tab = visit(device=DESKTOP, viewport={"width": 1280, "height": 720})
    for name in reversed(BOARD_NAMES[1:]):
        tab.page.evaluate("more.click()")
        choose_board(tab, name)
        tab.close_menu()
        simulator = Simulator(tmp_path / name, board=name)
        simulator.press_and_settle("down")
        tab.press("down")
        assert tab.shows(simulator), name
        drawn = tab.page.eval_on_selector_all("[data-key]", "keys => keys.map((key) => key.dataset.key)")
        shown_width = tab.page.locator("#screen").bounding_box()["width"]
        assert shown_width / load_board(name).width in (2, 3, 4), (
            "a panel's pixel is a whole number of pixels"
        )
        assert sorted(drawn) == sorted(load_board(name).keys)
    tab.reload()
    assert tab.page.inner_text("#product") == load_board(BOARD_NAMES[1]).product


@pytest.mark.parametrize(
    ("locale", "language", "mute"),
    [("fr-CA", "fr", "Couper le son"), ("es-MX", "es", "Silenciar"), ("de", "en", "Mute")],
)
def test_it_starts_in_the_browsers_language(visit, tmp_path, locale, language, mute):
    tab = visit(device=DESKTOP, locale=locale)
    assert tab.shows(Simulator(tmp_path, language=language))
    assert tab.page.get_attribute("#mute", "aria-label") == mute
    tab.page.evaluate("more.click()")
    unnamed = """[...document.querySelectorAll("button, select, canvas, [data-word], [type=number]")]
        .filter((part) => !(part.ariaLabel || part.textContent)).map((part) => part.outerHTML)"""
    assert tab.page.evaluate(unnamed) == []


def test_a_language_in_the_settings_outranks_the_browsers(visit, tmp_path):
    simulator = Simulator(tmp_path / "first", language="es")
    simulator.console.store.settings_due = True
    tab = visit(device=DESKTOP, locale="fr", saves=simulator.saves())
    assert tab.shows(simulator)
    assert tab.page.get_attribute("html", "lang") == "es"


def test_it_fits_every_window_with_nothing_in_the_way(visit):
    tab = visit(locale="fr", device_scale_factor=2)
    for name in ("waveshare-1.3", "waveshare-1.14", "pico-display-2"):
        tab.page.evaluate("more.click()")
        choose_board(tab, name)
        tab.close_menu()
        for width, height in WINDOWS:
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            boxes = dict(tab.page.evaluate(MEASURE))
            screen = boxes.pop("screen")
            where = f"{name} in {width}x{height}"
            assert screen["width"] >= 0.55 * min(width, height), where
            for part, box in boxes.items():
                assert -1 <= box["left"] < box["right"] <= width + 1, f"{part} of {where}"
                assert -1 <= box["top"] < box["bottom"] <= height + 1, f"{part} of {where}"
                beside = box["right"] <= screen["left"] or box["left"] >= screen["right"]
                assert beside or box["bottom"] <= screen["top"] or box["top"] >= screen["bottom"], where
            assert boxes["a"]["width"] >= 44, where


def test_letters_work_by_their_places_in_a_russian_layout(visit, tmp_path):
    tab, simulator = visit(device=DESKTOP), Simulator(tmp_path)
    for key, code in (("ф", "KeyA"), ("и", "KeyB")):
        for kind in ("keydown", "keyup"):
            tab.page.dispatch_event("body", kind, {"key": key, "code": code})
        tab.settle()
        simulator.press_and_settle(code[-1].lower())
        assert tab.shows(simulator), key


def test_enter_is_a_again_once_the_menu_has_closed(visit, tmp_path):
    tab, simulator = visit(device=DESKTOP), Simulator(tmp_path)
    tab.page.press("#more", "Enter")
    tab.close_menu()
    tab.press("a")
    simulator.press_and_settle("a")
    assert tab.shows(simulator)


def test_a_click_gives_the_keyboard_to_a_page_in_a_frame(browser, own_host):
    (own_host.folder / "outer.html").write_text('<iframe src="index.html" width="600" height="340"></iframe>')
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{own_host.url}outer.html")
        frame = page.frame_locator("iframe")
        frame.locator("#loading").wait_for(state="detached")
        frame.locator("h1").click()
        page.keyboard.down("ArrowDown")
        assert frame.locator(".down").get_attribute("data-key", timeout=5000) == "down"


def test_the_picture_stays_lit_and_upright_whatever_a_picos_settings_say(visit, tmp_path):
    pico = Simulator(tmp_path / "pico")
    pico.console.change_setting("flipped", 1)
    pico.console.change_setting("brightness", 20)
    tab = visit(device=DESKTOP, saves=pico.saves())
    assert tab.shows(Simulator(tmp_path / "upright"))
    tab.pass_time(160_000)
    assert tab.page.evaluate("getComputedStyle(document.getElementById('screen')).opacity") == "1"


def test_no_notice_and_no_other_button_is_near_a_key(visit):
    tab = visit("?deal=1", locale="es")
    for width, height in WINDOWS:
        tab.page.set_viewport_size({"width": width, "height": height})
        keys, others = (
            tab.page.eval_on_selector_all(parts, BOXES) for parts in ("[data-key]", ".notice, #daily")
        )
        assert len(others) == 2
        assert min(gap(key, other) for key in keys for other in others) > 4, (width, height)


def gap(one, other):
    return max(
        first[start] - second[start] - second[length]
        for first, second in ((one, other), (other, one))
        for start, length in (("x", "width"), ("y", "height"))
    )
