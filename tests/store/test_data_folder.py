import subprocess
import sys

import pytest

from shortfuse.tools.errors import UserError
from shortfuse.tools.files.data_folder import default_folder, locked

HOLD_THE_LOCK = """
import pathlib, sys
from shortfuse.tools.files.data_folder import locked
with locked(pathlib.Path(sys.argv[1])):
    print("locked", flush=True)
    sys.stdin.read()
"""


def test_the_default_is_the_platforms_usual_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert default_folder().name == "shortfuse"
    assert sys.platform != "linux" or default_folder().parent == tmp_path


def test_a_second_simulator_is_kept_out_until_the_first_ends_however_it_ends(tmp_path):
    folder = tmp_path / "new" / "data"
    command = [sys.executable, "-c", HOLD_THE_LOCK, str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as first:
        assert first.stdout.readline() == "locked\n"
        with pytest.raises(UserError, match="another Short Fuse is using"), locked(folder):
            pass
        first.kill()
    for _ in range(2):
        with locked(folder) as path:
            assert path == folder


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="is a file"), locked(tmp_path / "file"):
        pass
    with pytest.raises(UserError, match="cannot keep saves in"), locked(tmp_path / "file" / "data"):
        pass
