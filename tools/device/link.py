"""A connection to a board's REPL through mpremote, with each way of failing put into words."""

import contextlib
import errno
import io
import json
import struct
import time
from collections.abc import Callable, Iterator
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial import SerialException, SerialTimeoutException

from ..errors import UserError
from . import ports, scripts
from .firmware import Firmware

# Seconds. A flash erase takes 0.4 s at worst; the rest is for emulated chips, which are far slower.
REPLY_TIMEOUT = 60.0
WAKE_TIMEOUT = 3.0
_QUICK_WATCHDOG = (
    " If it happens again, the board's main.py or boot.py may start a watchdog that bites before it can be "
    "stopped: see 'Locked out' in docs/troubleshooting.md."
)
_BUSY_BOOT_PY = (
    " If it happens again, the cause may be a timer, an interrupt or a thread that the board's boot.py "
    "starts: move that file away for now."
)
REPLY_MARK = b"\x1e"  # opens each line that our code on a board prints for us
_PIECE, _PIECE_SECONDS = 256, 0.01  # an old MicroPython drops what comes faster
_WAKE_ATTEMPTS = 3
_EMULATED_SLOWDOWN = 5  # for a port that is a URL
_POLL = 0.05
_SOFT_REBOOT = b"soft reboot\r\n"
_PROMPT = b"\n>>> "
_BANNER = b"raw REPL; CTRL-B to exit\r\n"


class Unplugged(UserError):
    """The board stopped answering in the middle of a job."""

    def __init__(self, port: str, other_cause: str) -> None:
        super().__init__(
            f"lost contact with the board on {port}. Check the cable, close any other program that reads the "
            f"port, and run the same command again.{other_cause}"
        )


class _Transport(SerialTransport):  # type: ignore[misc]
    piece_seconds = _PIECE_SECONDS

    def read_until(
        self,
        _: int,
        ending: bytes | tuple[bytes, ...],
        timeout_overall: float | None = None,
        timeout: float | None = None,
        data_consumer: Callable[[bytes], object] | None = None,
        **unused: object,
    ) -> bytes:
        """Keep to the deadline. mpremote looks at it only in a pause, which some programs never make."""
        if timeout_overall is None:
            timeout_overall = max(REPLY_TIMEOUT, timeout or 0)
        deadline = time.monotonic() + timeout_overall
        data = bytearray()
        while not data.endswith(ending) and time.monotonic() < deadline:
            byte = self.serial.read(1)
            data += byte
            if data_consumer:
                data_consumer(byte)
        return bytes(data)

    def exec_raw_no_follow(self, command: str | bytes) -> None:
        """Start some code. mpremote's own way fails if anything else on the board prints meanwhile."""
        code = command.encode() if isinstance(command, str) else command
        self._expect(b">")
        for start in range(0, len(code), _PIECE):
            if start:
                time.sleep(self.piece_seconds)
            self.serial.write(code[start : start + _PIECE])
        self.serial.write(b"\x04")
        self._expect(b"OK")

    def _expect(self, answer: bytes) -> None:
        if not self.read_until(1, answer).endswith(answer):
            raise TransportError(f"no {answer!r} from the raw REPL")


class Link:
    """A board at its raw REPL, freshly reset, with nothing running."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.has_boot_py = self.boot_py_blocks = self.boot_py_starts_watchdog = False
        self.boot_py_error = ""  # its traceback
        self.folder = "/"  # where it leaves MicroPython
        self._other_cause = ""
        self._restarted = False
        self._wake_timeout = WAKE_TIMEOUT * (_EMULATED_SLOWDOWN if "://" in port else 1)
        try:
            # On Windows, mpremote takes the name for a regular expression. pyserial adds this prefix itself.
            self.transport = _Transport(port.removeprefix("\\\\.\\"), timeout=_POLL)
        except (TransportError, ValueError):
            ports.open_port(port, _POLL).close()  # mpremote hides the cause, which pyserial knows
            raise UserError(f"{port} could not be opened just now. Try again.") from None
        self.serial = self.transport.serial
        self.serial.write_timeout = self._wake_timeout  # a program that reads nothing would block us for good

    def take_control(self) -> None:
        self.serial.timeout = _POLL
        if not any(self._enter_raw_repl() for _ in range(_WAKE_ATTEMPTS)):
            raise UserError(
                f"no MicroPython answers on {self.port}. If the board has none: {ports.INSTALL_MICROPYTHON} "
                f"{ports.OTHER_FIRMWARES_FILES} "
                "If it has, its program ignores Ctrl-C, or its boot.py restarts it: plug it in again and "
                "retry at once, or see 'Locked out' in docs/troubleshooting.md."
            )
        self._calm()
        # The reset frees the game's memory, and stops its interrupts and DMA. It runs boot.py again.
        self.transport.read_until(1, b">", self._wake_timeout)
        self.serial.write(b"\x04")
        self.transport.read_until(1, _SOFT_REBOOT, self._wake_timeout)
        printed = self.transport.read_until(1, _BANNER, _WAKE_ATTEMPTS * self._wake_timeout)
        if not printed.endswith(_BANNER):
            self.boot_py_blocks = True
            self.serial.write(b"\x03")
            if not self.transport.read_until(1, _BANNER, self._wake_timeout).endswith(_BANNER):
                raise TransportError("no prompt after a reset")
        _, heading, traceback = printed.removesuffix(_BANNER).rpartition(b"Traceback (most recent call last)")
        if heading:
            self.boot_py_error = (heading + traceback).decode(errors="replace").replace("\r", "").strip()
        self.boot_py_starts_watchdog = self._calm()
        self.serial.timeout = self.serial.write_timeout = REPLY_TIMEOUT

    def lost(self) -> Unplugged:
        return Unplugged(self.port, self._other_cause)

    def firmware(self) -> Firmware:
        facts = self._ask(scripts.facts())
        facts |= {"version": tuple(facts["version"]), "unique_id": tuple(facts["unique_id"])}
        if not facts["unfit"]:
            self.transport.piece_seconds = 0
        return Firmware(*(facts[name] for name in Firmware._fields))

    def restart(self, greeting: str = "", listen_seconds: float = 0) -> str:
        """Start the board's main.py. Return what is printed up to a greeting, and for a while after it."""
        self._restarted = True
        self.serial.timeout = _POLL
        self._enter_raw_repl()
        self.transport.exit_raw_repl()
        self.serial.write(b"\x04")
        self.transport.read_until(1, _SOFT_REBOOT, timeout_overall=self._wake_timeout)
        printed: bytes = b""
        if greeting:
            patience = _WAKE_ATTEMPTS * self._wake_timeout  # for a slow boot.py
            printed = self.transport.read_until(1, (greeting.encode(), _PROMPT), patience)
        if not printed.endswith(_PROMPT):
            printed += self.transport.read_until(1, _PROMPT, timeout_overall=listen_seconds)
        return printed.decode(errors="replace").replace("\r", "")

    def close(self) -> None:
        with contextlib.suppress(OSError, TransportError):
            if self.transport.in_raw_repl and not self._restarted:
                self.restart()
        with contextlib.suppress(OSError):
            self.transport.close()
        self.serial.close()

    def _calm(self) -> bool:
        """Stop what the owner's programs have left running. Return whether a watchdog was among it."""
        self._other_cause = _QUICK_WATCHDOG
        had_watchdog, self.has_boot_py, self.folder = self._ask(scripts.calm())
        self._other_cause = _BUSY_BOOT_PY if self.has_boot_py else ""
        return bool(had_watchdog)

    def _ask(self, code: str) -> Any:
        """Run code, and return the value on the marked line that it prints."""
        line = self.transport.exec(code).partition(REPLY_MARK)[2].partition(b"\n")[0]
        try:
            return json.loads(line)
        except ValueError:
            raise self.lost() from None

    def _enter_raw_repl(self) -> bool:
        try:
            # mpremote prints the bytes that it did not expect.
            with contextlib.redirect_stdout(io.StringIO()):
                self.transport.enter_raw_repl(False, self._wake_timeout)
        except (TransportError, SerialTimeoutException):
            return False
        return True


def printable(text: str) -> str:
    """Return text from a board without the control codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


@contextlib.contextmanager
def connect(requested_port: str | None) -> Iterator[Link]:
    """Stop the board's program for the length of the block, and start it again afterwards."""
    link = Link(ports.find_port(requested_port))
    try:
        link.take_control()
        yield link
    except TransportExecError as error:
        raise UserError(f"the board reported an error:\n{error.error_output.strip()}") from None
    except (TransportError, SerialException, struct.error) as error:
        raise link.lost() from error
    except OSError as error:
        if error.errno in (errno.EIO, errno.ENXIO) and not error.filename:  # pyserial lets these through
            raise link.lost() from error
        raise
    finally:
        link.close()
