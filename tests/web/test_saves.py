"""Saves in the browser's storage, and as a file."""

import io
import zipfile
import zlib
from pathlib import Path

import pytest

from shortfuse.engine.setup import PERSON
from shortfuse.tools import cli
from shortfuse.tools.errors import UserError
from shortfuse.tools.files import save_archive, saved_data
from support.browser import DESKTOP, Simulator, Visit, played, saved_game

FULL = """
    window.isFull = true;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...values) {
        if (isFull) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, values);
    };
"""
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError") },
})"""


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    return saved_game(tmp_path_factory.mktemp("saves"), "explosiv")


def play(tab, folder, saves, moves):
    """Continue on both, for so many moves, and return the simulator."""
    simulator = played(folder, saves, "explosiv", moves)
    tab.follow(simulator.presses)
    return simulator


def position_in(folder, saves):
    simulator = Simulator(folder, saves)
    simulator.press_and_settle("a")
    return simulator.position()


def download(tab):
    with tab.page.expect_download() as downloading:
        tab.page.click("#download")
    return Path(downloading.value.path()).read_bytes()


def load(tab, content, name="saves.zip"):
    """Choose a file in the open menu, and return what the page says of it."""
    tab.page.evaluate("document.getElementById('notice-menu')?.remove()")
    tab.page.set_input_files("#save-file", {"name": name, "mimeType": "application/zip", "buffer": content})
    return tab.page.locator("#notice-menu").inner_text()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_a_game_survives_a_reload_and_a_closed_tab(visit, tmp_path, saves):
    tab = visit(device=DESKTOP, saves=saves)
    simulator = play(tab, tmp_path / "before", saves, 2)
    # Stored already, so it would survive even a browser that is killed.
    assert simulator.position() == position_in(tmp_path / "stored", tab.saves())
    tab.reload()
    simulator = play(tab, tmp_path / "after", simulator.saves(), 2)
    tab.page.close()
    tab = Visit(tab.context, tab.url)
    play(tab, tmp_path / "later", simulator.saves(), 0)


def test_a_tab_that_is_overtaken_stops_and_writes_nothing(visit, tmp_path, saves):
    first = visit(device=DESKTOP, saves=saves)
    first.press("a")
    second = Visit(first.context, first.url)
    play(second, tmp_path / "second", saves, 2)
    kept = second.saves()
    first.page.locator("#elsewhere").wait_for()
    first.press("x right A A A")
    first.set_hidden(True)
    first.set_hidden(False)
    assert second.saves() == kept
    first.page.evaluate("new Promise((done) => { elsewhere.onclose = () => done(); elsewhere.close() })")
    first.settle()
    play(first, tmp_path / "first", kept, 0)


def test_a_tab_that_missed_the_news_does_not_overwrite_either(visit, saves):
    tab = visit(device=DESKTOP, saves=saves)
    tab.page.evaluate("localStorage['shortfuse.saves'] = '{}'")  # a tab hears nothing of its own writes
    tab.press("A A A A")
    assert tab.page.locator("#elsewhere").is_visible()
    assert tab.saves() == {}


@pytest.mark.parametrize(
    ("trouble", "said"), [(FULL, "storage is full"), (BLOCKED, "blocks storage")], ids=["full", "blocked"]
)
def test_play_goes_on_without_storage_and_can_be_downloaded(visit, tmp_path, saves, trouble, said):
    is_full = trouble == FULL
    tab = visit(device=DESKTOP, saves=saves if is_full else None, before=trouble)
    if not is_full:
        tab.open_menu()
        assert "are loaded" in load(tab, save_archive.to_bytes(saves))
        tab.close_menu()
    simulator = play(tab, tmp_path / "played", saves, 2)
    assert said in tab.notices()
    tab.open_menu()
    downloaded = save_archive.from_bytes(download(tab), "it")
    assert position_in(tmp_path / "downloaded", downloaded) == simulator.position()
    if is_full:
        tab.page.on("dialog", lambda question: question.accept())
        assert "no room" in load(tab, save_archive.to_bytes(saves))
        tab.page.evaluate("isFull = false")
        tab.close_menu()
        tab.set_hidden(True)
        assert "full" not in tab.notices()
        assert tab.saves() == downloaded


def test_storage_that_cannot_be_read_is_said_and_put_aside(visit):
    tab = visit(device=DESKTOP, before="localStorage['shortfuse.saves'] = '{\"a'")
    assert "cannot be read" in tab.notices()
    assert tab.page.evaluate("localStorage['shortfuse.damaged-saves']") == '{"a'


def test_a_game_moves_to_the_desktop_and_back(visit, tmp_path, saves):
    tab = visit(saves=saves)
    before = play(tab, tmp_path / "twin", saves, 2).position()
    tab.open_menu()
    file = tmp_path / "shortfuse-saves.zip"
    file.write_bytes(download(tab))

    assert position_in(tmp_path / "arrived", save_archive.read(file)) == before
    desktop = played(tmp_path / "desktop", save_archive.read(file), "explosiv", 2)
    (tmp_path / "keys.txt").write_text(" ".join(desktop.keys))
    assert (
        cli.main(
            ["play", "--headless", "--lang=en", "--data", str(file), "--keys", str(tmp_path / "keys.txt")]
        )
        == 0
    )
    assert position_in(tmp_path / "played", save_archive.read(file)) == desktop.position() != before

    kept = tab.saves()
    with tab.page.expect_event("dialog", lambda question: question.dismiss() or True):
        tab.page.set_input_files("#save-file", file)
    assert tab.saves() == kept
    tab.page.on("dialog", lambda question: question.accept())
    assert "are loaded" in load(tab, file.read_bytes())
    tab.close_menu()
    play(tab, tmp_path / "back", save_archive.read(file), 0)


def test_the_page_and_the_desktop_take_and_refuse_the_same_files(visit, saves):
    name = "settings.dat"
    good = zipped(saves)
    at = good.index(name.encode()) + len(name) + 20
    end = 6 + saves[name][4] + 256 * saves[name][5]
    head = saves[name][:6] + b"\x63" + saves[name][7:end]
    bomb = bytearray(zipped({**saves, "big": bytes(6_000_000)}))
    claim = bomb.rindex((6_000_000).to_bytes(4, "little"))
    bomb[claim : claim + 4] = (10).to_bytes(4, "little")
    refused = [
        (b"", "not a zip"),
        (b"<h1>hello</h1>", "not a zip"),
        (good[:-30], "damaged"),
        (good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :], "damaged"),
        (bytes(bomb), "damaged"),
        (bytes(save_archive.MOST_ARCHIVE_BYTES + 1), "over 1000 files or 4 MB"),
        (zipped({**saves, "big": bytes(saved_data.MOST_BYTES)}), "over 1000 files or 4 MB"),
        (zipped({**saves, **{f"{n}": b"" for n in range(saved_data.MOST_FILES)}}), "over 1000 files"),
        (zipped({"holiday.jpg": b"x"}), "no saves"),
        (zipped({"crash.txt": b"x"}), "no saves"),
        (zipped({**saves, "../<b>up</b>": b""}), "../<b>up</b>"),
        (zipped({name: head + zlib.crc32(head).to_bytes(4, "little")}), "newer"),
        (zipped({name: b"FUSE and no more"}), "can be read"),
    ]
    tab = visit(device=DESKTOP, saves=saves)
    tab.page.on("dialog", lambda question: question.accept())
    tab.open_menu()
    for content, cause in refused:
        with pytest.raises(UserError):
            save_archive.from_bytes(content, "it")
        said = load(tab, content, "<i>.zip")
        assert said.startswith("<i>.zip was not loaded") and cause in said
        assert tab.saves() == saves

    released = saved_data.read_folder(
        next(Path(__file__).parents[1].glob("store/format1/**/settings.dat")).parent
    )
    for content in (
        zipped(released),
        zipped(
            {"__MACOSX/._x": b"", "my saves/": b"", **{f"my saves/{n}": data for n, data in saves.items()}}
        ),
        zipped({"main.py": b"", **{f"shortfuse-data\\{n}": data for n, data in released.items()}}),
    ):
        assert "are loaded" in load(tab, content)
        assert tab.saves() == save_archive.from_bytes(content, "it")


def test_a_hidden_tab_hides_the_cards(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "unstable", (PERSON, PERSON))
    tab, simulator = visit(device=DESKTOP, saves=saves), Simulator(tmp_path / "second", saves)
    tab.press("a a")
    simulator.press_and_settle("a a")
    assert simulator.screen_name == "match"
    tab.set_hidden(True)
    simulator.console.suspend()
    simulator.wait(50)
    assert simulator.screen_name != "match"
    assert tab.shows(simulator)


def test_a_hidden_tab_stops_booms_clock(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "boom")
    *presses, (start, _) = played(tmp_path / "plan", saves, "boom", 1).presses
    tab, simulator = visit(device=DESKTOP, saves=saves), Simulator(tmp_path / "second", saves)
    tab.follow(presses)
    simulator.press_and_settle(" ".join(key for key, _ in presses))
    tab.type(start)
    tab.pass_time(3100)
    simulator.press(start)
    simulator.wait(3000)
    assert simulator.match.table.timed
    tab.set_hidden(True)
    tab.pass_time(300_000)
    tab.set_hidden(False)
    tab.pass_time(60_000)  # paused, until the player is ready
    tab.type("b")
    tab.pass_time(2000)
    # Still burning: the picture moves with no press, and the turn is not over.
    before, kept = tab.image(), tab.saves()
    tab.pass_time(1500)
    assert tab.image() != before
    assert tab.saves() == kept
