"""The store on MicroPython and real littlefs, with a Pico's geometry. `--full -rP` shows the counts."""

import json
from pathlib import Path

import pytest

from shortfuse.tools.files import save_archive
from shortfuse.tools.files.conversion import in_current_format
from shortfuse.tools.files.whole import write_folder

HERE = Path(__file__).parent
USED_CONSOLE = save_archive.read(HERE / "format2" / "used-console.zip")
FOLDERS = ("engine", "firmware")
HEAP_BYTES = 2**23  # the model flash lives in the heap
MOST_BLOCKS = 40


def run(micropython, script, *arguments):
    return micropython(script, *arguments, heap_bytes=HEAP_BYTES, folders=FOLDERS)


def test_soak_a_power_cut_at_any_program_or_erase_leaves_all_before_or_all_after(micropython, full):
    for seed in range(1, 6 if full else 2):  # a process for each life, as the model flash splinters the heap
        tried = json.loads(run(micropython, "store_power_cuts.py", seed, 3, 1 if full else 24))
        assert len(tried) == 7
        for kind, (cuts, undone) in tried.items():
            print(f"{kind}: {cuts} cuts, {undone} of which undid it")
            assert 0 < undone <= cuts


def test_soak_ratings_and_medals_come_once_wherever_the_power_fails(micropython, full):
    cuts = int(run(micropython, "store_medal_cuts.py", 1 if full else 4))
    print(f"{cuts} cuts")
    assert cuts > 10


@pytest.mark.parametrize(
    ("sample", "free", "one_in"), [("format1", 8, 8), ("format2", 8, 8), ("used", 22, 300)]
)
def test_soak_converting_survives_a_power_cut_anywhere(micropython, full, tmp_path, sample, free, one_in):
    write_folder(tmp_path, USED_CONSOLE)
    folder = tmp_path if sample == "used" else HERE / sample / "data"
    cuts = int(run(micropython, "store_upgrade_cuts.py", folder, 1 if full else one_in, free))
    print(f"{cuts} cuts")
    assert cuts


def test_soak_the_fullest_store_fits_its_blocks_and_harms_no_other_file(micropython, full, tmp_path):
    write_folder(tmp_path, in_current_format(USED_CONSOLE))
    games, is_left_late = (5000, 1) if full else (10, 0)
    output = micropython("store_years.py", tmp_path, games, MOST_BLOCKS, is_left_late, folders=FOLDERS)
    peak, last = map(int, output.split())
    print(f"{peak} blocks at most, {last} at the end")
    assert last <= peak <= MOST_BLOCKS


def test_soak_every_truncation_and_wrong_byte_is_survived(micropython, full):
    places = int(run(micropython, "store_damage.py", 1 if full else 31))
    print(f"{places} bytes, each cut at and made wrong")
    assert places > (1000 if full else 35)


def test_soak_play_goes_on_when_the_flash_is_full_or_failing(micropython, full):
    failures = int(run(micropython, "store_failing.py", 100 if full else 2))
    print(f"{failures} saves failed and were made good")
    assert failures


def test_soak_wear_is_low_and_the_heap_stays_level(micropython, full):
    found = json.loads(run(micropython, "store_wear.py", 20 if full else 1))
    for game, players, people, saves, erases, by_erases in found["games"]:
        print(f"{game}, {players} players, {people} people: {saves:.0f} saves, {erases:.1f} erases a game;")
        print("    saves in mid-game with no erase, one, and more:", *by_erases)
        assert erases < 6 + saves / 5
    print(f"{found['erases']} erases in all, {found['worst block']} on the block that had most")
    for name in ("playing", "resumed"):
        heap = found[name][2:]
        print(f"heap {name}, over {found['moves']} moves: within {max(heap) - min(heap)} B")
        assert min(heap[-5:]) <= max(heap[:5]) + 256
    assert not any(name.endswith(("commit", "writing", "resuming", "opening")) for name in found["loaded"])
