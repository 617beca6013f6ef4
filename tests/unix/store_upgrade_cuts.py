"""Switches on with a folder of an older format, and reboots from a cut at each program and erase.

Arguments: that folder, N to try only one in N of the cuts, and how many blocks are free at the start.
Every reboot must end with just what the conversion gives when it is not cut, and none of the old files.
"""

import random
import sys

from store_rig import BLOCK_BYTES, Device, copy_folder, keep_code_loaded, stored

from shortfuse.firmware.store import files
from shortfuse.firmware.store.output import write
from shortfuse.firmware.store.paths import is_old


def converted(device):
    store = device.boot()
    assert store.saving and not store.notices, store.notices
    assert not any(map(is_old, files.names(store.folder)))
    return stored(store)


def main(folder, one_in, free):
    random.seed(1)
    keep_code_loaded()
    with Device("/flash", count=128) as device:
        copy_folder(folder, device.data_folder)
        filler = [b"\xff" * (BLOCK_BYTES - 8)] * (128 - device.blocks_used() - free)
        write("/flash/filler", filler)
        blocks = device.flash.blocks
    with Device("/flash", blocks) as device:
        cuts = device.flash.cuts = []
        expected = converted(device)
    chosen = [blocks for blocks in cuts if not random.randrange(one_in)]
    del cuts[:]
    print(len(chosen))
    while chosen:
        with Device("/flash", chosen.pop()) as device:
            assert converted(device) == expected
            with open("/flash/filler", "rb") as file:
                assert all(file.read(len(part)) == part for part in filler)


main(sys.argv[1], *map(int, sys.argv[2:]))
