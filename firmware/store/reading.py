"""Reads a save back, in fixed memory. Nothing here writes."""

import json
import struct

from ...engine import games
from ...engine.chance import SEED_MASK
from ...engine.native import const
from ...engine.setup import EXPERT, FIRST_RIVAL, Setup
from .checks import is_sound_tag
from .frames import Newer
from .index import LOOSE, open_index
from .journal import ESCAPE, RESULT, SEATS, TAG, UNDO
from .paths import save_paths
from .tails import Tail

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .frames import Frames
    from .index import Index
    from .journal import Journal

    # A set-up, tags, moves, and who played from the deal and after each change of seats.
    Played = tuple[Setup, dict[str, Any], bytes, list[tuple[int, bytes]]]

_HELD_BACK = const(512)  # moves that a later undo might still take back
_MOST_MOVES = const(8000)  # that may be held in memory
_UNDO_BYTES = const(4)
_RESULT_BYTES = const(6)
_LONGEST_STEP = const(256)


class Save:
    """One reading of a game. All but its set-up is complete only once the last of `runs` has come."""

    def __init__(self, setup: Setup, first_seats: bytes, tags: "dict[str, Any]") -> None:
        self.setup = setup
        self.first_seats = self.seats = first_seats
        self.tags = tags
        self.serial = 0
        self.counts = True
        # Where the steps come from, in this order.
        self.frames: "Frames | None" = None
        self.paths: "tuple[str, str] | None" = None  # of its page and its tail, if it has a page to itself
        self.last_steps = b""
        self.tail: "Tail | None" = None
        self.count = 0
        #: Each change of seats, after so many moves.
        self.seatings: "list[tuple[int, bytes]]" = []
        self.has_result = False
        self.is_damaged = False  # after `count` moves
        self._held = bytearray()

    def runs(self) -> "Iterator[bytearray]":
        """Yield the moves that stand, some at a time."""
        frames = self.frames
        if frames:
            for payload in frames.payloads():
                self._take(payload)
                held = self._held
                if len(held) > _HELD_BACK:
                    self._held = held[-_HELD_BACK:]
                    yield held[:-_HELD_BACK]
            self.is_damaged |= not frames.is_whole()
            if self.paths:
                self.tail = Tail(self.paths[1], frames.good, frames.chain)
                self._take(self.tail.steps)
                self.is_damaged |= self.tail.is_damaged
        self._take(self.last_steps)
        yield self._held

    def moves(self) -> "Iterator[int]":
        for run in self.runs():
            yield from run

    def read_through(self) -> "Save":
        for _ in self.runs():
            pass
        return self

    def played(self) -> "Played | None":
        """Return the whole game, unless it is damaged or too long."""
        moves = b""
        for run in self.runs():
            moves += run
            if len(moves) > _MOST_MOVES:
                return None
        self.setup.seats[:] = self.first_seats
        whole = self.setup, self.tags, moves, [(0, self.first_seats)] + self.seatings
        return None if self.is_damaged else whole

    def take_tag(self, name: str, value: "Any") -> None:
        if not is_sound_tag(name, value, len(self.first_seats)):
            raise ValueError("damaged")
        self.tags[name] = value

    def _take(self, steps: bytes) -> None:
        at = 0
        while at < len(steps) and not self.is_damaged:
            end = steps.find(b"\xff", at)
            if end < 0:
                end = len(steps)
            self._held.extend(steps[at:end])
            self.count += end - at
            at = end + 2
            if end < len(steps):
                at += self._take_escaped(steps[end + 1 : at + _LONGEST_STEP])

    def _take_escaped(self, step: bytes) -> int:
        """Act on what follows an ESCAPE, and return the length of its arguments."""
        kind = step[0] if step else -1
        players = len(self.seats)
        if kind == ESCAPE:
            self._held.append(ESCAPE)
            self.count += 1
            return 0
        if kind == UNDO and len(step) > _UNDO_BYTES:
            undone = self.count - struct.unpack_from("<I", step, 1)[0]
            if 0 <= undone <= len(self._held):
                self._held = self._held[: len(self._held) - undone]
                self.count -= undone
                self.seatings = [(min(count, self.count), seats) for count, seats in self.seatings]
                self.tags["helped"] = 1  # format 1 has no tag to say so
                return _UNDO_BYTES
        if kind == SEATS and len(step) > players and _can_play(self.setup.game, step[1 : 1 + players]):
            self.seats = step[1 : 1 + players]
            self.seatings.append((self.count, self.seats))
            self.tags["helped"] = 1
            return players
        if kind == RESULT and len(step) > _RESULT_BYTES:
            self.has_result = True
            return _RESULT_BYTES
        if kind == TAG and len(step) > 1 and len(step) >= 2 + step[1]:
            try:
                name, value = json.loads(step[2 : 2 + step[1]].decode())
                self.take_tag(name + "", value)
                return 1 + step[1]
            except (TypeError, ValueError):
                pass
        self.is_damaged = True
        return 0


def save_in(frames: "Frames") -> Save:
    """Begin to read a save. Raise ValueError if not even its set-up is good."""
    try:
        head = frames.head()
        setup = _setup_of(head)
        save = Save(setup, bytes(setup.seats), {})
        for name, value in head.get("tags", {}).items():
            save.take_tag(name, value)
        save.serial = head["serial"] & 0xFFFFFFFF
    except (AttributeError, KeyError, Newer, OverflowError, TypeError):
        raise ValueError("damaged")
    save.counts = bool(head.get("counts", True))
    save.frames = frames
    return save


def stored_save(index: "Index", key: str) -> "Save | None":
    """Likewise for an entry, if there is one."""
    place = index.find(key)
    if not place:
        return None
    save = save_in(index.frames(place))
    if place[2] == LOOSE:
        save.paths = save_paths(index.folder, place[0])
    return save


def open_save(folder: str, journal: "Journal") -> Save:
    """Likewise for the open game, whether the flash has taken it all or not."""
    save = Save(journal.setup, journal.first_seats, dict(journal.tags))
    if journal.length:
        index = open_index(folder)
        place = index.find(journal.key)
        if not place:
            raise ValueError("damaged")
        save = save_in(index.frames(place))
        assert save.frames
        save.frames.length = journal.length
    save.last_steps = journal.steps()
    return save


def _setup_of(head: "dict[str, Any]") -> Setup:
    setup = Setup(head["game"], bytes(list(head["seats"])), bytes(list(head["options"])), head["seed"])
    setup.first = head.get("first", -1) | 0
    for pile, decks in head.get("decks", {}).items():
        setup.decks[int(pile)] = [bytes.fromhex(deck) for deck in decks]
    if setup.game in games.GAMES:
        facts = games.facts(setup.game)
        players = len(setup.seats)
        if (
            facts.fewest_players <= players <= facts.most_players
            and _can_play(setup.game, setup.seats)
            and setup.first < players
            and setup.seed == setup.seed & SEED_MASK
            and len(setup.options) == len(facts.options)
            and all(value in option[1] for value, option in zip(setup.options, facts.options))
            and facts.playable(players, setup.options)
        ):
            return setup
    raise ValueError("damaged")


def _can_play(game: str, seats: "bytes | bytearray") -> bool:
    rivals = games.facts(game).rivals
    return all(level <= EXPERT or 0 <= level - FIRST_RIVAL < rivals for level in seats)
