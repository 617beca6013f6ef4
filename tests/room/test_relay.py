"""The relay, the simulator's client and `shortfuse host`, all on loopback."""

import http.client
import os
import re
import socket
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from shortfuse.tools.errors import UserError
from shortfuse.tools.room import relay as relay_module
from shortfuse.tools.room import terms
from shortfuse.tools.room.client import joined
from shortfuse.tools.room.code import evenings_code
from support.room import relay


@pytest.fixture
def place():
    with relay({"index.html": b"page", "app-1/main.js": b"script"}) as place:
        yield place


def guest(place, code="", **options):
    return connect(f"ws://{place}{terms.PATH}?code={code}", proxy=None, **options)


def is_in(connection):
    return connection.ping().wait(10)


def closing_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(10)
    return closed.value.rcvd.code


def heard(room, resend=lambda: None):
    deadline = time.monotonic() + 10
    while not (message := room.receive()):
        assert time.monotonic() < deadline
        resend()
        time.sleep(0.01)
    return message


def test_a_message_reaches_only_whom_it_is_for_and_names_its_sender(place):
    with joined(place) as host, joined(f"http://{place}/") as one, joined(f" {place} ") as other:
        host.send(terms.EVERYONE, b"who is there")
        number, _ = heard(one)
        assert heard(other) == (number, b"who is there")
        one.send(number, b"I am")
        host.send(200, b"for nobody")
        host.send(heard(host)[0], b"your hand")
        host.send(terms.EVERYONE, b"your turn")
        assert [heard(one)[1], heard(one)[1], heard(other)[1]] == [b"your hand", b"your turn", b"your turn"]
        assert host.receive() is None


def test_clients_come_back_to_a_restarted_relay():
    with ExitStack() as clients:
        with relay(code="ABC234") as place:
            one, other = (clients.enter_context(joined(f"{place}/?room=abc-234")) for _ in range(2))
        one.send(terms.EVERYONE, b"lost")
        with relay(code="ABC234", port=int(place.partition(":")[2])):
            assert heard(other, lambda: one.send(terms.EVERYONE, b"back"))[1] == b"back"


def test_a_wrong_code_is_refused_and_bars_even_the_right_one_for_a_while(monkeypatch):
    monkeypatch.setattr(relay_module.time, "monotonic", lambda real=time.monotonic: real() + ahead)
    ahead = 0
    with relay(code="ABC234") as place:
        with pytest.raises(UserError, match="code is wrong or missing"), joined(place):
            pass
        with guest(place, "ABC234") as hasty:
            assert closing_code(hasty) == terms.NOT_NOW
        ahead = 2
        with guest(place, "ABC234") as patient:
            assert is_in(patient)


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "null", "https://{}"])
def test_a_page_from_another_origin_is_refused(place, origin):
    with pytest.raises(InvalidStatus, match="403"):
        guest(place, origin=origin.format(place))
    with guest(place, origin=f"http://{place}") as own:
        assert is_in(own)


def test_without_a_code_the_room_answers_only_to_this_computers_names(place):
    address, port = place.split(":")
    with socket.create_connection((address, port)) as to_relay, pytest.raises(InvalidStatus, match="403"):
        guest(f"other.test:{port}", sock=to_relay, origin=f"http://other.test:{port}")


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        ([bytes(terms.MOST_BYTES + 1)], 1009),
        (["text"], 1003),
        ([b""], 1003),
        ([b"\xc8"] * 5 * terms.LONGEST_BURST, terms.TOO_FAST),
    ],
    ids=["large", "text", "empty", "fast"],
)
def test_whoever_passes_a_limit_is_dropped_and_the_rest_go_on(place, messages, code):
    with guest(place) as one, guest(place) as other, guest(place) as rude:
        with suppress(ConnectionClosed):
            for message in messages:
                rude.send(message)
        assert closing_code(rude) == code
        one.send(b"\xff" + bytes(terms.MOST_BYTES - 1))
        assert len(other.recv(10)) == terms.MOST_BYTES


def test_a_full_room_turns_the_next_away(place):
    with ExitStack() as stack:
        assert all(is_in(stack.enter_context(guest(place))) for _ in range(terms.MOST_CONNECTIONS))
        with pytest.raises(UserError, match="full"), joined(place):
            pass


def test_it_serves_the_site_and_nothing_else(place):
    def get(path):
        connection = http.client.HTTPConnection(place)
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()

    assert get("/?room=X") == (200, "text/html", b"page")
    assert get("/app-1/main.js")[1].endswith("/javascript")
    assert get("/../pyproject.toml")[0] == 404


def test_a_bad_address_and_an_empty_one_are_said():
    with relay() as gone:
        pass
    for address, said in (
        ("", "not a room's address"),
        ("127.0.0.1:x", "not a room's"),
        (gone, "no room answers"),
    ):
        with pytest.raises(UserError, match=said), joined(address):
            pass


def test_the_code_lasts_for_an_evening(tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTFUSE_CACHE", str(tmp_path))
    code = evenings_code()
    assert re.fullmatch("[A-Z2-9]{6}", code) and evenings_code() == code
    os.utime(next(tmp_path.rglob("code.txt")), (0, 0))
    assert evenings_code() != code
