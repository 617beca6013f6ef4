"""The package as a user installs it: from a wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.images import image
from shortfuse.tools.web.site import site_files
from support.saves import files_in

CHECKOUT = Path(__file__).parents[2]
CONSOLE_SCRIPT = """
from importlib.metadata import entry_points
raise SystemExit(entry_points(group="console_scripts")["shortfuse"].load()())
"""


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # A copy, so that the build leaves nothing in the checkout and takes nothing stale from it.
    litter = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    source = shutil.copytree(CHECKOUT, folder / "source", ignore=litter)
    build = [
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*build, "--wheel-dir", folder, source], check=True)
    shutil.rmtree(source)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def installed(site_packages, tmp_path):
    """Run the wheel's command. With -S, no .pth file leads Python back to the checkout."""

    def run(*arguments):
        libraries = (site_packages, *(path for path in sys.path if path.endswith("-packages")))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, libraries))}
        subprocess.run(
            [sys.executable, "-S", "-c", CONSOLE_SCRIPT, *arguments],
            cwd=tmp_path,
            env=environment,
            check=True,
        )

    return run


def test_the_wheel_adds_only_the_name_shortfuse(site_packages):
    assert [path.name for path in site_packages.iterdir() if path.suffix != ".dist-info"] == ["shortfuse"]
    assert sorted(os.listdir(site_packages / "shortfuse")) == ["engine", "firmware", "hw", "sim", "tools"]


def test_the_wheel_builds_the_same_files_as_the_checkout(installed, tmp_path):
    installed("build", "--out", "device")
    assert files_in(tmp_path / "device") == image.device_files(load_board(DEFAULT_BOARD))


def test_the_wheel_plays(installed, tmp_path):
    (tmp_path / "keys.txt").write_text("a wait 300 a")
    installed("play", "--headless", "--keys", "keys.txt", "--screenshot", "shelf.png")
    with Image.open(tmp_path / "shelf.png") as picture:
        assert picture.size == (240, 240)
        assert len(picture.getcolors()) > 4


def test_the_wheel_builds_the_same_site_as_the_checkout(installed, tmp_path):
    if not shutil.which("npm"):
        pytest.skip("NOT TESTED: the site needs npm")
    installed("web")
    assert files_in(tmp_path / "build" / "web").items() >= site_files().items()
