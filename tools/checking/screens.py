"""Draws each of a game's screens, on every panel and in every language, and sees that the text fits."""

import difflib
import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...engine import games
from ..assets import language_codes
from ..assets.phrases import Phrase, read_languages
from ..assets.placeholders import parse
from ..compiling import tree
from ..gallery import menus
from ..gallery.by_default import scenes_of
from ..gallery.pilot import Pilot
from ..gallery.tour import lesson, random_game, tour
from ..outside import ADDED
from .faults import Fault, at_caller
from .text_audit import audit_of

_PANELS = {
    "240x240": "waveshare-1.3",
    "240x135": "pico-display",
    "320x240": "pico-display-2",
    "160x128": "sprig",
}
_MOST_MOVES = 300
_LIKENESS = 0.6


def text_fits(name: str) -> Iterator[Fault]:
    table = str(ADDED[name] / "firmware" / name / "table.py")
    sizes = [size for size in _PANELS if size != "160x128" or games.facts(name).fits_small_panel]
    every = read_languages(tree.source_folder("firmware"), games.GAMES)
    for number, (size, language) in enumerate(itertools.product(sizes, language_codes())):
        phrases = every[language].sections[name]
        with tempfile.TemporaryDirectory() as data:
            pilot = Pilot(Path(data), _PANELS[size], language=language)
            if language != "en":  # one is enough to see that every frame is drawn and marked
                pilot.skip_unseen_frames()
            try:
                for screen in _own_screens(pilot, name) if number else tour(pilot, name):
                    when = f"`{screen}` at {size} in {language}"
                    yield from _audit(pilot, phrases, table, when)
                yield from _notes(pilot, name, phrases, f"at {size} in {language}")
            finally:
                pilot.console.shut_down()


def _own_screens(pilot: Pilot, name: str) -> Iterator[str]:
    """Leave out the endings and the review, which are slow, unless they show words of the game's own."""
    facts = games.facts(name)
    if facts.rivals or facts.has_judge or facts.has_puzzles or facts.medals:
        yield from tour(pilot, name)
    else:
        yield from menus.of_a_game(pilot, name)
        yield from scenes_of(name).scenes(pilot)
        yield from lesson(pilot, name)


def _audit(pilot: Pilot, phrases: dict[str, Phrase], table: str, when: str) -> Iterator[Fault]:
    audit, is_table = audit_of(pilot), hasattr(pilot.screen, "referee")
    for fault in audit.faults:
        if where := _source_of(fault, phrases) or (table if is_table else ""):
            yield Fault(where, "text does not fit", f"{fault}, on {when}")
    if is_table and audit.is_stale and not pilot.screen.script and not pilot.console.is_changing_screens:
        yield Fault(table, "a part of the picture changes and is not marked", f"on {when}")


def _source_of(fault: str, phrases: dict[str, Phrase]) -> str:
    """Return the line of the game's phrase that a fault quotes, or a part of which it quotes."""
    quoted = fault[1 : fault.index(fault[0], 1)]
    plain = {_fixed_words(each): each.where for each in phrases.values()}
    within = [text for text in plain if len(quoted) > 3 and quoted in text]
    found = difflib.get_close_matches(quoted, plain, 1, _LIKENESS) or within
    return plain[found[0]] if found else ""


def _fixed_words(phrase: Phrase) -> str:
    return "".join(part for part in parse(phrase.text) if isinstance(part, str)).replace("\xa0", " ")


def _notes(pilot: Pilot, name: str, phrases: dict[str, Phrase], when: str) -> list[Fault]:
    """Show every move of a game, and measure each note that the table gives."""
    setup = scenes_of(name).fullest()[0]
    pilot.start(setup)
    stage, faults = pilot.match, []
    table: Any = stage.table
    tell = table.tell

    def measured(key: str, *values: int) -> None:
        tell(key, *values)
        _, _, width, height = table.note_box
        if table.note_part and key and (needed := table.pick_up_note().height(width)) > height:
            phrase = phrases.get(key) or phrases.get(f"{key}.{values[0] if values else 0}")
            example = f"the note `{key}` is {needed} pixels high, and has {height}, {when}"
            faults.append(Fault(phrase.where if phrase else at_caller(key), "text does not fit", example))

    table.tell = measured
    action = b""
    position = stage.game.copy()
    for move in random_game(setup)[:_MOST_MOVES]:
        position.play(move)
        action += bytes((move,))
        if not position.midway():
            stage.show(stage.game.to_move(), True)
            table.advise(action)
            table.say_action(table.canvas, action).copy()
            stage.play(action)
            stage.finish_animation()
            action = b""
    return faults
