"""The computer at the other end of the USB cable."""

from rp2040py.peripherals.usb import RPUSBController
from rp2040py.usb.cdc import USBCDC

_PACKET_MICROS = 55  # 64 bytes at full speed


class UsbSerial(USBCDC):
    """Answers the guest's reads only when there is data, as a real host does: an idle link is free."""

    def __init__(self, controller: RPUSBController) -> None:
        super().__init__(controller)
        self.received = bytearray()
        self._unsent = bytearray()
        self._wanted = 0
        self._answer_control_read = controller.on_endpoint_read
        controller.on_endpoint_read = self._guest_reads
        self.on_serial_data = self.received.extend

    @property
    def connected(self) -> bool:
        return self._initialized

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._deliver()

    def read(self) -> bytes:
        """Return what the guest has printed since the last call."""
        data = bytes(self.received)
        self.received.clear()
        return data

    def _guest_reads(self, endpoint: int, size: int) -> None:
        if endpoint == self._out_endpoint:
            self._wanted = size
            self._deliver()
        elif self._answer_control_read:
            self._answer_control_read(endpoint, size)

    def _deliver(self) -> None:
        if self._wanted and self._unsent:
            packet = self._unsent[: self._wanted]
            del self._unsent[: self._wanted]
            self._wanted = 0
            self.usb.endpoint_read_done(self._out_endpoint, packet, _PACKET_MICROS)

    def _on_controller_reset(self) -> None:
        super()._on_controller_reset()
        self._wanted = 0
        self._unsent.clear()
