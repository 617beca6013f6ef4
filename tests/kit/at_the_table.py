"""Plays a game of a folder on the ready-made table by its keys. It adds a game, so it has its own process."""

import random
import sys
from pathlib import Path

from shortfuse.tools.outside.games import add

FOLDER, BOARD = Path(sys.argv[1]), sys.argv[2]
add([FOLDER])

from shortfuse.engine import games  # noqa: E402
from shortfuse.engine.cards import piles  # noqa: E402
from shortfuse.engine.game import NOBODY  # noqa: E402
from shortfuse.engine.setup import EASY, PERSON, Setup  # noqa: E402
from shortfuse.tools.checking.random_games import legal_moves, view_of  # noqa: E402
from support.handheld import Handheld  # noqa: E402

NAME = FOLDER.name
FACTS, OPTIONS = games.facts(NAME), games.default_options(NAME)
handheld = Handheld(Path(sys.argv[3]), BOARD)


def every_animation_ends_on_the_next_view_and_shows_no_secret(players):
    handheld.start(Setup(NAME, bytes([PERSON] + [EASY] * (players - 1)), OPTIONS, 5))
    stage, rng = handheld.match, random.Random(1)
    game, table = stage.game, stage.table
    while game.to_move() != NOBODY:
        first = game.events.end
        game.play(rng.choice(legal_moves(game)))
        game.view(0, table.next_view)
        for number in range(first, game.events.end):
            for _ in table.animate(*game.events.get(number)):
                table.catch_up()
        for pile in range(piles.PILES):
            shown, true = (
                view[slice(*view[piles.STARTS + pile :][:2])] for view in (table.view, table.next_view)
            )
            assert len(shown) == len(true)
            assert set(shown) <= {*true, piles.HIDDEN}, (pile, shown, true)
        assert table.seats.scores == [game.score(seat) for seat in range(players)]
        table.view[:] = view_of(game, 0)


def any_move_is_in_reach_and_no_other_is_taken():
    handheld.start(Setup(NAME, bytes([PERSON] + [EASY] * (FACTS.fewest_players - 1)), OPTIONS, 2))
    stage = handheld.match
    for _ in range(3):
        handheld.settle()
        legal, choices = legal_moves(stage.game), stage.table.choices
        met, before = set(), bytes(stage.game.state)
        for _ in range(choices.count):
            met.add(choices.move())
            assert choices.row.cards[choices.row.cursor] == choices.move()
            handheld.press("right" if choices.move() in legal else "a right")
        assert met >= set(legal)
        assert stage.game.state == before
        while choices.move() != legal[-1]:
            handheld.press("left")
        count = stage.referee.history.count
        handheld.press("a")
        assert list(stage.referee.moves())[count] == legal[-1]


def the_curtain_leaves_no_word_of_the_hand():
    handheld.start(Setup(NAME, bytes(FACTS.fewest_players), OPTIONS, 2))
    handheld.settle()
    handheld.pass_curtain()
    table = handheld.match.table
    assert table.note
    handheld.match.show(NOBODY, False)
    assert (table.note, table.choices.row.count) == ("", 0)


for count in (FACTS.fewest_players, FACTS.most_players):
    every_animation_ends_on_the_next_view_and_shows_no_secret(count)
any_move_is_in_reach_and_no_other_is_taken()
the_curtain_leaves_no_word_of_the_hand()
