"""`shortfuse doctor`: reports on this computer and the board, with a remedy for each thing that is wrong."""

import argparse
import contextlib
import platform
import textwrap
from importlib import metadata

from ..compiling import crashes
from ..device import options, ports, remembered, starting
from ..device.installation import Installation
from ..device.link import Link, connect, printable
from ..device.storage import FOLDER, Storage
from ..errors import UserError
from ..images import image

_PACKAGES = ("mpremote", "pyserial", "pygame-ce", "mpy-cross", "littlefs-python")
_OPTIONAL = ("mpy-cross", "littlefs-python")  # the build says if it needs one
_LEFTOVERS = (f"{image.DATA}.new", f"{image.DATA}.old")
_LOW_BLOCKS = 8
_CRASH_LOG = f"{image.DATA}/crash.txt"
_CRASH_LINES = 25
_NAMES_SHOWN = 5
_MARGIN = 14


class _Report:
    def __init__(self) -> None:
        self.problems = 0

    def fact(self, subject: str, text: str) -> None:
        lines = textwrap.indent(printable(text), " " * _MARGIN).lstrip()
        print(f"{subject:{_MARGIN}}{lines}")

    def problem(self, subject: str, text: object) -> None:
        self.problems += 1
        self.fact(subject, f"PROBLEM: {text}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    report = _Report()
    game = _check_host(report)
    try:
        with connect(args.port) as link:
            report.fact("Port", link.port)
            _check_board(report, link, game)
    except UserError as error:
        report.problem("Board", error)
    print(f"\nProblems found: {report.problems or 'none'}.")
    return 1 if report.problems else 0


def _check_host(report: _Report) -> dict[str, bytes]:
    """Return the game's files as this computer builds them, if it can."""
    version = metadata.version("shortfuse")
    report.fact("Host", f"Short Fuse {version}, Python {platform.python_version()}, {platform.platform()}")
    for name in _PACKAGES:
        try:
            report.fact("", f"{name} {metadata.version(name)}")
        except metadata.PackageNotFoundError:
            if name in _OPTIONAL:
                report.fact("", f"{name} is not installed")
            else:
                report.problem("", f"{name} is missing. Install Short Fuse again.")
    report.fact("USB serial", "\n".join(map(ports.describe, ports.usb_ports())) or "no devices")
    try:
        return image.game_files()
    except (UserError, OSError) as error:
        report.problem("Build", error)
        return {}


def _check_board(report: _Report, link: Link, game: dict[str, bytes]) -> None:
    firmware = link.firmware()
    try:
        firmware.check()
        report.fact("Firmware", str(firmware))
    except UserError as error:
        report.problem("Firmware", error)
        if not firmware.files_reachable:
            return
    if boot_py_fault := starting.boot_py_fault(link):
        report.problem("boot.py", boot_py_fault)
    if link.boot_py_starts_watchdog:
        report.problem("boot.py", starting.BOOT_PY_WATCHDOG)
    memory = f"{firmware.free_memory // 1024} KB after a reset"
    if firmware.free_memory < starting.MEMORY_NEEDED:
        report.problem(
            "Free memory",
            f"{memory}, and the game needs {starting.MEMORY_NEEDED // 1024}. Does boot.py take some?",
        )
    else:
        report.fact("Free memory", memory)

    storage = Storage(link)
    block, total, free = storage.space()
    flash = f"{free * block // 1024} KB of {total * block // 1024}"
    if free < _LOW_BLOCKS:
        report.problem("Free flash", f"{flash}, so games may not be saved. Delete some files with mpremote.")
    else:
        report.fact("Free flash", flash)

    installation = Installation(storage)
    _check_files(report, installation, game)
    _check_leftovers(report, installation)
    data = {path: size for path, size in storage.walk(image.DATA).items() if size != FOLDER}
    report.fact("Saves", f"{len(data)} files, {sum(data.values())} B" if data else "none")
    if failure := installation.read(image.FAILURE):
        report.problem(
            "Last start", f"it failed. Run `shortfuse flash`.\n{_tail(failure.decode(errors='replace'))}"
        )
    report.fact("Last crash", _last_crash(storage) if _CRASH_LOG in data else "none")
    is_whole = installation.finished and installation.read(image.MAIN) == image.launcher()
    if is_whole and not boot_py_fault and (fault := starting.start(link, firmware)):
        report.problem("Start", fault)


def _check_leftovers(report: _Report, installation: Installation) -> None:
    for path in _LEFTOVERS:
        if path not in installation.root:
            continue
        if path.endswith(".old") and image.DATA not in installation.root:
            remedy = "It holds your saves. Run `shortfuse restore` again."
        else:
            remedy = "It takes the room for saves. `shortfuse flash` removes it."
        report.problem("Leftovers", f"/{path} is from a restore that failed. {remedy}")


def _check_files(report: _Report, installation: Installation, game: dict[str, bytes]) -> None:
    manifest = installation.manifest
    board = remembered.parse_board(installation.read(image.BOARD))
    if not installation.present:
        report.problem("Files", "Short Fuse is not on this board. Run `shortfuse flash`.")
    elif not installation.finished:
        report.problem("Files", "the last flash did not finish. Run `shortfuse flash` again.")
    elif manifest is None:
        report.problem("Files", "the list of installed files is damaged. Run `shortfuse flash`.")
    elif damaged := installation.damaged():
        report.problem("Files", f"missing or altered: {_some(damaged)}. Run `shortfuse flash`.")
    elif hiding := installation.hiding(manifest.hashes):
        report.problem("Files", f"hiding the compiled code: {_some(hiding)}. Run `shortfuse flash`.")
    else:
        report.fact("Files", f"Short Fuse {manifest.version}: all {len(manifest.hashes)} match their hashes")
        if (
            board
            and not image.Manifest.of(image.for_board(board, game)).hashes.items() <= manifest.hashes.items()
        ):
            report.fact("", "This computer has another build. `shortfuse flash` installs it.")
    if board:
        report.fact(
            "Flashed for", f"{board.name}. If that is not your board, run `shortfuse flash --board B`."
        )


def _some(paths: list[str]) -> str:
    rest = len(paths) - _NAMES_SHOWN
    return ", ".join(f"/{path}" for path in paths[:_NAMES_SHOWN]) + (f" and {rest} more" if rest > 0 else "")


def _last_crash(storage: Storage) -> str:
    text = storage.read(_CRASH_LOG).decode(errors="replace")
    with contextlib.suppress(UserError):  # the build has failed, and the report has said so
        text = crashes.readable(text)
    return _tail(text)


def _tail(text: str) -> str:
    return "\n".join(text.strip().splitlines()[-_CRASH_LINES:])
