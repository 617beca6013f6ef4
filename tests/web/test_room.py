"""Pages in a room, served by the relay on loopback. Their clocks are kept level, and the sockets are real."""

import random
import re
import signal
import subprocess
import sys
from functools import partial

import pytest

from shortfuse.engine import games
from shortfuse.tools.files.whole import write_folder
from shortfuse.tools.room.client import joined
from shortfuse.tools.web.site import release
from support.boom_keys import keys_of_a_cheat
from support.browser import DESKTOP, Simulator, app_of
from support.linked import NAMES, Family
from support.room import relay
from support.saves import boot

CODE = "ABC234"
ARROWS = ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown")
PAGE_KEYS = {"a": "Enter"} | {key: "Arrow" + key.title() for key in ("left", "right", "up", "down")}
BACK_OUT = ["Escape"] * 2 + ["x", "Escape"]  # which ends at the table, wherever it began
PLAY = """([keys, ms]) => {
    for (const key of keys) {
        for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { key, code: key }));
        clock.pass(50);
    }
    clock.pass(ms - 50 * keys.length);
}"""


@pytest.fixture(scope="module")
def site_with_room(site):
    return release(app_of(site), has_room=True)


def wait(tabs, rounds, keys_for=lambda tab: []):
    for _ in range(rounds):
        for tab in tabs:
            tab.page.evaluate(PLAY, [keys_for(tab), 200])


def presses_for(menu, key):
    steps = [item.key for item in menu.items].index(key) - menu.cursor
    return ["ArrowDown"] * steps + ["ArrowUp"] * -steps + ["Enter"]


def saves_of(tab, folder):
    write_folder(folder, tab.saves())
    return boot(folder).saves


def pytest_generate_tests(metafunc):
    if "game" in metafunc.fixturenames:
        metafunc.parametrize("game", games.GAMES if metafunc.config.option.full else ["unstable"])


def test_soak_six_pages_play_one_game_through_a_reload(visit, site_with_room, tmp_path, full, game):
    folders = (tmp_path / str(number) for number in range(10_000))
    twin = Family(tmp_path / "twins", in_a_room=True)  # which knows where the menus' items are
    twin.host.go("game_menu", game)
    to_lobby = presses_for(twin.host.screen, "menu.together")
    twin.gather(game)
    to_start = presses_for(twin.host.screen, "together.start")

    with relay(site_with_room, CODE) as place:
        tabs = []
        for number in range(6):
            own = Simulator(next(folders))
            own.console.change_setting("players", [[1, NAMES[number], number]])
            own.console.change_setting("speed", 2)
            query = f"?room={CODE}" + f"&game={game}" * (number == 0)
            options = {"saves": own.saves(), "seed": number + 1, "rests_ms": 10}
            tabs.append(visit(query, url=f"http://{place}/", device=DESKTOP, **options))
        host, *guests = tabs
        seated = tabs[: games.facts(game).most_players]  # any others stay at their titles
        for keys, some in ((to_lobby, [host]), (["Enter"], seated[1:]), (to_start, [host])):
            for key in keys:
                wait(tabs, 1, lambda tab, key=key, some=some: [key] * (tab in some))
            wait(tabs, 10)

        luck = random.Random(1)

        def at_random():
            wait(tabs, 10, lambda tab: [luck.choice(ARROWS), "Enter"] * (tab in seated))

        def as_a_cheat():
            """Chance would take an hour over Boom's last sums."""
            saves, mover, keys = saves_of(host, next(folders)), None, []
            for setup, tags, made, _ in map(saves.read, saves.in_progress()):
                if not tags.get("ended"):
                    seat, keys = keys_of_a_cheat(Simulator(next(folders)), setup, made)
                    mover = seated[NAMES.index(tags["people"][seat][0])]
            wait(tabs, 1, lambda tab: BACK_OUT if tab is mover else ["Enter"])  # which also ends a notice
            for key in keys:
                wait(tabs, 1, lambda tab, key=key: [PAGE_KEYS[key]] * (tab is mover))
            wait(tabs, 10)

        def play_until(is_so):
            for _ in range(1000 if full else 20):
                (as_a_cheat if game == "boom" else at_random)()
                assert not any(tab.faults for tab in tabs)
                if is_so():
                    return
            pytest.fail("the game is stuck")

        def moves():
            saves = saves_of(host, next(folders))
            return max((len(saves.read(slot)[2]) for slot in saves.in_progress()), default=0)

        play_until(lambda: moves() >= 3)
        guests[1].reload()
        before = moves()
        play_until(lambda: moves() >= before + 12)
        saves = saves_of(host, next(folders))
        assert saves.read(saves.in_progress()[0])[0].seats == bytes(len(seated)), "no computer took a seat"
        if full:
            play_until(lambda: all(saves_of(tab, next(folders)).finished() for tab in seated))
            kept = [saves_of(tab, next(folders)) for tab in seated]
            assert len({bytes(each.read(each.finished()[0])[2]) for each in kept}) == 1


def test_a_page_without_the_code_asks_for_it(visit, site_with_room):
    with relay(site_with_room, CODE) as place:
        tab = visit(url=f"http://{place}/", device=DESKTOP, is_live=True)
        tab.page.on("dialog", lambda question: question.accept(CODE.lower()))
        with tab.page.expect_websocket(lambda socket: CODE.lower() in socket.url):
            tab.page.get_by_role("button", name="Enter it").click()
        tab.page.close()


def test_the_command_prints_an_address_that_lets_a_simulator_in(site):
    command = [sys.executable, "-m", "shortfuse.tools", "host", "--port", "0", "--lan", "127.0.0.1"]
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job would ignore it
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as process:
        try:
            line = next(line for line in process.stdout if "http://" in line)
            with joined(re.search(r"http://127\.0\.0\.1:\d+/\?room=\w{6}", line)[0]):
                pass
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 0
