"""Runs jobs on a real board, in a scratch folder that is removed afterwards."""

import contextlib
import json
from collections.abc import Iterator

from ..device.link import Link, connect, printable
from ..device.storage import FOLDER as A_FOLDER
from ..device.storage import Storage
from ..errors import UserError
from ..images import image
from .jobs import FOLDER, Job, Readings, onboard_code, parse

_LONGEST_JOB_SECONDS = 900  # a board needs a few minutes, and the port may be an emulator's
_SPARE_BLOCKS = 16  # for the saves that the games write


class Connected:
    emulated = False

    def __init__(self, link: Link) -> None:
        self._link = link
        firmware = link.firmware()
        firmware.check()
        storage = Storage(link)
        sizes = storage.walk(image.FOLDER)
        manifest = image.MANIFEST in sizes and image.Manifest.parse(storage.read(image.MANIFEST))
        if (
            not manifest
            or not image.Manifest.of(image.game_files()).hashes.items() <= manifest.hashes.items()
        ):
            raise UserError(
                "the board does not hold this version of Short Fuse. Run `shortfuse flash` first."
            )
        self.description = f"{firmware}, {json.loads(storage.read(image.BOARD))['name']}"
        self.installed_bytes = len(image.launcher()) + sum(
            size for size in sizes.values() if size != A_FOLDER
        )
        storage.remove_tree(FOLDER)
        code = onboard_code()
        space = storage.space()
        space.require(space.blocks_for(map(len, code.values())) + _SPARE_BLOCKS)
        for path, content in code.items():
            storage.write(path, content)

    def run(self, job: Job) -> Readings:
        storage = self._storage()
        storage.remove_tree(f"{FOLDER}/data")
        for path, content in job.files().items():
            storage.write(path, content)
        self._link.take_control()
        printed = self._link.transport.exec_raw(job.command(), _LONGEST_JOB_SECONDS)
        output, error = (text.decode(errors="replace") for text in printed)
        if error:
            raise UserError(f"the benchmark failed on the board:\n{printable(error)}")
        return parse(output.splitlines())

    def boot(self, job: Job) -> Readings:
        """A power cut would end the connection, so the job's own start stands in for it."""
        return {}

    def clean_up(self) -> None:
        self._storage().remove_tree(FOLDER)

    def _storage(self) -> Storage:
        self._link.take_control()
        return Storage(self._link)


@contextlib.contextmanager
def connected(port: str | None) -> Iterator[Connected]:
    with connect(port) as link:
        board = Connected(link)
        try:
            yield board
        finally:
            board.clean_up()
