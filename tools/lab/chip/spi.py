"""An SPI controller whose bytes take their time on the wire, and which DMA feeds in bursts."""

import math
from array import array
from collections import deque
from collections.abc import Callable

from rp2040py.peripherals import dma
from rp2040py.peripherals import spi as pl022
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import FLASH_START_ADDRESS, RAM_START_ADDRESS, RP2040

_FIFO_DEPTH = 8
_BURST = 256  # frames that DMA reads from memory at a time
_GAP_BITS = 1.5  # with clock phase 0 the controller pauses between frames
_USB_PLL, _USB_PLL_HZ = 2, 48e6
_TIGHT_LOOP_CYCLES = 64
_BASES = (0x4003C, 0x40040)
_FIRST_DREQ = dma.DREQChannel.DREQ_SPI0_TX


class Waiting:
    """Skips the turns of a loop that does nothing but poll a register, which would cost a call each."""

    def __init__(self, mcu: RP2040) -> None:
        self._mcu = mcu
        self._registers = b""
        self._cycles = 0

    def polled(self) -> None:
        core, clock = self._mcu.core, self._mcu.clock
        registers = bytes(core.registers)
        if registers == self._registers and core.cycles - self._cycles < _TIGHT_LOOP_CYCLES:
            clock.tick(clock.nanos_to_next_alarm)
            registers = b""
        self._registers, self._cycles = registers, core.cycles


class Spi(BasePeripheral):
    """`listener` gets the bytes as their last bit leaves, so a pin that is changed too early shows."""

    def __init__(self, mcu: RP2040, index: int, waiting: Waiting) -> None:
        super().__init__(mcu, f"SPI{index}")
        self.listener: Callable[[bytes], object] = lambda data: None
        self.bytes_sent = 0
        self.last_sent_ms = 0.0
        self._waiting = waiting
        self._clock = mcu.clock
        self._sent_alarm = mcu.clock.create_alarm(self._sent)
        self._room_alarm = mcu.clock.create_alarm(self._feed)
        self._wire: deque[tuple[float, int, bytes]] = deque()  # when it will have left, frames, bytes
        self.reset()

    def reset(self) -> None:
        self._registers: dict[int, int] = {}
        self._wire.clear()
        self._free_at = 0.0
        self._received = 0  # nothing drives MISO, so only the number of unread frames matters
        self._spare_bits = self._spare_count = 0
        self._feeder: dma.RPDMAChannel | None = None
        self._drainer: dma.RPDMAChannel | None = None
        self._sent_alarm.cancel()
        self._room_alarm.cancel()

    @property
    def hertz(self) -> float:
        """The bit rate that the guest really got, from its dividers and its peripheral clock."""
        source = self.rp2040.clocks.peri_ctrl >> 5 & 7
        clock = _USB_PLL_HZ if source == _USB_PLL else self.rp2040.clk_sys
        prescale = self._registers.get(pl022.SSPCPSR) or 2
        return clock / prescale / (1 + (self._control >> pl022.SCR_SHIFT & pl022.SCR_MASK))

    @property
    def mode(self) -> int:
        return 2 * bool(self._control & pl022.SPO) + bool(self._control & pl022.SPH)

    @property
    def _control(self) -> int:
        return self._registers.get(pl022.SSPCR0, 0)

    @property
    def _frame_bits(self) -> int:
        return (self._control & pl022.DSS_MASK) + 1

    @property
    def _frame_nanos(self) -> float:
        return (self._frame_bits + (0 if self._control & pl022.SPH else _GAP_BITS)) * 1e9 / self.hertz

    def read_uint32(self, offset: int) -> int:
        if offset == pl022.SSPSR:
            return self._status()
        if offset == pl022.SSPDR:
            self._received = max(self._received - 1, 0)
        return self._registers.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset != pl022.SSPDR:
            self._registers[offset] = value
        elif self._frames_unsent() <= _FIFO_DEPTH:
            self._queue(1, self._pack([value]))

    def start_dma(self, channel: dma.RPDMAChannel, receiving: bool) -> None:
        if receiving:
            self._drainer = channel
            self._drain()
        elif self._feeder is not channel:
            self._feeder = channel
            self._feed()

    def _status(self) -> int:
        if self._wire:
            self._waiting.polled()
        unsent = self._frames_unsent()
        return (
            (pl022.BSY if unsent else 0)
            | (pl022.TFE if unsent <= 1 else 0)
            | (pl022.TNF if unsent <= _FIFO_DEPTH else 0)
            | (pl022.RNE if self._received else 0)
            | (pl022.RFF if self._received == _FIFO_DEPTH else 0)
        )

    def _frames_unsent(self) -> int:
        if not self._wire:
            return 0
        return max(1, math.ceil((self._free_at - self._clock.nanos) / self._frame_nanos - 1e-3))

    def _queue(self, frames: int, data: bytes) -> None:
        now = self._clock.nanos
        self._free_at = max(now, self._free_at) + frames * self._frame_nanos
        if not self._wire:
            self._sent_alarm.schedule(self._free_at - now)
        self._wire.append((self._free_at, frames, data))

    def _sent(self) -> None:
        _, frames, data = self._wire.popleft()
        if self._wire:
            self._sent_alarm.schedule(max(0, self._wire[0][0] - self._clock.nanos))
        self.bytes_sent += len(data)
        self.last_sent_ms = self._clock.nanos / 1e6
        self.listener(data)
        self._received += frames
        self._drain()

    def _feed(self) -> None:
        channel = self._feeder
        if not channel or not channel.active:
            self._feeder = None
        elif channel._trans_count:
            # The last FIFO-full goes by itself: the channel is done while those frames are still to leave.
            left = channel._trans_count
            frames = min(_BURST, left - _FIFO_DEPTH) if left > _FIFO_DEPTH else left
            self._queue(frames, self._fetch(channel, frames))
            room_at = self._free_at - _FIFO_DEPTH * self._frame_nanos
            self._room_alarm.schedule(max(0, room_at - self._clock.nanos))
        else:
            self._feeder = None
            _finish(channel)

    def _drain(self) -> None:
        channel = self._drainer
        if channel and channel.active:
            frames = min(self._received, channel._trans_count)
            self._received -= frames
            channel._trans_count -= frames
            if not channel._trans_count:
                self._drainer = None
                _finish(channel)
        self._received = min(self._received, _FIFO_DEPTH)

    def _fetch(self, channel: dma.RPDMAChannel, frames: int) -> bytes:
        size, address = channel._data_size, channel._read_addr
        if channel._ring_mask:
            raise NotImplementedError("the emulated SPI has no model of DMA address rings")
        if address >= RAM_START_ADDRESS:
            memory = self.rp2040.sram[address - RAM_START_ADDRESS :]
        else:
            memory = self.rp2040.flash[address - FLASH_START_ADDRESS :]
        if channel._ctrl & dma.INCR_READ:
            raw = bytes(memory[: frames * size])
            channel._read_addr += frames * size
        else:
            raw = bytes(memory[:size]) * frames
        channel._trans_count -= frames
        if size == 1 and self._frame_bits == 8:
            return raw
        values = array({1: "B", 2: "H", 4: "I"}[size], raw)
        if channel._ctrl & dma.BSWAP:
            values.byteswap()
        if size == 2 and self._frame_bits == 16:
            values.byteswap()  # the high byte leaves first
            return values.tobytes()
        return self._pack(list(values))

    def _pack(self, frames: list[int]) -> bytes:
        """Return the whole bytes that these frames, of any width, complete at the far end."""
        width = self._frame_bits
        bits = self._spare_bits
        for frame in frames:
            bits = bits << width | frame & ((1 << width) - 1)
        length, self._spare_count = divmod(self._spare_count + width * len(frames), 8)
        self._spare_bits = bits & ((1 << self._spare_count) - 1)
        return (bits >> self._spare_count).to_bytes(length)


class _Channel(dma.RPDMAChannel):
    """A DMA channel that hands a transfer paced by an SPI controller over to that controller."""

    def __init__(self, mcu: RP2040, index: int, controllers: list[Spi], waiting: Waiting) -> None:
        self._controllers = controllers
        self._waiting = waiting
        super().__init__(mcu.dma, mcu, index)

    def schedule_transfer(self) -> None:
        controller, receiving = divmod(self.treq - _FIRST_DREQ, 2)
        if 0 <= controller < len(self._controllers):
            self._controllers[controller].start_dma(self, bool(receiving))
        else:
            super().schedule_transfer()

    def read_uint32(self, offset: int) -> int:
        if self.active:
            self._waiting.polled()
        return super().read_uint32(offset)


def _finish(channel: dma.RPDMAChannel) -> None:
    channel._ctrl &= ~dma.BUSY
    if not channel._ctrl & dma.IRQ_QUIET:
        channel.dma.int_raw |= 1 << channel.index
        channel.dma.check_interrupts()
    if channel._chain_to != channel.index:
        channel.dma.channels[channel._chain_to].start()


def install(mcu: RP2040) -> list[Spi]:
    """Replace rp2040py's two SPI controllers, and return the new ones."""
    waiting = Waiting(mcu)
    controllers = [Spi(mcu, index, waiting) for index in range(len(_BASES))]
    mcu.peripherals.update(zip(_BASES, controllers, strict=True))
    mcu.dma.channels = [_Channel(mcu, channel.index, controllers, waiting) for channel in mcu.dma.channels]
    return controllers
