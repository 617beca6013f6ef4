"""Reads a record by playing it: a move that the game refuses is a fault of the record."""

import os
from itertools import chain

from ...engine.game import NOBODY, Game, IllegalMove
from ..files.typed_text import UnreadableFile, read_typed
from ..notation import Notation, NotationError, notation_for
from .game_setup import suggestion
from .header import header_words, read_header
from .lines import Line, split_lines
from .record import WHOLE_FILE, Record, RecordError, start_game
from .seats_comment import seat_from_comment
from .shuffles import CheckedSetup

_LONGEST_MOVE = 120  # characters


def read_record(path: str | os.PathLike[str]) -> Record:
    """Raises RecordError, whose message names the file and the line."""
    try:
        try:
            return parse_record(read_typed(path))
        except UnreadableFile as error:
            raise RecordError(WHOLE_FILE, error.reason) from None
    except RecordError as error:
        error.path = os.fspath(path)
        raise


def parse_record(text: str) -> Record:
    lines = split_lines(text)
    header, first_move = [], None
    for line in lines:
        if line.words[0] not in header_words():
            first_move = line
            break
        header.append(line)
    setup = read_header(header, first_move)
    names_seats, doubt = any(line.words[0] == "seats" for line in header), ""
    if not names_seats:
        names_seats, doubt = seat_from_comment(setup, text)
    game, notation, moves = start_game(CheckedSetup(setup, header)), notation_for(setup.game), bytearray()
    numbers: list[int] = []
    for line in chain([first_move] if first_move else [], lines):
        before = bytes(game.state)
        try:
            action = _play_line(game, notation, line)
        except RecordError as error:
            game.setup, game.state[:] = setup, before
            error.so_far = Record(setup, bytes(moves), game, tuple(numbers))
            raise
        moves.extend(action)
        numbers += [line.number] * len(action)
    game.setup = setup
    return Record(setup, bytes(moves), game, tuple(numbers), names_seats, doubt)


def _play_line(game: Game, notation: Notation, line: Line) -> list[int]:
    line.check_characters()
    word = line.words[0]
    if word in header_words():
        raise line.fault(f"`{word}` belongs in the header, before the first move")
    if sum(map(len, line.words)) > _LONGEST_MOVE:
        raise line.fault("this is too long for a move; write one move a line")
    over = game.to_move() == NOBODY
    try:
        action = notation.read_action(game, line.words)
    except NotationError as error:
        reason = "the game is already over" if over else str(error)
        raise line.fault(reason + suggestion(word, header_words())) from None
    for move in action:
        try:
            game.play(move)
        except IllegalMove:
            raise line.fault(notation.explain_refusal(game, move)) from None
    return action
