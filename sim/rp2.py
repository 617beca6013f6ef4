"""Stands in for `rp2.DMA`, feeding an SPI port.

A transfer reads its buffer only when it is next asked whether it is done. So a driver that reuses a buffer
too early, or does not wait for the end, sends wrong pixels here as it would on the chip.
"""

from .machine import plugged_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .machine import SPI

_FIRST_SPI_REQUEST = {"RP2040": 16, "RP2350": 24}


class DMA:
    def __init__(self) -> None:
        self._circuit = plugged_in()
        self.channel = min(set(range(12)) - set(self._circuit.dma_channels))
        self._circuit.dma_channels.append(self.channel)
        self.read: "bytes | bytearray" = b""
        self.count = 0
        self._under_way = 0

    def pack_ctrl(
        self,
        *,
        size: int,
        inc_write: bool,
        treq_sel: int,
        chain_to: int = -1,
        ring_size: int = -1,
        ring_sel: int = -1,
    ) -> int:
        if size or inc_write:
            raise ValueError("an SPI port takes single bytes at one address")
        # As before MicroPython 1.26, which put the default of chain_to where an RP2350 has its ring.
        if "RP2350" in self._circuit.chip and (chain_to, ring_size, ring_sel) != (self.channel, 0, 0):
            raise ValueError("the channel would start another, or read in a ring")
        return treq_sel

    def config(self, *, write: "SPI", ctrl: int) -> None:
        if ctrl != _FIRST_SPI_REQUEST[write.circuit.chip[-6:]] + 2 * write.bus:
            raise ValueError("request %d would not pace this SPI port" % ctrl)
        self._spi = write

    def active(self, start: bool = False) -> bool:
        spi = self._spi
        if start:
            self._under_way = self.count
            spi.circuit.spi_busy = True
        elif self._under_way:
            spi.circuit.transmit(spi.bus, self.read, self._under_way)
            self._under_way = 0
        return start

    def close(self) -> None:
        self._circuit.dma_channels.remove(self.channel)
        del self._spi
