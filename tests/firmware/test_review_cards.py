"""A review says what it measured, in whole sentences, with its subject in view."""

from functools import cache

import pytest

from shortfuse.engine import games
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.review import Review
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware.screens.review.graph import Graph
from shortfuse.firmware.screens.review.routes import to_replay
from shortfuse.firmware.screens.review.study import Study, TurningPoint
from shortfuse.tools.gallery.tour import random_game
from support.handheld import PANELS

pytestmark = pytest.mark.usefixtures("remembering_judge")


def traced(game, seats=(PERSON, EASY), seed=5):
    setup = Setup(game, bytes(seats), games.default_options(game), seed)
    study = Study((setup, {"players": [1, 0, 0, 0]}, random_game(setup), [(0, bytes(seats))]), True)
    list(study.trace(games.deal(setup)))
    return study


@cache
def proofs():
    """Return the proven losses of a game of Explosiv, each with the view that it was made from."""
    study, found = traced("explosiv"), []
    review = Review(study.setup, bytearray(games.facts("explosiv").scratch_bytes))
    for action in review.actions(study.moves):
        review.before.view(action.seat, view := bytearray(review.before.VIEW_BYTES))
        if table.turns_left(view) <= 6:
            list(review.weigh(action))
            found += [action] * bool(action.verdict.loss)
    return found


def test_a_proof_gives_the_two_ends_whose_difference_is_its_loss():
    assert proofs()
    for action in proofs():
        own, rival, best_own, best_rival = action.verdict.ends
        assert (best_own - best_rival) - (own - rival) == action.verdict.loss
        assert table.line_of(action.verdict.subject[0]) == action.verdict.value


def overlap(one, other):
    return all(
        max(one[at], other[at]) < min(one[at] + one[at + 2], other[at] + other[at + 2]) for at in (0, 1)
    )


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("board", PANELS)
def test_no_card_splits_a_sentence_or_covers_the_line_that_it_names(switch_on, board, language):
    handheld, study = switch_on(board, language=language), traced("explosiv")
    for why, action in zip(range(15, 20), proofs() * 5, strict=False):
        verdict = action.verdict
        point = TurningPoint(action.start, action.moves, verdict.best, verdict.loss, True)
        point.why, point.subject, point.ends = ("verdict", why, verdict.value), verdict.subject, verdict.ends
        study.seat, study.points[action.seat] = action.seat, [point]
        to_replay(handheld.console, study, point)
        handheld.wait(10)
        said = []
        for step in range(5):
            handheld.press("a")
            assert len(handheld.screen.pages) == 1
            said.append(handheld.words().replace("\N{NO-BREAK SPACE}", " "))
            if step == 2:
                assert not overlap(handheld.screen.area, handheld.match.table.layout.line_area(verdict.value))
        if language == "en":
            assert "ends the round {} to {}".format(*point.ends[:2]) in said[3]
            assert "ends it {} to {}".format(*point.ends[2:]) in said[4]


def test_a_card_breaks_between_sentences(switch_on):
    handheld = switch_on()
    handheld.console.tell("lesson.again")
    text = b"This one takes a line and a little more. So does this second one, or very nearly! Short?"
    handheld.screen.set_text(text, [(0, 40, 240, 240)])
    assert [(page[-1:], first) for page, first in handheld.screen.pages] == [(b".", 0), (b"?", 0)]


def test_the_graph_steps_where_the_score_does(switch_on):
    study, canvas = traced("explosiv"), switch_on().console.canvas
    game, changes = games.deal(study.setup), set()
    for count, move in enumerate(study.moves, 1):
        before = game.score(0)
        game.play(move)
        changes |= {count} if game.score(0) != before else set()
    graph = Graph(canvas, study, 0, 200)
    line = graph.lines[0]
    steps = {column for column in range(1, len(line)) if line[column] != line[column - 1]}
    assert steps == {count * (len(line) - 1) // len(study.moves) for count in changes}
