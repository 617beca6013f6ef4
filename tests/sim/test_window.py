"""The window, on SDL's drivers that need no screen and no speakers."""

import array
import itertools

import pygame
import pytest
from PIL import Image
from unix.hw_script import Painter

from shortfuse.hw.intents import BACK, CONFIRM, NEXT, UP
from shortfuse.hw.touches import Touches
from shortfuse.sim.fitting import with_buzzer
from shortfuse.sim.live import LiveRun
from shortfuse.sim.rig import Rig
from shortfuse.sim.speaker import Speaker, square_wave
from shortfuse.sim.window import Window
from shortfuse.tools.boards import BOARD_NAMES, load_board


@pytest.fixture(autouse=True)
def unseen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def window_for(name="waveshare-1.3", scale=1):
    board = load_board(name)
    window = Window(name, (board.width, board.height), board.keys, scale, bool(board.led))
    window.update()
    return window


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def tap(key):
    post(pygame.KEYDOWN, key=key, mod=0)
    post(pygame.KEYUP, key=key)


@pytest.mark.parametrize(
    ("board", "typed", "key"),
    [
        ("waveshare-1.3", pygame.K_UP, "up"),
        ("waveshare-1.3", pygame.K_SPACE, "press"),
        ("waveshare-1.3", pygame.K_RETURN, "a"),
        ("waveshare-1.3", pygame.K_ESCAPE, "b"),
        ("waveshare-1.3", pygame.K_y, "y"),
        ("waveshare-1.3", pygame.K_q, None),
        ("pico-display", pygame.K_LEFT, "x"),
        ("pico-display", pygame.K_DOWN, "y"),
        ("pico-gameboy", pygame.K_SPACE, "a"),
        ("pico-gameboy", pygame.K_x, None),
    ],
)
def test_the_keyboard_works_the_boards_keys(board, typed, key):
    window = window_for(board)
    tap(typed)
    assert window.update() == ([(key, True), (key, False)] if key else [])


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_every_key_is_drawn_apart_can_be_clicked_and_lights_up(board):
    window = window_for(board)
    areas = window.case.buttons
    assert list(areas) == load_board(board).keys
    for one, other in itertools.combinations([window.case.screen, *areas.values()], 2):
        assert not one.colliderect(other)
    for key, area in areas.items():
        at_rest = pygame.transform.average_color(window.frame.get_surface(), area)
        post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=area.center)
        assert window.update() == [(key, True)]
        assert pygame.transform.average_color(window.frame.get_surface(), area)[0] > at_rest[0] + 30
        post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))
        assert window.update() == [(key, False)]


def test_a_gamepads_buttons_and_stick_work_the_keys_and_a_trembling_stick_presses_once():
    window = window_for()
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_B)
    post(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_B)
    for value in (5_000, 21_000, 19_000, 21_000, -30_000, 0):
        post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    assert window.update() == [(key, down) for key in ("b", "right", "left") for down in (True, False)]


@pytest.mark.parametrize(("board", "moves"), [("picosystem", [("x", True)]), ("pico-display", [])])
def test_start_on_a_gamepad_is_the_menu_key_where_there_is_one(board, moves):
    window = window_for(board)
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START)
    assert window.update() == moves


def test_a_key_stays_down_while_anything_holds_it_and_is_let_go_with_the_focus():
    window = window_for()
    post(pygame.KEYDOWN, key=pygame.K_a, mod=0)
    tap(pygame.K_RETURN)
    assert window.update() == [("a", True)]
    post(pygame.WINDOWFOCUSLOST)
    assert window.update() == [("a", False)]


def test_the_picture_is_scaled_without_blur_and_dims_with_the_backlight():
    window = window_for("pico-display", scale=3)
    image = Image.new("RGB", (240, 135))
    image.putpixel((1, 0), (200, 100, 0))
    reds = []
    for backlight in (1, 0.2, 0):
        window.show(image, backlight)
        window.update()
        reds.append(
            [window.frame.get_surface().subsurface(window.case.screen).get_at((x, 2)).r for x in range(2, 7)]
        )
    assert window.case.screen.size == (720, 405)
    assert reds[0] == [0, 200, 200, 200, 0]
    assert 0 == reds[2][1] < reds[1][1] < 200


def resize(window, size):
    window.frame.size = size
    window.update()
    return window.frame.get_surface()


@pytest.mark.parametrize(
    ("panel", "room", "picture"),
    [
        ((240, 240), (1920, 1080), (720, 720)),
        ((320, 170), (1200, 600), (640, 340)),
        ((280, 240), (730, 390), (280, 240)),
        ((240, 135), (500, 300), (480, 270)),
    ],
)
def test_a_resized_window_shows_the_largest_whole_scale_in_its_middle(panel, room, picture):
    window = Window("Any", panel, ["a", "b", "x", "y"], 1)
    window.show(Image.new("RGB", panel, (0, 0, 255)), 1)
    blue = pygame.mask.from_threshold(resize(window, room), (0, 0, 255), (1, 1, 1))
    (area,) = blue.get_bounding_rects()
    assert (area.size, area.centerx) == (picture, room[0] // 2)


def test_the_mouse_finds_a_button_where_it_is_drawn_after_a_resize():
    window = window_for()
    resize(window, (1500, 700))
    offset = pygame.Vector2(window.screen.topleft) - window.case.screen.topleft
    assert offset.length() > 100
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=window.case.buttons["b"].center + offset)
    assert window.update() == [("b", True)]


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_full_screen_comes_and_goes_and_presses_no_key(key, mod):
    window = window_for()
    before = window.frame.size
    for size in (pygame.display.get_desktop_sizes()[0], before):
        post(pygame.KEYDOWN, key=key, mod=mod)
        assert window.update() == []
        assert window.frame.get_surface().get_size() == size


def test_the_led_is_drawn_in_its_colour():
    window = window_for("pico-display")
    window.show(Image.new("RGB", (240, 135)), 1, [0, 0.5, 0])
    window.update()
    assert pygame.mask.from_threshold(window.frame.get_surface(), (0, 255, 0), (1, 1, 1)).count() > 100


def test_a_live_run_takes_a_script_and_quick_typing_and_ends_with_its_window():
    rig, window, painter = Rig(load_board("waveshare-1.3"), "", ""), window_for(), Painter()
    typing = [pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_a, pygame.K_b]

    def watch():
        assert rig.clock.ms < 20_000, painter.intents
        if painter.intents and not rig.pending:
            while typing:
                tap(typing.pop(0))
        if len(painter.intents) == 5:
            post(pygame.QUIT)

    LiveRun(rig, window, [("up", 40)], watch).run(painter.main)
    assert painter.intents == [UP, NEXT, NEXT, CONFIRM, BACK]
    assert window.frame.get_surface().get_at(window.case.screen.topleft)[:3] == rig.panel.image().getpixel(
        (0, 0)
    )


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_every_board_has_sound_in_the_window_on_a_pin_of_its_own(name):
    board = load_board(name)
    taken = (board.sck, board.mosi, board.cs, board.dc, board.reset, board.backlight, *board.key_pins)
    assert with_buzzer(board).buzzer not in (None, *taken, *(board.led or ()))
    assert board.buzzer in (None, with_buzzer(board).buzzer)


@pytest.mark.parametrize("hertz", [110, 440, 3136])
def test_a_tone_has_the_buzzers_pitch(hertz):
    samples = array.array("h", square_wave(hertz))
    cycles = sum(before > 0 > after for before, after in itertools.pairwise(samples))
    assert cycles / (len(samples) / 44_100) == pytest.approx(hertz, rel=0.002)


def test_a_tone_sounds_until_it_is_stopped():
    speaker = Speaker()
    speaker.sound(440)
    assert pygame.mixer.get_busy()
    speaker.sound(0)
    assert not pygame.mixer.get_busy()


def test_a_computer_without_sound_plays_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    Speaker().sound(440)
    assert not pygame.mixer.get_init()


def test_letters_work_by_their_places_in_a_russian_layout():
    window = window_for()
    post(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, mod=0)
    post(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_X, mod=0)  # in a Latin one, by their names
    assert window.update() == [("a", True)]


def test_clicks_on_the_picture_and_wanted_text_go_to_the_firmware(tmp_path):
    window = window_for(scale=2)
    window.touches = touches = Touches(Rig(load_board("waveshare-1.3"), tmp_path, tmp_path).system)
    for start, end in (((20, 41), (22, 140)), ((-5, 0), (20, 20))):
        for kind, place in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end)):
            post(kind, button=pygame.BUTTON_LEFT, pos=window.screen.move(place).topleft)
    touches.wants_text = True
    post(pygame.KEYDOWN, key=pygame.K_b, unicode="b", mod=0)
    post(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="\r", mod=0)
    assert window.update() == [("a", True)]
    assert touches.waiting == [(10, 20, 11, 70), "b"]
