"""Turns a record's header into a set-up. Its lines may come in any order; the earliest fault is reported."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from ...engine import games
from ...engine.setup import Setup
from ..errors import UserError
from ..notation import NotationError, notation_for
from . import game_setup
from .lines import Line
from .record import WHOLE_FILE, RecordError
from .shuffles import read_shuffle

# The lines that take one value and stand once, with an example of each.
_SINGLE = {"game": games.GAMES[0], "players": "2", "seed": "7", "first": "1"}
_LISTS = ("seats", "puzzle")  # these stand once too, with several values


@cache
def header_words() -> frozenset[str]:
    piles = (word for game in games.GAMES for word in notation_for(game).piles)
    return frozenset((*_SINGLE, *_LISTS, "option", *piles))


def read_header(lines: Sequence[Line], first_move: Line | None) -> Setup:
    header = _Header(lines)
    setup = header.read()
    if header.faults:
        raise min(header.faults, key=lambda fault: fault.line)
    if setup:
        return setup
    missing = "players" if "game" in header.single else "game"
    needed = f"a `{missing}` line, such as `{missing} {_SINGLE[missing]}`"
    if first_move:
        first_move.check_characters()
        hint = game_setup.suggestion(first_move.words[0], header_words())
        raise first_move.fault(f"the header needs {needed}, before the first move{hint}")
    raise RecordError(WHOLE_FILE, f"the record needs {needed}" if lines else "the file holds no record")


class _Header:
    """Checks each line as far as the lines that it depends on allow, and collects the faults."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.faults: list[RecordError] = []
        self.single: dict[str, Line] = {}
        self.options: list[Line] = []
        self.shuffles: list[Line] = []
        for line in lines:
            with self._blaming(line):
                self._sort(line)

    @contextmanager
    def _blaming(self, line: Line) -> Iterator[None]:
        try:
            yield
        except RecordError as fault:
            self.faults.append(fault)
        except (UserError, NotationError) as error:
            self.faults.append(line.fault(str(error)))

    def _sort(self, line: Line) -> None:
        word = line.words[0]
        if word == "option":
            self.options.append(line)
            return
        line.check_characters()
        if word not in _SINGLE and word not in _LISTS:
            self.shuffles.append(line)
        elif word in self.single:
            raise UserError(f"`{word}` is already given on line {self.single[word].number}")
        elif word in _SINGLE and len(line.words) != 2:
            raise UserError(f"`{word}` takes one value, as in `{word} {_SINGLE[word]}`")
        else:
            self.single[word] = line

    def read(self) -> Setup | None:
        """Return the set-up, if the game and the players are known. It is sound only without faults."""
        game, players, seed = "", 0, 0
        if line := self.single.get("seed"):
            with self._blaming(line):
                seed = game_setup.read_seed(line.words[1])
        if line := self.single.get("game"):
            with self._blaming(line):
                game = game_setup.read_game(line.words[1])
        if not game:
            return None
        if "puzzle" in self.single:
            return self._read_puzzle(game)
        if line := self.single.get("players"):
            with self._blaming(line):
                players = game_setup.read_players(game, line.words[1])
        options = self._read_options(game)
        if options is None:
            return None
        setup = Setup(game, bytes(players), options, seed)
        for line in self.shuffles:
            with self._blaming(line):
                read_shuffle(setup, line)
            if self.faults and self.faults[-1].line <= line.number:
                break  # no later line could be the earliest fault
        if not players:
            return None
        with self._blaming(max([self.single["players"], *self.options])):
            game_setup.check_playable(game, players, options)
        if line := self.single.get("first"):
            with self._blaming(line):
                setup.first = _read_first(setup, line.words[1])
        if line := self.single.get("seats"):
            with self._blaming(line):
                setup.seats[:] = _read_seats(game, players, line.words[1:])
        return setup

    def _read_puzzle(self, game: str) -> Setup | None:
        with self._blaming(self.single["puzzle"]):
            setup = notation_for(game).read_puzzle(self.single["puzzle"].words[1:])
            others = (line for line in self.lines if line.words[0] not in ("game", "puzzle"))
            if line := next(others, None):
                raise line.fault(f"a puzzle has no `{line.words[0]}` line")
            return setup
        return None

    def _read_options(self, game: str) -> bytes | None:
        options = bytearray(games.default_options(game))
        given: dict[int, int] = {}
        for line in self.options:
            with self._blaming(line):
                line.check_characters()
                if len(line.words) not in (2, 3):
                    raise UserError("write one option a line, as `option NAME` or `option NAME VALUE`")
                name, word = (*line.words, None)[1:3]
                index, value = game_setup.read_option(game, str(name), word)
                if index in given:
                    raise UserError(f"option {name} is already given on line {given[index]}")
                given[index], options[index] = line.number, value
                continue
            return None
        return bytes(options)


def _read_seats(game: str, players: int, words: Sequence[str]) -> bytes:
    seats = bytes(game_setup.read_seat(game, word) for word in words[: players + 1])
    if len(words) != players:
        example = " ".join(["seats person", *["hard"] * (players - 1)])
        raise UserError(
            f"`seats` names each of the {players} players, as in `{example}`; this has {len(words)}"
        )
    return seats


def _read_first(setup: Setup, word: str) -> int:
    if not notation_for(setup.game).draws_lots:
        raise UserError(f"{setup.game} has no `first`: its rules say who starts")
    seat = game_setup.number_among(word, range(1, len(setup.seats) + 1))
    if seat is None:
        raise UserError(f"`first` takes a seat from 1 to {len(setup.seats)}, not {word}")
    return seat - 1
