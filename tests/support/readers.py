"""Each reader of a typed file, as a function of any bytes. It returns what was read, or None if refused.

Anything else that it raises is a fault, so these serve property tests and a fuzzer alike.
"""

import re
import tempfile
from functools import cache
from pathlib import Path

from shortfuse.engine.games import GAMES
from shortfuse.sim.script import ScriptError, parse_script
from shortfuse.tools.assets import art, phrases
from shortfuse.tools.assets.fonts import Alphabet
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError
from shortfuse.tools.files.typed_text import UnreadableFile, read_typed
from shortfuse.tools.records import RecordError, parse_record, write_record
from shortfuse.tools.records.story import result, story

FIRMWARE = tree.source_folder("firmware")


def decode(data):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "typed.txt").write_bytes(data)
        try:
            return read_typed(Path(folder, "typed.txt"))
        except UnreadableFile:
            return ""


def record(data):
    try:
        read = parse_record(decode(data))
    except RecordError as error:
        assert error.reason
        assert 0 <= error.line <= decode(data).count("\n") + 1
        if error.so_far:
            assert list(story(error.so_far))
        return None
    assert list(story(read))
    again = parse_record(write_record(read.setup, read.moves, with_seats=True))
    assert (vars(again.setup), result(again)) == (vars(read.setup), result(read))
    assert again.game.state == read.game.state
    return read


def key_script(data):
    try:
        return parse_script(decode(data))
    except ScriptError as error:
        assert re.match(r"line \d+: .", str(error))
        return None


@cache
def english():
    return phrases.read_languages(FIRMWARE, GAMES)["en"]


def language(data, folder):
    """Return the compiled phrases by game and key, with their alphabet."""
    path = folder / "xx.txt"
    path.write_bytes(data)
    try:
        translated = phrases.read_words(path)
        laid_over = phrases.lay_over(english(), translated)
        # The English that is left is known to compile, and takes long to.
        laid_over.lists = {
            game: laid_over.lists.get(game, {}) | own for game, own in laid_over.sections.items()
        }
        laid_over.sections = {
            game: {key: phrase for key, phrase in own.items() if phrase.where.startswith(str(path))}
            for game, own in laid_over.sections.items()
        }
        alphabet = Alphabet(FIRMWARE / "fonts")
        return {
            game: phrases.compile_phrases(laid_over, game, alphabet) for game in laid_over.sections
        }, alphabet
    except UserError as error:
        assert re.match(rf"{re.escape(str(path))}, line \d+: .", str(error)), error
        return None


def art_file(data, folder):
    path = folder / "art.txt"
    path.write_bytes(data)
    try:
        return art.compile_art([path])
    except UnreadableFile as error:
        assert str(path) in str(error)
        return None
    except UserError as error:
        assert re.match(rf"{re.escape(str(path))}, line \d+: .", str(error)), error
        return None
