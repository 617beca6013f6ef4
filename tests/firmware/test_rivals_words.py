"""Each rival has all their lines, and each line fits wherever it is shown."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.setup import FIRST_RIVAL, PERSON, Setup
from shortfuse.tools.assets import language_codes
from shortfuse.tools.checking.text_audit import decode
from shortfuse.tools.gallery.tour import random_game
from support.handheld import PANELS

everywhere = pytest.mark.parametrize(
    ("game", "board", "language"),
    [(game, board, language) for game in games.GAMES for board in PANELS for language in language_codes()],
)


def phrase(handheld, key, number):
    return decode(handheld.console.canvas.say_nth(key, number).copy(), handheld.console.pack.language)


@everywhere
def test_every_rung_says_how_its_rival_plays_and_how_its_table_differs(switch_on, game, board, language):
    handheld = switch_on(board, language=language)
    rungs = games.part(game, "ladder").RUNGS
    handheld.console.store.documents.keep_progress(1, game, "climbed", len(rungs))
    handheld.go("ladder", game)
    for rung, (opponents, options) in enumerate(rungs):
        handheld.screen.rival = rung
        audit = handheld.audit()
        assert not audit.faults
        differs = len(opponents) > 1 or options != games.default_options(game)
        assert handheld.console.canvas.has_phrase("rung", rung) == differs
        assert phrase(handheld, "rival-help", rung) in audit.phrases
        assert phrase(handheld, "rung" if differs else "greeting", rung) in audit.phrases
        for level in opponents[1:]:
            assert phrase(handheld, "rival", level - FIRST_RIVAL) in phrase(handheld, "rung", rung)


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", games.GAMES)
def test_all_that_a_rival_says_is_their_own_and_fits_the_smallest_bubble(switch_on, game, language):
    handheld = switch_on("pico-display", language=language)
    handheld.go("ladder", game)
    canvas = handheld.console.canvas
    lines = [(key, n) for key in ("greeting", "gloat", "concession") for n in range(games.facts(game).rivals)]
    assert len({phrase(handheld, *line) for line in lines}) == len(lines)
    assert not [line for line in lines if canvas.say_nth(*line).line_count(canvas.width - 16) > 2]


@pytest.mark.parametrize("language", language_codes())
def test_each_rival_has_short_lines_of_their_own_for_the_big_moments(switch_on, language):
    handheld = switch_on(language=language)
    for game in games.GAMES:
        handheld.console.load_theme(game)
        rivals = range(games.facts(game).rivals)
        lines = [phrase(handheld, key, rival) for key in ("cheer", "groan") for rival in rivals]
        assert len(set(lines)) == len(lines) and max(map(len, lines)) <= 20


def ending_against_the_first_rival(handheld, places):
    for seed in range(200):
        setup = Setup("explosiv", bytes((PERSON, FIRST_RIVAL)), b"\0\0", seed)
        game, moves = games.part("explosiv", "rules").Rules(setup), random_game(setup)
        for move in moves:
            game.play(move)
        if (game.place(0), game.place(1)) == places:
            handheld.start(setup, moves, players=[1, 0], helped=1)
            handheld.wait(100)
            return handheld.audit()
    raise AssertionError("no game ends so")


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize(("places", "said"), [((1, 2), ["concession"]), ((2, 1), ["gloat"]), ((1, 1), [])])
def test_a_rival_gloats_or_concedes_but_does_neither_after_a_draw(switch_on, board, places, said):
    handheld = switch_on(board)
    audit = ending_against_the_first_rival(handheld, places)
    assert [key for key in ("gloat", "concession") if phrase(handheld, key, 0) in audit.phrases] == said
