"""A linked game survives what an evening does to it, and says what is wrong in plain words."""

import random

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import NOBODY
from shortfuse.firmware.link import wire
from support.linked import Family, kept_by
from support.random_games import legal_moves


def counts(family):
    return {member.relay.game.turn.count for member in family.members}


def come_to_rest(family):
    def is_at_rest():
        for member in family.members:
            member.match.finish_animation()
        return counts(family) == {family.referee.history.count}

    family.until(is_at_rest)
    return family.referee.history.count


def words(member):
    return member.words().replace("\n", " ")


def noisy(rng, rate):
    """Lose, double or garble a byte in that share of the writes."""

    def noise(data):
        if not data or rng.random() > rate:
            return bytes(data)
        at, data = rng.randrange(len(data)), bytes(data)
        return rng.choice([data[:at], data * 2, data[:at] + rng.randbytes(1) + data[at + 1 :], b""])

    return noise


@pytest.mark.parametrize("count", [2, 3], ids=["cable", "room"])
def test_soak_cuts_and_noise_at_any_point_end_with_the_same_game_everywhere(tmp_path, count, full):
    for seed in range(20 if full else 1):
        play_through_trouble(tmp_path / str(seed), count, seed)


def play_through_trouble(tmp_path, count, seed):
    family = Family(tmp_path, count)
    family.start("explosiv")
    chance, cuts = random.Random(seed), []

    def trouble(rng):
        noise = noisy(chance, 0.2)
        for member in family.members:
            member.rig.circuit.cable.noise = noise
        if family.room:
            family.room.noise = lambda data: [noise(data)]
        if rng.random() < 0.01 and len(cuts) < 6:
            cuts.append(number := rng.randrange(count))
            if rng.random() < 0.6:
                family.cut_power(number)
            else:
                family.unplug(number)
                family.wait(rng.randrange(2500))
                family.plug_in()

    family.play(seed=seed, trouble=trouble)
    assert cuts
    assert len({kept_by(member) for member in family.members}) == 1


@pytest.mark.parametrize("number", [0, 1])
def test_after_a_power_cut_everyone_is_back_in_their_own_seat_at_the_same_move(tmp_path, number):
    family = Family(tmp_path, 3)
    family.start("unstable")
    family.play(7)
    family.wait(300)
    count = come_to_rest(family)
    views = [member.relay.game.turn.view() for member in family.members]
    family.unplug(number)
    family.wait(2000)
    assert f"Waiting for {('Dad', 'Mum')[number]}" in words(family.members[2])
    family.cut_power(number)
    assert family.until(family.is_ready) <= 2000
    assert counts(family) == {count}
    assert [member.relay.game.turn.view() for member in family.members] == views


def test_the_computer_plays_for_someone_who_stays_away_until_they_are_back(tmp_path):
    family = Family(tmp_path)
    family.start("explosiv")
    family.unplug(1)
    family.until(lambda: family.host.screen_name == "question", 30_000)
    assert family.referee.history.count == 0
    family.press(family.host, "y a")
    family.play(6)
    family.plug_in()
    family.until(family.is_ready)
    family.until(lambda: family.referee.is_person(1))
    family.play()
    assert kept_by(family.members[0]) == kept_by(family.members[1])


def test_a_menu_on_the_host_stops_neither_the_guests_nor_the_computers(tmp_path):
    family = Family(tmp_path, 3)
    family.start("explosiv", computers=1)
    family.play(1)
    family.until(lambda: family.referee.history.count == 1)
    family.host.match.pause()
    assert not {"pause.hint", "pause.undo", "pause.seats"} & {item.key for item in family.host.screen.items}
    family.play(3)
    assert (family.host.screen_name, family.referee.game.to_move()) == ("pause", 0)
    family.press(family.host, "b")
    assert come_to_rest(family) == 4


def test_booms_clock_stands_while_an_action_is_on_its_way(tmp_path):
    family = Family(tmp_path)
    family.start("boom")
    while family.referee.game.to_move() != 1:
        family.play(1, seed=family.referee.history.count)
    come_to_rest(family)
    guest = family.members[1]
    family.unplug(1)
    guest.match.choose(bytes(legal_moves(family.referee.game)[:1]))
    ticks = []
    guest.match.table.tick = ticks.append
    family.wait(500)
    assert not ticks


def test_a_television_sees_no_hand_and_takes_no_seat(tmp_path):
    family = Family(tmp_path, 3)
    family.gather("unstable")
    television = family.members[2]
    family.choose(television, "together.watch")
    family.until(lambda: television.screen.items[0].key == "together.watching")
    family.begin()
    family.play(9)
    come_to_rest(family)
    game = family.referee.game
    game.view(NOBODY, view := bytearray(game.VIEW_BYTES))
    assert (game.players, television.match.table.view) == (2, view)


def test_a_latecomer_gets_nobodys_seat(tmp_path):
    family = Family(tmp_path, 3)
    late = family.members.pop()
    family.start("unstable")
    family.unplug(1)
    family.members.append(late)
    late.go("joining")
    family.until(lambda: late.screen_name == "card")
    assert "its game has begun" in words(late)


@pytest.mark.parametrize(
    ("version", "game", "said"),
    [
        (wire.VERSION + 1, games.GAMES[0], "another version"),
        (wire.VERSION, "hearts", "does not have: hearts"),
    ],
)
def test_another_version_or_a_missing_game_is_said_in_words(tmp_path, version, game, said):
    family = Family(tmp_path, 1)
    data = b"SFI" + bytes((version,)) + b"tabl" + game.encode()
    family.host.go("joining")
    family.host.rig.circuit.cable.send(wire.framed(data))
    family.until(lambda: family.host.screen_name == "card")
    assert said in words(family.host)


def test_no_pin_is_driven_until_someone_chooses_to_link_or_after_they_leave(tmp_path):
    family = Family(tmp_path)
    guest = family.members[1]
    sent = []
    guest.rig.circuit.cable.noise = lambda data: sent.append(data) or data
    family.host.go("lobby", "boom")
    family.until(lambda: guest.screen.items[0].key == "title.invited")
    assert not sent
    family.choose(guest, "title.invited")
    family.until(lambda: sent)
    family.press(guest, "b")
    sent.clear()
    family.wait(4000)
    assert not sent
    assert family.host.screen.items[0].key == "together.waiting"


def test_a_host_with_a_small_heap_is_offered_no_computers(tmp_path):
    family = Family(tmp_path)
    family.host.rig.system.is_roomy = False
    family.gather("explosiv")
    assert "together.computers" not in [item.key for item in family.host.screen.items]
    family.begin()
    family.unplug(1)
    family.wait(25_000)
    assert family.host.screen_name == "as_host"


def test_a_guest_with_a_small_heap_keeps_the_game_between_two_tables(tmp_path):
    family = Family(tmp_path)
    guest = family.members[1]
    guest.rig.system.is_roomy = False
    family.start("unstable")
    stage, flush, had_table = guest.match, guest.console.store.flush, []
    guest.console.store.flush = lambda: (had_table.append(stage.has_table), flush())
    family.play()
    assert kept_by(family.host) == kept_by(guest)
    assert had_table and not any(had_table)


@pytest.mark.parametrize("game", games.GAMES)
def test_a_small_heap_puts_its_table_away_under_the_menu_and_paints_it_again(tmp_path, game):
    family = Family(tmp_path)
    host = family.host
    host.rig.system.is_roomy = False
    host.draws(True)
    family.start(game)
    family.play(5)
    family.wait(9000)
    before, table = host.image().tobytes(), host.match.table

    def held():
        return sum(len(cell) for part in table.parts for cell in part.cells)

    painted = held()
    host.match.pause()
    family.wait(100)
    assert held() < painted / 3
    family.press(host, "b")
    assert host.image().tobytes() == before


def test_the_host_finishes_though_one_guest_has_left_before_another_gets_the_end(tmp_path):
    family = Family(tmp_path, count=3)
    family.start("explosiv")
    host, early, late = family.members
    referee, room, rng = family.referee, late.rig.system.room, random.Random(0)
    play = referee.play

    def play_and_lock_a_phone(moves):
        play(moves)
        room.is_open = referee.game.to_move() != NOBODY

    referee.play = play_and_lock_a_phone
    family.until(lambda: family.act(rng) or early.screen_name == "standings", 200_000)
    family.wait(3000)
    assert "Waiting for Al…" in host.words()
    family.plug_in()
    family.until(lambda: family.act(rng) or host.screen_name == late.screen_name == "standings")
