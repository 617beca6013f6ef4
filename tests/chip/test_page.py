"""What the page gives a Pico, with a stock image and the emulated chip."""

import pytest
from web.conftest import browser, host, own_host, site, visit

from shortfuse.tools import cli
from shortfuse.tools.boards import BOARD_NAMES, DEFAULT_BOARD, load_board
from shortfuse.tools.device.drag_and_drop import drag_and_drop, usable_image
from shortfuse.tools.images import image
from support.browser import DESKTOP
from support.page_installer import KEPT_MAIN, OWN_MAIN, open_menu, press
from support.serial_bridge import bridge

__all__ = ["browser", "host", "own_host", "site", "visit"]  # fixtures

pytestmark = pytest.mark.chip


def test_stock_images_give_drag_and_drop_files(visit, own_host, uf2):
    assert cli.main(["web", "--out", str(own_host.folder), "--uf2", str(uf2)]) == 0
    tab = visit(url=own_host.url, device=DESKTOP)
    tab.open_menu()
    tab.page.evaluate("document.getElementById('without-serial').open = true")
    with tab.page.expect_download() as downloading:
        tab.page.get_by_role("link", name=".uf2").click()
    assert downloading.value.path().read_bytes() == drag_and_drop(
        usable_image(uf2), load_board(BOARD_NAMES[0])
    )


def test_the_button_installs_on_the_emulated_chip(visit, uf2):
    from shortfuse.tools.lab.chip.handheld import Handheld
    from shortfuse.tools.lab.chip.loopback import serve

    chip = Handheld(uf2, load_board(DEFAULT_BOARD), {image.MAIN: OWN_MAIN})
    with serve(chip) as port, bridge(lambda: port) as script:
        said = press(open_menu(visit, script), "#install-game", seconds=1800)
    assert said.startswith("Short Fuse is installed") and said.endswith(f"{KEPT_MAIN}.")
    chip.run_until(lambda: chip.panel.visible, 5000, 10)
