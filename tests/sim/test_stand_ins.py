"""The stand-ins keep the chip's traps. If they did not, the drivers' tests would prove nothing."""

import pytest

from shortfuse.sim import machine, rp2
from shortfuse.sim.machine import SPI, Pin
from support.wired import rig_for


def panel_port():
    spi = SPI(1, 1_000_000, sck=Pin(10), mosi=Pin(11))
    return spi, Pin(9, Pin.OUT, value=0), Pin(8, Pin.OUT, value=1), Pin(12, Pin.OUT, value=1)


def test_spi_takes_its_default_miso_pin_from_whoever_had_it():
    rig = rig_for()
    panel_port()
    SPI(1, 1_000_000, sck=Pin(10), mosi=Pin(11)).write(b"\0")
    assert rig.panel.faults == ["CS or DC was not an output"]


@pytest.mark.parametrize(
    ("raised", "asked", "got"),
    [(False, 62_500_000, 24_000_000), (False, 20_000_000, 12_000_000), (True, 62_500_000, 62_500_000)],
)
def test_spi_is_capped_by_the_peripheral_clock_and_rounds_down(raised, asked, got):
    rig = rig_for()
    if raised:
        machine.freq(125_000_000, 125_000_000)
    SPI(1, asked, sck=Pin(10), mosi=Pin(11))
    assert rig.circuit.spi_hz == got


def test_the_panel_hears_nothing_while_it_is_deselected_or_held_in_reset():
    rig = rig_for()
    spi, select, _, reset = panel_port()
    for select_level, reset_level, heard in ((1, 1, 0), (0, 0, 0), (0, 1, 1)):
        select(select_level)
        reset(reset_level)
        spi.write(b"\0")
        assert rig.panel.bytes_received == heard


def test_letting_go_of_the_panel_before_dma_has_drained_is_a_fault():
    rig = rig_for()
    spi, select, _, _ = panel_port()
    dma = rp2.DMA()
    dma.config(write=spi, ctrl=dma.pack_ctrl(size=0, inc_write=False, treq_sel=18))
    dma.read, dma.count = b"ab", 2
    dma.active(True)
    while dma.active():
        pass
    select(1)
    assert rig.panel.faults == ["CS or DC moved while bytes were still on the wire"]


def test_keys_bounce_and_an_erase_merges_their_edges():
    rig = rig_for()
    edges = []
    pin = Pin(15, Pin.IN, Pin.PULL_UP)
    pin.irq(lambda pin: edges.append(pin()), Pin.IRQ_FALLING | Pin.IRQ_RISING)
    for _ in range(10):
        rig.press("a")
    rig.system.sleep_ms(1000)
    assert len(edges) > 40
    assert edges == [0, 1] * (len(edges) // 2)
    edges.clear()
    rig.press("a", 20)
    rig.circuit.stall(45)
    assert edges == [1]


def test_a_key_without_its_pull_up_reads_as_pressed():
    rig_for()
    assert (Pin(15, Pin.IN)(), Pin(15, Pin.IN, Pin.PULL_UP)()) == (0, 1)


def test_a_seed_repeats_a_run_and_no_seed_does_not():
    def seeds(seed):
        system = rig_for(seed=seed).system
        return [system.entropy() for _ in range(3)]

    assert seeds(7) == seeds(7)
    assert seeds(7)[0] == 7
    assert len({*seeds(7), *seeds(8), *seeds(None), *seeds(None)}) >= 11
    assert max(seeds(None)) < 1_000_000
