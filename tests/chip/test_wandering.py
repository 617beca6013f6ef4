"""Random presses on a used chip, where the stack is short and the heap can splinter. `-rP` has figures."""

import random

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import EXPERT, FIRST_RIVAL, PERSON
from shortfuse.tools.boards import load_board
from shortfuse.tools.lab import used_console
from support.saves import Table
from support.twins import KEY_INTERRUPT_BYTES, STACK_MARGIN

pytestmark = pytest.mark.chip

WEIGHTS = {"a": 10, "b": 4, "x": 4, "y": 7}
LIVE = "(gc.collect(), gc.mem_alloc())[1]"
HOLD_MS = 600
PLACES = ("to_puzzle(console, {!r}, 77)", "to_game_menu(console, {!r})", "to_saved_match(console, {!r})")
PRESSES_A_PLACE = 40


@pytest.mark.parametrize("life", range(6))
def test_any_presses_leave_a_margin_of_stack_and_never_run_out_of_heap(uf2, full, life):
    from shortfuse.tools.lab.chip import stack
    from shortfuse.tools.lab.chip.probe import LOADED, ROUTES, ProbedHandheld

    game, rng = GAMES[life % len(GAMES)], random.Random(life)
    with used_console.opened() as store:
        store.settings.update(language="fr", game=game)
        store.settings_due = True
        Table(store, game, (PERSON, FIRST_RIVAL + 4 if life < len(GAMES) else EXPERT), seed=9).play(2)
        store.flush()
        chip = ProbedHandheld(uf2, load_board("picosystem"), life, used_console.files_of(store))
    chip.run_until_waiting()

    chip.wire.listener = lambda data: None  # nobody looks at the picture
    margins, weights, met = [], [], set()
    for count, key in enumerate(rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=400 if full else 8)):
        if count % PRESSES_A_PLACE == 0:
            chip.evaluate(f"{ROUTES}.{rng.choice(PLACES).format(game)}")
        stack.mark(chip)
        hold_ms = HOLD_MS if key == "b" and not rng.randrange(3) else 40
        chip.press_key(key, hold_ms)
        chip.run(hold_ms + rng.choice((60, 200, 700)))
        chip.run_until(lambda: chip.probe.dozing)
        assert not chip.usb.received, chip.usb.received.decode(errors="replace")
        margin = stack.LIMIT - stack.deepest(chip) - KEY_INTERRUPT_BYTES
        screens = [name.rpartition(".")[2] for name in chip.evaluate(LOADED) if ".screens." in name]
        met.update(screens)
        margins.append((margin, sorted(screens)))
        if not rng.randrange(10):  # seldom, as a collection mends what this test looks for
            weights.append((chip.evaluate(LIVE), sorted(screens)))
    print(f"least stack spare: {min(margins)}\nmost heap: {max(weights, default=0)}\nmet: {sorted(met)}")
    assert min(margins)[0] >= STACK_MARGIN
