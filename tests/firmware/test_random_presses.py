"""Whatever is pressed, the firmware neither crashes nor traps the player, and its picture stays sound."""

import json
import random
from collections import Counter

import pytest

from shortfuse.engine import games
from shortfuse.engine.setup import EASY, NORMAL, PERSON
from shortfuse.sim.rig import key_for
from shortfuse.tools.assets import language_codes
from shortfuse.tools.boards import load_board
from support.handheld import PANELS
from support.random_games import setups

SOAKED_BOARDS = (*PANELS, "picosystem")
MET_IN_FULL = {
    *("standings", "ladder", "evenmatch", "curtain", "hint", "log", "seats", "lesson", "question", "rules"),
    *("roster", "profile", "keyboard", "faces", "leaders", "statistics", "seat_choice", "settings"),
    *("chooser", "attempt", "remark", "overview", "past_games", "replay", "shelf", "attack"),
}
ROOMY = 600_000  # the guide holds on to screens that the console has let go
PRESSES = 1_000_000
STINT = 5000  # presses between one power cut and the next
WEIGHTS = {"a": 30, "b": 6, "up": 6, "down": 9, "left": 6, "right": 9, "x": 1, "y": 1}
WIDEST_NAME = "Wmmmmm"


def weighted_keys(board):
    return [key for key, weight in WEIGHTS.items() if key_for(load_board(board), key) for _ in range(weight)]


def random_table(game, rng, levels):
    setup = next(setups(game, 1, rng.random()))
    setup.seats[1:] = rng.choices(levels, k=len(setup.seats) - 1)
    return setup


def guided_presses(run_compiled, board, rng, **job):
    setups = [random_table(game, rng, (PERSON, EASY, NORMAL)) for game in games.GAMES * 5]
    tables = [(setup.game, list(setup.seats), list(setup.options)) for setup in setups]
    job |= {"keys": weighted_keys(board), "tables": tables, "heap": ROOMY, "seed": rng.getrandbits(28)}
    return json.loads(run_compiled("firmware_presses.py", board, **job))


@pytest.mark.parametrize("board", SOAKED_BOARDS)
def test_soak_of_guided_presses_on_micropython(run_compiled, board, full):
    rng = random.Random(board)
    stints, presses = (PRESSES // STINT // len(SOAKED_BOARDS), STINT) if full else (1, 400)
    met = Counter()
    for stint in range(stints):  # each from the title, with whatever the last power cut left
        job = {"presses": presses, "leave": stint % 3 == 0, "hasty": not full, "pixels": stint == 0}
        met.update(guided_presses(run_compiled, board, rng, **job))
    print(f"{stints * presses} presses came to: {dict(sorted(met.items()))}")
    assert not (MET_IN_FULL if full else {"match"}) - met.keys()


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("game", games.GAMES)
def test_soak_of_random_presses_leaves_text_whole_and_no_pixel_stale(switch_on, game, board, full):
    rng = random.Random(game + board)
    keys = weighted_keys(board)
    moves = 0
    for _ in range(10 if full else 1):
        handheld = switch_on(board, language=rng.choice(language_codes()))
        handheld.console.store.settings.update({f"name.{seat}": WIDEST_NAME for seat in range(0, 6, 2)})
        handheld.start(random_table(game, rng, (PERSON, EASY, NORMAL)))
        history = handheld.match.referee.history
        for key in rng.choices(keys, k=300 if full else 120):
            # A search takes CPython seconds, and adds nothing here.
            history.setup.seats[:] = bytes(min(level, NORMAL) for level in history.setup.seats)
            handheld.press("b" if handheld.screen_name == "hint" else key)
            if not rng.randrange(5):
                handheld.wait(rng.choice((50, 400, 1500)))
        moves += history.count  # some runs leave the table before a first move
    assert moves
