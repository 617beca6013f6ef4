"""Code that has been unloaded must really leave the heap, or a Pico W runs out. `-rP` shows the figures."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware.referee import new_game
from shortfuse.tools.gallery.tour import random_game
from support.twins import Twins, prepare

pytestmark = pytest.mark.chip
NAMES_BYTES = 16_000  # which stay for good


def test_a_games_end_and_its_review_leave_nothing_behind(uf2, tmp_path):
    setup = Setup("unstable", bytes((EASY, EASY)), games.default_options("unstable"), 3)
    moves = random_game(setup)
    last = games.part("unstable", "rules").Rules(setup)
    for move in moves[:-1]:
        last.play(move)
    setup.seats[1 - last.to_move()] = PERSON
    new_game(prepare(tmp_path, still=True), setup, start=moves[:-1]).save()
    twins = Twins(uf2, tmp_path, "waveshare-1.14")

    def weigh():
        live = twins.chip.evaluate("(gc.collect(), gc.mem_alloc())[1]")
        print(twins.screen_name, live, flush=True)
        return live

    at_first = weigh()
    twins.choose("title.continue")
    while twins.screen_name != "standings":
        twins.press("a")
    weigh()
    twins.choose_button("review.title")
    weigh()
    twins.press("a")
    weigh()
    while twins.screen_name != "title":
        twins.press("b")
        weigh()
    assert weigh() < at_first + NAMES_BYTES
