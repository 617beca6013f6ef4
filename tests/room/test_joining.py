"""`shortfuse play --join`, against a relay on loopback."""

from shortfuse.tools.cli import main
from shortfuse.tools.commands import play
from support.room import relay


def test_the_simulators_system_is_given_the_room(monkeypatch):
    rooms = []
    monkeypatch.setattr(play, "run_script", lambda rig, *_: rooms.append(rig.system.room))
    with relay({}) as place:
        assert main(["play", "--headless", "--join", place]) == 0
    assert main(["play", "--headless"]) == 0
    assert [room is not None for room in rooms] == [True, False]
