"""Power is lost after each single program and erase of flash in turn."""

import itertools

import pytest

from shortfuse.tools.boards import load_board
from shortfuse.tools.images import image, littlefs_image

OWN_MAIN = b"print('my weather station')\n"
SAVES = {"shortfuse-data/playing/boom.save": b"FUSE" + bytes(range(256)) * 3}


def states(before, writes):
    """Return the number of cuts, and a flash image for each different set of files that they leave."""
    flash, found = bytearray(before), {}
    for address, data in writes:
        for part in (data[: len(data) // 2], data):  # torn, then whole
            flash[address : address + len(part)] = part
            files = littlefs_image.unpack(flash)
            # Nothing reads a half-sent file, so one state with each is enough.
            key = frozenset(
                (name, b"" if name.endswith(".part") else content) for name, content in files.items()
            )
            found.setdefault(key, bytes(flash))
    return 2 * len(writes), list(found.values())


def record(pico, on_pico, *command):
    before = pico.flash
    on_pico(*command)
    return states(before, pico.writes())


@pytest.mark.parametrize("update", [False, True], ids=["first install", "update"])
def test_soak_a_cut_flash_plays_or_says_flash_again_and_a_second_run_mends_it(
    pico, on_pico, use_game, update, full
):
    board = load_board("waveshare-1.3")
    pico.format({"main.py": OWN_MAIN, **SAVES})
    if update:
        on_pico("flash")
        use_game(2)
    cuts, images = record(pico, on_pico, "flash")
    finished = pico.files()
    assert finished.items() >= {"main-before-shortfuse.py": OWN_MAIN, **SAVES}.items()

    outcomes = set()
    for number, flash in enumerate(images):
        pico.flash = flash
        printed = pico.boot()
        outcome = "flash again" if "flash again" in printed else printed.strip()
        outcomes.add(outcome)
        if outcome == "flash again":
            assert pico.panel(board).visible
        if full or number % 2:
            on_pico("flash")
            assert pico.files() == finished
    before, after = ("playing 1 1 1", "playing 2 2 2") if update else ("my weather station", "playing 1 1 1")
    assert outcomes == {before, "flash again", after}
    print(f"{cuts} cuts, {len(images)} different states")


def test_pulling_the_cable_is_explained_and_mended(pico, on_pico):
    on_pico("flash", "--board", "pico-display")
    writes = len(pico.writes())
    pico.format()
    error = on_pico("flash", "--board", "pico-display", unplug_after=writes * 2 // 3, status=1).err
    assert "lost contact" in error and "again" in error
    assert "flash again" in pico.boot()
    on_pico("flash")
    assert pico.files() == image.device_files(load_board("pico-display"))


def test_ctrl_c_on_the_computer_is_explained_and_mended(pico, on_pico, monkeypatch):
    def interrupt(bar, count):
        if bar.total and next(chunks) == 4:
            raise KeyboardInterrupt

    chunks = itertools.count()
    with monkeypatch.context() as patch:
        patch.setattr("tqdm.tqdm.update", interrupt)
        assert "again to finish" in on_pico("flash", status=130).out
    assert "flash again" in pico.boot()
    on_pico("flash")
    assert "playing" in pico.boot()


def test_a_cut_uninstall_leaves_a_working_program_and_a_second_run_ends_it(pico, on_pico):
    pico.format({"main.py": OWN_MAIN, **SAVES})
    on_pico("flash")
    for flash in record(pico, on_pico, "uninstall")[1]:
        pico.flash = flash
        assert pico.boot().strip() in ("playing 1 1 1", "my weather station")
        on_pico("uninstall")
        assert pico.files() == {"main.py": OWN_MAIN, **SAVES}
