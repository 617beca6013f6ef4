"""The store on MicroPython and real littlefs, with a Pico's geometry. `--full -rP` shows the counts."""

import json
from pathlib import Path

FOLDERS = ("engine", "firmware")
HEAP_BYTES = 2**23  # the model flash lives in the heap


def run(micropython, script, *arguments):
    return micropython(script, *arguments, heap_bytes=HEAP_BYTES, folders=FOLDERS)


def test_soak_a_power_cut_at_any_program_or_erase_loses_at_most_one_save(micropython, full):
    output = run(micropython, "store_power_cuts.py", 1, *((35, 1) if full else (3, 8)))
    cuts, went_back, during_ends = map(int, output.split())
    print(f"{cuts} cuts: {went_back} went back one save, {during_ends} fell while a game was being counted")
    assert cuts >= (10_000 if full else 80)
    assert 0 < went_back < cuts
    assert during_ends


def test_soak_players_ladders_and_the_migration_survive_a_power_cut_anywhere(micropython, full):
    format1 = Path(__file__).parent / "format1" / "data"
    cuts = went_back = seed = 0
    while cuts < (90_000 if full else 80):  # a process for each life, as the model flash splinters the heap
        seed += 1
        output = run(micropython, "store_players_cuts.py", format1, seed, 1, 1 if full else 6)
        cuts += int(output.split()[0])
        went_back += int(output.split()[1])
    print(f"{cuts} cuts: {went_back} went back one step")
    assert 0 < went_back < cuts


def test_soak_every_truncation_and_wrong_byte_is_survived(micropython, full):
    output = run(micropython, "store_damage.py", *((1, 255) if full else (17, 3)))
    truncations, corruptions = map(int, output.split())
    print(f"{truncations} truncations, {corruptions} wrong bytes")
    assert truncations > (600 if full else 35)


def test_soak_play_goes_on_when_the_flash_is_full_or_failing(micropython, full):
    failures = int(run(micropython, "store_failing.py", 100 if full else 2))
    print(f"{failures} saves failed and were made good")
    assert failures


def test_soak_wear_is_low_and_the_heap_stays_level(micropython, full):
    found = json.loads(run(micropython, "store_wear.py", 50 if full else 1))
    for game, players, people, saves, erases, by_erases in found["games"]:
        print(f"{game}, {players} players, {people} people: {saves:.0f} saves, {erases:.1f} erases a game;")
        print("    saves in mid-game with no erase, one, and more:", *by_erases)
        assert erases < 6 + saves / 5
    print(f"{found['erases']} erases in all, {found['worst block']} on the block that had most")
    for name in ("playing", "resumed"):
        heap = found[name][2:]
        print(f"heap {name}, over {found['moves']} moves: within {max(heap) - min(heap)} B")
        assert min(heap[-5:]) <= max(heap[:5]) + 256
    assert found["loaded"] == ["shortfuse.firmware.store", "shortfuse.firmware.store.journal"]
