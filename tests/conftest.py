import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.tools.compiling import unix_port
from support.quick_imports import Finder

sys.meta_path.insert(0, Finder())
# The commands that the tests start cannot share that, but need not compile each import again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(50_000)  # unloaded modules are cycles, and the default looks for them all the time

NO_IMAGE = (
    "The chip tests need a stock Pico image. Download the .uf2 from "
    "https://micropython.org/download/RPI_PICO/ and run: make test-chip UF2=path/to/it"
)


def pytest_addoption(parser):
    parser.addoption("--uf2", default="", help="a stock MicroPython image for the Pico, for the chip tests")
    parser.addoption("--full", action="store_true", help="run the soak tests at full count")
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden pictures")


def pytest_xdist_auto_num_workers(config):
    return os.cpu_count() + 1  # as the browsers' tests mostly wait


def pytest_sessionstart(session):
    if session.config.option.markexpr == "chip" and not Path(session.config.option.uf2).is_file():
        pytest.exit(NO_IMAGE, returncode=2)
    is_worker = hasattr(session.config, "workerinput")
    if not is_worker and not unix_port.find() and shutil.which("micromamba"):
        prefix = str(unix_port.conda_prefix())
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix]
        subprocess.run([*create, "--channel", "conda-forge", "micropython=1.29.0"], check=False)
        unix_port.find.cache_clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"in CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(scope="session")
def micropython():
    """Return a function that runs a script of tests/unix on the unix port and returns what it printed."""
    port = unix_port.find()
    if not port:
        pytest.skip(f"NOT TESTED on MicroPython: {unix_port.HOW_TO_GET}")

    def run(script, *arguments, **options):
        path = Path(__file__).parent / "unix" / script
        process = port.start(path, *arguments, **options)
        output = process.communicate()[0]
        assert process.returncode == 0, output
        return output

    return run


@pytest.fixture(scope="session")
def uf2(request):
    path = Path(request.config.getoption("--uf2"))
    if not path.is_file():
        pytest.skip(NO_IMAGE)
    return path
