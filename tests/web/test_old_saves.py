"""What earlier releases kept in a browser opens whole."""

from pathlib import Path

import pytest

from shortfuse.tools.files import save_archive
from support.browser import DESKTOP
from support.saves import contents, files_in

SAMPLES = Path(__file__).parents[1] / "store"
OLD = {
    "format 1": files_in(SAMPLES / "format1" / "data"),
    "format 2": save_archive.read(SAMPLES / "format2" / "used-console.zip"),
}


@pytest.mark.parametrize("sample", OLD)
def test_the_page_converts_it_as_the_desktop_does(visit, sample):
    saves = visit(device=DESKTOP, saves=OLD[sample]).saves()
    assert not any("/" in name for name in saves)
    found, expected = contents(saves), contents(OLD[sample])
    assert found.pop("settings").items() >= expected.pop("settings").items()
    assert found == expected
