"""What `shortfuse mirror` says when there is no game at the other end. tests/chip has it with one."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from shortfuse.hw.mirror import ABOUT, HELLO, MAGIC, VERSION
from shortfuse.tools import cli
from shortfuse.tools.commands import mirror


@pytest.fixture(autouse=True)
def unseen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def answer_once(server, about):
    with server.accept()[0] as client:
        assert client.recv(1)[0] == HELLO
        client.sendall(MAGIC + bytes((ABOUT, len(about))) + about)
        client.recv(1)


@pytest.mark.parametrize(
    ("version", "message"), [(VERSION, "it was unplugged or reset"), (VERSION + 1, "another version")]
)
def test_a_board_that_leaves_or_speaks_another_version_is_named(version, message, capsys):
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        server.settimeout(30)
        board = pool.submit(answer_once, server, b"%d 240 135 a,b,x,y pico-display" % version)
        assert cli.main(["mirror", "--port", f"socket://127.0.0.1:{server.getsockname()[1]}"]) == 1
        board.result()
    assert message in capsys.readouterr().err


def test_a_port_that_only_echoes_is_no_game(monkeypatch, capsys):
    monkeypatch.setattr(mirror, "_FIRST_ANSWER_SECONDS", 0.1)
    assert cli.main(["mirror", "--port", "loop://"]) == 1
    assert "Short Fuse is not running on loop://" in capsys.readouterr().err


def test_with_no_display_it_says_so_before_it_touches_the_port(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    assert cli.main(["mirror", "--port", str(tmp_path / "absent")]) == 1
    assert "there is no display" in capsys.readouterr().err
