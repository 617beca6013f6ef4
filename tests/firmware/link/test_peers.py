"""What a peer is told, and what it cannot do."""

import random
import struct
from types import SimpleNamespace

import pytest

from shortfuse.engine import games
from shortfuse.firmware.link import papers, reading, wire
from support.linked import Family
from support.probes import probe_for
from support.random_games import legal_moves


@pytest.mark.parametrize("game", games.GAMES)
def test_dealing_the_unseen_cards_again_changes_no_byte_that_a_guest_is_sent(tmp_path, game):
    family = Family(tmp_path, in_a_room=True)
    family.start(game, computers=1)
    rng, changed = random.Random(game), 0
    for _ in range(8):
        family.play(2, seed=rng.random())
        hosting, played = family.host.console.link, family.referee.game
        truth, seed, sent = bytes(played.state), played.setup.seed, set()
        for _ in range(3):
            family.room.sent.clear()
            hosting.porter.visitors[0].next_piece(bytes(12))  # as if it had no paper yet
            hosting.publish()
            hosting.porter.visitors[0].next_piece(wire.digest(family.roster_of(1)) + bytes(8))
            hosting.publish()
            sent.add(tuple(family.room.sent))
            probe_for(game).scramble(played, 1, rng)
            played.setup.seed += 1
            changed += played.state != truth
        played.state[:], played.setup.seed = truth, seed
        assert [len(frames) for frames in sent] == [2]
    assert changed


def test_an_illegal_or_out_of_turn_move_is_refused(tmp_path):
    family = Family(tmp_path)
    family.start("explosiv")
    guest, referee = family.members[1], family.referee

    def attempt(moves):
        count = referee.history.count
        guest.relay.action = count, bytes(moves)
        family.wait(400)
        guest.relay.action = -1, b""
        return referee.history.count - count

    assert attempt(legal_moves(referee.game)[:1]) == 0
    family.play(1)
    first = legal_moves(referee.game)[0]
    after = referee.game.copy()
    after.play(first)
    assert [attempt(moves) for moves in ([255], [], [first, legal_moves(after)[0]], [first])] == [0, 0, 0, 1]


def test_no_message_from_a_guest_troubles_the_host(tmp_path):
    family = Family(tmp_path, in_a_room=True)
    stranger, rng = family.room.connect(), random.Random(0)
    for begin in (lambda: family.gather("unstable"), family.begin):
        begin()
        table = family.host.console.link.porter.table
        for _ in range(300):
            fields = papers.join(rng.randbytes(rng.randrange(12)), rng.randbytes(rng.randrange(5)))
            body = rng.choice([rng.randbytes(25) + fields, rng.randbytes(rng.randrange(60))])
            frame = wire.frame(rng.choice(b"SSSIPN"), table, body)
            stranger.send(family.host.rig.system.room.number, rng.choice([frame, frame, rng.randbytes(600)]))
            family.wait(10)
        family.host.draws(True)
        family.wait(20)
        family.host.check()
        family.host.draws(False)
        family.wait(3500)  # for the seats that it took to fall empty
    family.play(4)
    assert family.referee.game.players == 2


@pytest.mark.parametrize("game", games.GAMES)
def test_nonsense_from_a_host_at_worst_ends_the_visit(tmp_path, game):
    family = Family(tmp_path, in_a_room=True)
    family.start(game)
    guest, porter, rng = family.members[1], family.host.console.link.porter, random.Random(game)
    guest.draws(True)
    for count in range(1, 60):
        size = len(guest.relay.game.turn.view())
        head = struct.pack("<BHHHBBB", papers.TURN, count - 1, count, 0, rng.randrange(2), 0, 2)
        porter.visitors[0].give(
            head + rng.randbytes(8) + papers.squeezed(rng.randbytes(size + (count == 59)))
        )
        try:
            family.wait(400)
        except Exception as error:  # noqa: BLE001
            assert guest.console.survives(error)  # as main.py asks
            break
    family.wait(100)
    assert "makes no sense" in guest.words().replace("\n", " ")


def test_any_view_comes_through_a_turn_and_none_swells_past_its_size():
    rng = random.Random(0)
    head = struct.pack("<BHHHBBB", papers.TURN, 0, 1, 0, 0, 0, 0)
    for _ in range(300):
        view = b"".join(rng.choices((b"\xfe", b"\1", b"\2", b"\0", bytes(7)), k=rng.randrange(30)))
        game = SimpleNamespace(players=2, VIEW_BYTES=len(view))
        assert papers.Turn(head + papers.squeezed(view), game).view() == view
    with pytest.raises(ValueError, match="nonsense"):
        papers.Turn(head + papers.squeezed(bytes(4 * 78))[:78], SimpleNamespace(players=2, VIEW_BYTES=78))


def test_a_name_stays_text():
    assert reading.read_person(b"\xff{0}\x01\x90Alexandra") == ["{0}Ale", 12]
