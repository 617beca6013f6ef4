"""Runs the tests on a game in turn, and prints what each finds."""

import textwrap
from collections.abc import Callable, Iterator

from ..errors import UserError
from ..outside import ADDED
from . import computers, drawing, rules, screens, secrets, shipped
from .faults import Fault, NotChecked, crash
from .probes import probe_for

Test = Callable[[str], Iterator[Fault]]

_MOST_FAULTS = 8  # of one test
_FIRST: dict[str, Test] = {"games end, and only legal moves are taken": rules.games_end}
_QUICK: dict[str, Test] = {
    "the state holds the whole game": rules.state_is_all,
    "cards are conserved": lambda name: rules.cards_are_conserved(name, probe_for(name)),
    "no view or event gives a secret away": lambda name: secrets.nothing_leaks(name, probe_for(name)),
    "records read back": rules.records_read_back,
    "computers finish their games": computers.computers_finish,
    "the ready-made Expert moves within 2 s on a Pico": computers.expert_is_quick,
    "`draw` makes no new objects": drawing.nothing_allocates,
}
_SLOW: dict[str, Test] = {
    "text fits every panel, in every language": screens.text_fits,
    "it builds": shipped.it_builds,
    "the built code plays on MicroPython": shipped.it_plays_on_micropython,
}


def check_game(name: str, is_quick: bool) -> int:
    """Return how many tests failed."""
    print(f"Checking {name}:", flush=True)
    failed = unchecked = 0
    for title, test in (_FIRST | _QUICK | ({} if is_quick else _SLOW)).items():
        try:
            faults = _faults(test, name)
        except NotChecked as lack:
            unchecked += 1
            print(f"NOT CHECKED  {title}: {lack}", flush=True)
            continue
        print(f"{'FAULT' if faults else 'ok':<12} {title}", flush=True)
        for fault in faults:
            print(f"  {fault.where}: {fault.what}" if fault.where else f"  {fault.what}")
            if fault.example:
                print(textwrap.indent(fault.example, "    "), flush=True)
        failed += bool(faults)
        if faults and title in _FIRST:
            print("The other tests need whole games, so mend that first.")
            return failed
    left_out = ", but not all could be checked" if unchecked else ""
    print(f"{failed} of the tests found a fault." if failed else f"No fault was found{left_out}.")
    return failed


def _faults(test: Test, name: str) -> list[Fault]:
    """Return one example of each fault."""
    found: dict[tuple[str, str], Fault] = {}
    try:
        for fault in test(name):
            found.setdefault((fault.where, fault.what), fault)
            if len(found) == _MOST_FAULTS:
                break
    except NotChecked:
        raise
    except UserError as error:
        return [*found.values(), Fault("", str(error))]
    except Exception as error:  # noqa: BLE001 (a game's code may raise anything)
        return [*found.values(), crash(error, str(ADDED[name]))]
    return list(found.values())
