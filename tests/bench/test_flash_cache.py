"""The model of the RP2040's flash cache."""

import pytest

from shortfuse.tools.lab.bench.flash_cache import Cache, addresses_read

FLASH = 0x1000_0000
WAY = 8 * 1024


def missed(cache, addresses):
    return sum(map(cache.misses, addresses))


def test_16_kb_stay_in_the_cache_and_more_do_not():
    cache = Cache()
    assert missed(cache, range(FLASH, FLASH + 2 * WAY, 2)) == 2 * WAY // 8
    assert missed(cache, range(FLASH, FLASH + 2 * WAY, 2)) == 0
    missed(cache, range(FLASH, FLASH + 3 * WAY, 8))
    assert missed(cache, range(FLASH, FLASH + 3 * WAY, 8)) == 3 * WAY // 8


def test_the_line_used_less_lately_goes_and_ram_is_not_cached():
    cache = Cache()
    order = (0, 1, 0, 2, 0, 1)
    assert [cache.misses(FLASH + way * WAY) for way in order] == [True, True, False, True, False, True]
    assert not cache.misses(0x2000_0000)


@pytest.mark.parametrize(
    ("opcode", "addresses"),
    [
        (0x4802, [0x100C]),  # ldr r0, [pc, #8]
        (0x6848, [104]),  # ldr r0, [r1, #4]
        (0x7848, [101]),  # ldrb r0, [r1, #1]
        (0x8848, [102]),  # ldrh r0, [r1, #2]
        (0x5888, [300]),  # ldr r0, [r1, r2]
        (0x5688, [300]),  # ldrsb r0, [r1, r2]
        (0xC90C, [100, 104]),  # ldmia r1!, {r2, r3}
        (0x6048, []),  # str r0, [r1, #4]
        (0x5088, []),  # str r0, [r1, r2]
    ],
)
def test_loads_are_decoded(opcode, addresses):
    assert list(addresses_read(opcode, [0, 100, 200, *[0] * 12, 0x1002])) == addresses
