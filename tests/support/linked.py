"""Several simulated consoles, on a cable or in a room, that run by turns on clocks kept level."""

import random
from collections import deque

from shortfuse.engine.game import NOBODY
from shortfuse.firmware.link import papers
from shortfuse.firmware.link.wire import EVERYONE
from shortfuse.sim import machine
from support.handheld import Handheld
from support.random_games import legal_moves

NAMES = ("Dad", "Mum", "Al", "Bo", "Cy", "Di", "TV")
TURN_MS = 10


def kept_by(member):
    (key,) = member.console.store.saves.finished()
    setup, _, moves, _ = member.console.store.saves.read(key)
    return setup.game, bytes(setup.seats), setup.options, setup.seed, moves


class Room:
    """The relay: it passes each message on to the peer that it names."""

    def __init__(self):
        self.doors = {}
        self.noise = lambda data: [data]
        self.sent = []
        self._count = 0

    def connect(self):
        self._count += 1
        self.doors[self._count] = door = Door(self, self._count)
        return door


class Door:
    def __init__(self, room, number):
        self.room, self.number, self.inbox, self.is_open = room, number, deque(maxlen=200), True

    def send(self, peer, data):
        self.room.sent.append((self.number, peer, data))
        for number, door in self.room.doors.items():
            if self.is_open and door.is_open and door is not self and peer in (number, EVERYONE):
                door.inbox.extend((self.number, each) for each in self.room.noise(data))

    def receive(self):
        return self.inbox.popleft() if self.inbox else None


class Member(Handheld):
    """One that draws only when asked to, as drawing takes most of a test's time."""

    checking = False

    def __init__(self, data, board, room, **options):
        self.room, self.data, self.board = room, data, board
        super().__init__(data, board, **options)
        self.draws(False)

    def fit(self, system):
        system.room = self.room and self.room.connect()

    def step(self):
        machine.plug_in(self.rig.circuit)
        super().step()

    def draws(self, does):
        canvas = self.console.canvas
        canvas.__dict__.pop("flush", None)
        canvas.mark_all()
        if not does:
            canvas.flush = lambda screen: False

    @property
    def relay(self):
        return getattr(getattr(self.match, "mode", None), "relay", None) if self.console.screens else None


class Family:
    def __init__(self, folder, count=2, in_a_room=False, boards=(), languages=()):
        self.room = Room() if in_a_room or count > 2 else None
        self.members = []
        for number in range(count):
            board, language = (
                (*boards, *["pico-display"] * count)[number],
                (*languages, *["en"] * count)[number],
            )
            member = Member(folder / str(number), board, self.room, seed=number + 1, language=language)
            member.console.store.settings.update(players=[[1, NAMES[number], number]], still=1, speed=2)
            member.console.store.settings_due = True
            self.members.append(member)
        self.plug_in()

    @property
    def host(self):
        return self.members[0]

    @property
    def referee(self):
        return self.host.console.link.referee

    def roster_of(self, seat):
        return papers.write_roster(self.referee.setup, self.host.console.link.porter.people, seat, True)

    def plug_in(self):
        if self.room:
            for member in self.members:
                member.rig.system.room.is_open = True
        elif len(self.members) == 2:
            self.members[0].rig.circuit.cable.join(self.members[1].rig.circuit.cable)

    def unplug(self, number):
        member = self.members[number]
        if self.room:
            member.rig.system.room.is_open = False
        else:
            member.rig.circuit.cable.unplug()

    def cut_power(self, number):
        self.unplug(number)
        old = self.members[number]
        self.members[number] = Member(old.data, old.board, self.room, seed=99, language=None)
        self.plug_in()

    def wait(self, ms):
        for _ in range(ms // TURN_MS):
            for member in self.members:
                member.rig.wait(TURN_MS)
                member.rig.free_at_us = min(member.rig.free_at_us, member.rig.clock.us + 1000 * TURN_MS)
                member.rig.run(member.step)

    def until(self, is_so, most_ms=20_000):
        """Return how long it took."""
        for ms in range(0, most_ms, TURN_MS):
            if is_so():
                return ms
            self.wait(TURN_MS)
        raise TimeoutError([member.screen_name for member in self.members])

    def press(self, member, keys):
        for key in keys.split():
            member.console.buttons.push(member.console.buttons.names.index(key))
            self.wait(30)

    def choose(self, member, key):
        self.until(lambda: not member.console.guard.left_ms and not member.console.is_changing_screens)
        member.screen.point_at(key)
        assert member.screen.items[member.screen.cursor].key == key
        self.press(member, "a")

    def gather(self, game, guests=None):
        self.host.go("lobby", game)
        for member in self.members[1:][:guests]:
            self.until(lambda member=member: member.screen.items[0].key == "title.invited")
            self.choose(member, "title.invited")
            self.until(lambda member=member: member.screen.items[0].key == "together.seated")

    def start(self, game, computers=0):
        self.gather(game)
        for _ in range(computers):
            self.choose(self.host, "together.computers")
        self.begin()

    def begin(self):
        self.choose(self.host, "together.start")
        if self.host.screen_name == "briefing":
            self.until(lambda: not self.host.console.guard.left_ms)
            self.press(self.host, "a")
        self.until(self.is_ready)

    def is_ready(self):
        return all(member.relay and not member.relay.missing for member in self.members)

    def act(self, rng):
        """Have everyone skip what they are shown, and whoever is to move make any move."""
        for member in self.members:
            relay, stage = member.relay, member.console.screens[:1] and member.match
            if not relay or member.screen is not stage:
                continue
            stage.finish_animation()
            stage.host.since_move = 60_000
            if stage.table.active and relay.is_person(relay.seat) and not relay.missing and self.host.relay:
                game = self.referee.game
                if game.to_move() == relay.seat and self.referee.history.count == relay.game.turn.count:
                    stage.choose(bytes((rng.choice(legal_moves(game)),)))

    def play(self, moves=None, seed=0, trouble=lambda rng: None):
        """Play so many moves more, or else up to everyone's standings."""
        rng = random.Random(seed)
        goal = moves and self.referee.history.count + moves

        def is_done():
            self.act(rng)
            trouble(rng)
            if goal:
                return self.referee.history.count >= goal or self.referee.game.to_move() == NOBODY
            return all(
                member.console.store.saves.finished() for member in self.members if not member.relay
            ) and (not any(member.relay and member.relay.seat != NOBODY for member in self.members))

        self.until(is_done, 3_000_000)
