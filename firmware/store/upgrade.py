"""Converts a data folder of format 1 or 2, in one commit. Only after that are its files removed.

Files that an older version has written beside a folder of this format are added to it in the same way.
"""

import json
import os

from ...engine.games import GAMES
from ...engine.native import const
from ...engine.setup import PERSON
from . import files
from .checks import is_sound_record
from .commit import Commit
from .frames import Frames, Newer
from .index import Index, open_index, stored_index
from .journal import tag_step
from .opening import are_sound_settings
from .output import to_json
from .paths import INDEXES, game_of, is_number, past_key, record_key
from .reading import save_in
from .records import put_record, read_record
from .tails import folded

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from .reading import Save

    OnDamage = Callable[[str, str], object]  # is given a game, if it concerns one, and a file

_FOLDERS = ("playing", "finished", "damaged")
_SEATS = const(6)
_NAME_LETTERS = const("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.")
_ENDINGS = ("dat", "bak", "new", "save", "tail", "over", "order")


def upgrade(folder: str, on_damage: "OnDamage" = lambda game, path: None) -> None:
    """Do nothing if there is nothing to convert. Safe to cut at any write, and to run again."""
    try:
        index = stored_index(folder)
    except Newer:
        return
    old = old_files(folder)
    if not index or "absorbed" not in index.counts:
        has_old_settings = not index and any(_version(folder + "/" + name) in (1, 2) for name in INDEXES)
        if not old and not has_old_settings:
            _remove_folders(folder)
            return
        _finish_interrupted_rename(folder)
        Conversion(folder, index, old_files(folder), on_damage).run()
    commit = Commit(open_index(folder))
    for name in old_files(folder):
        files.remove(folder + "/" + name)
    _remove_folders(folder)
    del commit.index.counts["absorbed"]
    list(commit.finish())


def old_files(folder: str) -> "list[str]":
    """Return what only the older formats write, by path below the folder."""
    names = files.names(folder)
    found = [name for name in names if name == "settings.new" or _whose_record(name) >= 0]
    for inner in _FOLDERS:
        if inner in names:
            found += [inner + "/" + name for name in files.names(folder + "/" + inner)]
    return [name for name in found if name.replace("/", ".").split(".")[-1] in _ENDINGS and _is_plain(name)]


class Conversion:
    def __init__(self, folder: str, index: "Index | None", old: "list[str]", on_damage: "OnDamage") -> None:
        self._folder = folder + "/"
        self._old = old
        self._on_damage = on_damage
        self._index = index or Index(folder)
        self._index.is_converting = not index
        self._commit = Commit(self._index)
        self._settings: "dict[str, Any]" = json.loads(self._index.settings)
        self._seated = [1] + [0] * (_SEATS - 1)  # in a game of format 1, which does not say
        self._counted: "list[tuple[int, str, int]]" = []  # who has counted which game that is not yet filed

    def run(self) -> None:
        for name in self._inside("damaged", ""):
            self._put_aside("damaged/" + name)
        if self._index.is_converting:
            self._take_settings()
        self._take_records()
        past = ["finished/" + name for name in self._inside("finished", ".save") if is_number(name[:1])]
        slots = self._slots()
        for slot, serial in self._ended_and_counted():
            # Its filing was cut short. Whatever else holds this game holds less of it.
            past = [path for path in past if not path.endswith("-%s-%d.save" % (game_of(slot), serial))]
            past.append("playing/" + slot + ".over")
            slots.remove(slot)
        for path in past:
            self._take_game(path, "")
        for slot in reversed(slots):
            over = "playing/" + slot + ".over"
            self._take_game(over if over in self._old else "playing/" + slot + ".save", slot)
        self._index.counts["absorbed"] = 1
        list(self._commit.finish())

    def _take_settings(self) -> None:
        settings = self._settings = self._document("settings", are_sound_settings)
        names = [settings.pop("name.%d" % seat, "") for seat in range(_SEATS)]
        if any(names) and "players" not in settings:  # format 1 named the seats: each name is a player
            firsts = [seat for seat, name in enumerate(names) if names.index(name) == seat]
            settings["players"] = [
                [seat + 1, names[seat], seat] for seat in firsts if names[seat] or not seat
            ]
        numbers = {name: number for number, name, _ in settings.get("players", ()) if name}
        for seat in range(1, _SEATS):
            if numbers.get(names[seat], 0) not in self._seated:
                self._seated[seat] = numbers[names[seat]]
        for game in GAMES:
            if any(names[1:]) and "seated." + game not in settings:
                settings["seated." + game] = self._seated
        settings.pop("medals", None)  # how far the search for them had come
        self._index.settings = to_json(settings)

    def _take_records(self) -> None:
        players = {_whose_record(name) for name in self._old if not name.endswith(".new")}
        ended = [game_of(name[:-5]) for name in self._inside("playing", ".over")]
        for player in sorted(players - {-1}):
            games = self._document("player-%d" % player if player else "statistics", _are_sound_records)
            # Format 1 had only the console's record, which is the first player's too.
            owners = [player] + [1] * (not player and 1 not in players and 1 in self._roster())
            for game, record in games.items():
                for name in [name for name in record if name.startswith("counted")]:
                    serial = record.pop(name)
                    if isinstance(serial, int):
                        self._note_serial(serial)
                        self._counted += [(owner, game, serial) for owner in owners if game in ended]
                for owner in owners:
                    key = record_key(owner, game)
                    put_record(self._commit, key, _added(read_record(self._index, key)[0], record))
            self._commit.spill()

    def _take_game(self, path: str, slot: str) -> None:
        """Add a save to a slot, or else to the past games. Its bytes stay as they are, and may gain tags."""
        whole = self._folder + path
        try:
            head = Frames(whole).head()
            game, serial = head["game"] + "", head["serial"] | 0
            if not _is_plain(game) or "-" in game or game != (game_of(slot) or game):
                raise ValueError("damaged")
        except (KeyError, Newer, TypeError, ValueError):
            self._on_damage(game_of(slot), path)
            self._put_aside(path)
            return
        self._note_serial(serial)
        data = files.read(whole)
        keys = [slot] * bool(slot)
        tags: "dict[str, Any]" = {}
        try:
            save = save_in(Frames(whole)).read_through()
            if save.tags.get("abandoned") and not slot:
                return
            tags = self._new_tags(save, path, slot)
            keys = self._own_slot(slot, save.first_seats, tags.get("players") or save.tags["players"]) + keys
        except ValueError:
            pass  # its game is not installed, or it is damaged: taking it up will tell which
        steps = b"".join(tag_step(name, value) for name, value in tags.items())
        tail = whole[:-4] + "tail" if slot and path.endswith(".save") else ""
        free = [key for key in keys if not self._index.find(key)]
        self._commit.put(free[0] if free else self._past_key(path, game), folded(data, tail, serial, steps))
        self._commit.spill()

    def _new_tags(self, save: "Save", path: str, slot: str) -> "dict[str, Any]":
        tags: "dict[str, Any]" = {}
        if "players" not in save.tags:
            seated = zip(save.first_seats, self._seated + [0] * len(save.first_seats))
            tags["players"] = [number if level == PERSON else 0 for level, number in seated]
        if slot and path.endswith(".over"):  # it goes back to its slot, to be filed or given up anew
            tags["abandoned"] = 0
            tags["counted-by"] = [
                each[0] for each in self._counted if each[1:] == (game_of(slot), save.serial)
            ]
        elif slot and save.has_result:
            tags["played-on"] = 1
        return tags

    def _own_slot(self, slot: str, seats: bytes, seated: "list[int]") -> "list[str]":
        """Return the slot that a game of one player now has, if it lay in one that everyone shared."""
        people = [number for level, number in zip(seats, seated) if level == PERSON]
        game = game_of(slot)
        if slot in (game, game + "-retry") and slot and len(people) == 1 and people[0] in self._roster():
            return ["%s-%s-%d" % (game, "solo" if slot == game else "retry", people[0])]
        return []

    def _past_key(self, path: str, game: str) -> str:
        number = path.partition("/")[2].partition("-")[0]
        counts = self._index.counts
        counts["past"] = max(counts["past"] + 1, int(number) if is_number(number) else 0)
        return past_key(counts["past"], game)

    def _slots(self) -> "list[str]":
        """Return them, the one played last first."""
        names = self._inside("playing", ".save") + self._inside("playing", ".over")
        slots = sorted({name[:-5] for name in names if "A" <= name < "{"})
        order = files.read(self._folder + "playing/order").split()
        return sorted(slots, key=lambda slot: ((order + [slot.encode()]).index(slot.encode()), slot))

    def _ended_and_counted(self) -> "list[tuple[str, int]]":
        """Return each slot and serial that the console's record, the last to do so, has counted."""
        found = []
        for slot in self._slots():
            try:
                serial = Frames(self._folder + "playing/" + slot + ".over").head()["serial"]
            except (KeyError, Newer, ValueError):
                continue
            if (0, game_of(slot), serial) in self._counted:
                found.append((slot, serial))
        return found

    def _document(self, name: str, is_sound: "Callable[[Any], bool]") -> "dict[str, Any]":
        """Return the first good one of two twins."""
        good = None
        for path in (name + ".dat", name + ".bak"):
            if files.size(self._folder + path) > 0:
                try:
                    content = Frames(self._folder + path).head()
                    if not is_sound(content):
                        raise ValueError("damaged")
                    good = content if good is None else good
                except (Newer, ValueError):
                    self._on_damage("", path)
                    self._put_aside(path)
        return good or {}

    def _put_aside(self, path: str) -> None:
        self._commit.put(self._index.aside_key(path), files.read(self._folder + path))
        self._commit.spill()

    def _inside(self, folder: str, ending: str) -> "list[str]":
        start = folder + "/"
        return [path[len(start) :] for path in self._old if path.startswith(start) and path.endswith(ending)]

    def _roster(self) -> "list[int]":
        return [each[0] for each in self._settings.get("players", [[1]])]

    def _note_serial(self, serial: int) -> None:
        self._index.counts["serial"] = max(self._index.counts["serial"], serial & 0xFFFFFFF)


def _added(record: "dict[str, Any] | None", later: "dict[str, Any]") -> "dict[str, Any]":
    """Add what an older version has recorded, from nothing, to a record. Ratings cannot be added."""
    if not record:
        return later
    for row, (played, won, best, streak, longest) in later["levels"].items():
        had = record["levels"].get(row, (0, 0, None, streak, 0))
        record["levels"][row] = [
            had[0] + played,
            had[1] + won,
            best if had[2] is None else had[2],
            streak,
            max(had[4], longest),
        ]
    for name, value in later.items():
        if name == "medals":
            record[name] = record.get(name, 0) | value
        elif name == "climbed":
            record[name] = max(record.get(name, 0), value)
        else:
            record.setdefault(name, value)
    return record


def _are_sound_records(games: "dict[str, Any]") -> bool:
    return all(_is_plain(game) and is_sound_record(record) for game, record in games.items())


def _whose_record(name: str) -> int:
    """Return a player, 0 for the console, or -1 if this is no record's file."""
    kind, _, number = name.partition(".")[0].partition("-")
    if kind == "player" and is_number(number):
        return int(number)
    return 0 if kind == "statistics" and not number else -1


def _is_plain(path: str) -> bool:
    """Tell whether the game could have given this name. A copy that someone has made is left alone."""
    return bool(path) and not path.replace("/", "").strip(_NAME_LETTERS) and "/." not in path


def _version(path: str) -> int:
    frames = Frames(path)
    try:
        frames.skip_head()
    except (Newer, ValueError):
        pass
    return frames.version


def _remove_folders(folder: str) -> None:
    for inner in _FOLDERS:
        if files.size(folder + "/" + inner) >= 0 and not files.names(folder + "/" + inner):
            os.rmdir(folder + "/" + inner)


def _finish_interrupted_rename(folder: str) -> None:
    """Have littlefs complete an older version's rename that lost power. Until then it can overlook a file.

    It does so before any change, even one that then finds nothing to do.
    """
    files.remove(folder + "/no such file")
