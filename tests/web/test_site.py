"""`shortfuse web`, and what the site carries for a Pico."""

import gzip
import re
import signal
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from mpremote import mip

from shortfuse.tools import cli
from shortfuse.tools.boards import BOARD_NAMES, load_board
from shortfuse.tools.errors import UserError
from shortfuse.tools.images import image
from shortfuse.tools.web.server import Server
from shortfuse.tools.web.site import write_site
from support.browser import DESKTOP


class Recorder:
    """Stands in for mpremote's link to a board."""

    def __init__(self):
        self.files = {}

    def fs_exists(self, path):
        return True

    def fs_writefile(self, path, content, progress_callback):
        self.files[path.lstrip("/")] = content


def test_the_command_builds_and_serves_on_loopback_with_an_added_game(visit, tmp_path):
    game = Path(__file__).parents[1] / "kit" / "fourth_game"
    command = [sys.executable, "-m", "shortfuse.tools", "web", "--add-game", game, "--serve", "--port", "0"]
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job would ignore it
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as process:
        try:
            said = process.stdout.readline() + process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/", said)[0]
            tab = visit("?game=sticks&deal=1", url=url, device=DESKTOP)
            tab.press("a a a")
            assert any(b"sticks" in content for content in tab.saves().values())
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
    assert (tmp_path / "build" / "web" / "index.html").is_file()


def test_playing_takes_under_a_megabyte(site):
    played = (content for name, content in site.items() if not name.startswith("pico/"))
    assert sum(len(gzip.compress(content, 6)) for content in played) < 1_000_000


def test_without_npm_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SHORTFUSE_CACHE", str(tmp_path / "cache"))
    assert cli.main(["web", "--out", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_port_in_use_is_said(tmp_path):
    with Server(tmp_path, 0) as first, pytest.raises(UserError, match="another --port"):
        Server(tmp_path, first.server_port)


def test_a_browser_that_hangs_up_is_no_error(tmp_path, capfd):
    (tmp_path / "large").write_bytes(bytes(30_000_000))
    with Server(tmp_path, 0) as server, socket.create_connection(server.server_address) as browser:
        server.daemon_threads = False  # so that closing waits for the answer to end
        browser.sendall(b"GET /large HTTP/1.1\r\n\r\n")
        server.handle_request()
        browser.recv(1)
    assert not capfd.readouterr().err


def test_a_build_replaces_an_earlier_one_and_nothing_else(tmp_path):
    write_site({"index.html": b"1", "app-1/a/main.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write_site({"index.html": b"2", "app-2/main.js": b"2"}, tmp_path)
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["CNAME", "app-2", "index.html"]
    with pytest.raises(UserError, match="CNAME is not from an earlier build"):
        write_site({"index.html": b"3", "CNAME": b"3"}, tmp_path)
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert (tmp_path / "index.html").read_text() == "2"


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_mip_installs_what_flash_does_with_the_manifest_last(host, name):
    board = Recorder()
    mip._install_package(board, f"{host.url}pico/{name}/package.json", None, "/", None, False)
    assert board.files == image.device_files(load_board(name))
    assert list(board.files)[-1] == image.MANIFEST
    assert b"../" not in (host.folder / "pico" / name / "package.json").read_bytes()
