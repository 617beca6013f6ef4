"""Runs jobs on a real board, in a scratch folder that is removed afterwards."""

import contextlib
from collections.abc import Iterator

from ...boards import board_from_json
from ...device.link import Link, connect, printable
from ...device.storage import Storage
from ...errors import UserError
from ...images import image
from .jobs import FOLDER, Job, Listener, Readings, Transcript, onboard_code

_LONGEST_JOB_SECONDS = 900  # a board needs a few minutes, and the port may be an emulator's
_SPARE_BLOCKS = 40  # for the used console's saves


class Connected:
    emulated = False

    def __init__(self, link: Link) -> None:
        self._link = link
        firmware = link.firmware()
        firmware.check()
        storage = Storage(link)
        sizes = storage.walk(image.FOLDER)
        manifest = image.MANIFEST in sizes and image.Manifest.parse(storage.read(image.MANIFEST))
        code = {path: content for path, content in image.game_files().items() if image.ASSETS not in path}
        if not manifest or not image.Manifest.of(code).hashes.items() <= manifest.hashes.items():
            raise UserError(
                "the board does not hold this version of Short Fuse. Run `shortfuse flash` first."
            )
        self.description = str(firmware)
        self.board = board_from_json(storage.read(image.BOARD))
        storage.remove_tree(FOLDER)
        code = onboard_code()
        space = storage.space()
        space.require(space.blocks_for(map(len, code.values())) + _SPARE_BLOCKS)
        for path, content in code.items():
            storage.write(path, content)

    def run(self, job: Job, on_done: Listener = lambda name: None) -> Readings:
        storage = self._storage()
        storage.remove_tree(f"{FOLDER}/data")
        for path, content in job.files().items():
            storage.write(path, content)
        self._link.take_control()
        transcript = Transcript(on_done)
        _, error = self._link.transport.exec_raw(job.command(), _LONGEST_JOB_SECONDS, transcript.add)
        if error:
            raise UserError(
                f"the benchmark failed on the board:\n{printable(error.decode(errors='replace'))}"
            )
        return transcript.readings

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
