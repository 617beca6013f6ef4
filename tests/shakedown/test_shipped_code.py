"""The program that a board gets, with its names, its code.bin and its loader, on the unix port."""

import importlib

import pytest

from shortfuse.engine import games
from shortfuse.firmware.screen import Screen
from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling import tree, unix_port
from shortfuse.tools.lab import link_soak, soak, used_console
from shortfuse.tools.shakedown import playing, running
from support.saves import save_settings

# These need what a board on its own does not bring about: a crash, damaged saves, another console.
OUT_OF_REACH = ("firmware.crash", "firmware.guard", "home.notice", "together.joining")
UP_FOR_ONE_STEP = "puzzles.solved"  # on the way to `success`


@pytest.fixture(scope="module")
def port():
    return unix_port.find() or pytest.skip(f"NOT TESTED on MicroPython: {unix_port.HOW_TO_GET}")


def screens():
    """Return the modules of all the screens that are not merely others' parents."""
    modules = [importlib.import_module(name) for name in tree.shipped().texts if ".firmware." in name]
    kinds = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    kinds = {kind for kind in kinds if issubclass(kind, Screen)}
    parents = {parent.__module__ + parent.__name__ for kind in kinds for parent in kind.__bases__}
    names = {kind.__module__ for kind in kinds if kind.__module__ + kind.__name__ not in parents}
    return {name for name in names if not name.endswith((*OUT_OF_REACH, UP_FOR_ONE_STEP))}


def with_two_people_seated():
    """Chance would take long to come to a curtain."""
    with used_console.opened() as store:
        setups = {f"setup.{game}": [[0, 0], list(games.default_options(game))] for game in games.GAMES}
        save_settings(store, **setups, **{f"open.{game}": 0 for game in games.GAMES})
        return used_console.files_of(store)


def test_every_screen_comes_up_on_a_new_console_or_a_used_one(port):
    board = load_board("waveshare-1.3")
    unseen = screens()
    assert len(unseen) > 30
    for seed in range(12):  # new and used by turns
        data, language = (with_two_people_seated(), "es") if seed % 2 else ({}, "")
        if unseen:
            life = playing.play(
                port, board, 3000, seed=seed, language=language, data=data, haste=0.3, until=unseen
            )
            unseen -= life.shown
    assert not unseen


@pytest.fixture(scope="module")
def weighings(port):
    life = playing.play(port, load_board("picosystem"), 4000, language="fr", data=used_console.files())
    assert len(life.weighings) > 10
    return life.weighings


def test_back_at_the_title_most_of_the_free_heap_is_one_block(weighings):
    assert min(weighing.share for weighing in weighings) >= soak.LEAST_SHARE


def test_play_leaves_no_new_name_and_little_else_in_the_heap(weighings):
    assert weighings[-1].names == weighings[0].names
    assert weighings[0].free - min(weighing.free for weighing in weighings) < 8000


def test_too_small_a_heap_is_reported_as_a_crash(port):
    with pytest.raises(running.Crash, match=r'File "firmware/.*\.py", .*line \d+[\s\S]*MemoryError'):
        playing.play(port, load_board("picosystem"), 1000, free=running.small_heap(port) * 2 // 3)


def test_a_linked_game_is_played_to_its_end_on_two_small_heaps(port):
    members = link_soak.play_an_evening(port, "unstable", 1, 0, running.small_heap(port), weighs=False)
    assert [member.screen for member in members] == ["standings"] * 2
