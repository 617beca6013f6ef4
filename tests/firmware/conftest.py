import copy
import importlib
import itertools
import json

import pytest

from shortfuse.tools.assets import assets_folder
from shortfuse.tools.boards import DEFAULT_BOARD, board_json, load_board
from shortfuse.tools.compiling import tree
from support.handheld import Handheld

ROOMY_HEAP = 800_000


@pytest.fixture
def switch_on(tmp_path, request):
    """Return a function that powers a board on. Pass the same `data` again to come back after a power cut."""
    numbers = itertools.count()

    def switch_on(board="waveshare-1.3", data=None, **options):
        data = data or tmp_path / f"data{next(numbers)}"
        handheld = Handheld(data, board, **options)
        handheld.data = data
        handheld.update_golden = request.config.getoption("--update-golden")
        return handheld

    return switch_on


@pytest.fixture(scope="session")
def known_verdicts():
    return {}


@pytest.fixture
def remembering_judge(monkeypatch, known_verdicts):
    """Have Explosiv's judge, which is slow on CPython and always says the same, think of each move once."""
    judge = importlib.import_module("shortfuse.engine.explosiv.judge").Judge
    weigh = judge.weigh

    def remembered(self, view, memory, played, seed):
        question = bytes(view), played, seed
        if question not in known_verdicts:
            known_verdicts[question] = list(weigh(self, view, memory, played, seed))
        return iter(copy.deepcopy(known_verdicts[question]))

    monkeypatch.setattr(judge, "weigh", remembered)


@pytest.fixture
def run_compiled(micropython, tmp_path):
    """Return a function that gives a job to one of the scripts on tests/unix/firmware_rig.py."""

    def run(script, board=DEFAULT_BOARD, **job):
        (tmp_path / "board.json").write_bytes(board_json(load_board(board)))
        places = {"board": tmp_path / "board.json", "data": tmp_path / "unix", "assets": assets_folder()}
        (tmp_path / "job.json").write_text(json.dumps({"heap": ROOMY_HEAP, **places, **job}, default=str))
        folders = (*tree.DEVICE_FOLDERS, "sim")
        return micropython(script, tmp_path / "job.json", heap_bytes=2**21, folders=folders)

    return run
