# ruff: noqa: E501 (a case to a line)
"""Whatever valid MicroPython an added game uses, it behaves on a board as on the desktop."""

from pathlib import Path

import pytest

from shortfuse.engine import modules

OURS = {
    "firmware/main.py": """
        from ..engine import modules
        def main():
            modules.load("engine.dice.play").play(times=2)
    """,
    "engine/modules.py": Path(modules.__file__).read_text(),
    "engine/base.py": """
        from .native import const
        NOBODY = const(255)
        SPARE = const(7)
        class Base:
            def __init__(self):
                self.tally = 1
            def draw_left(self, *, width=0):
                return self.tally + width
        class Extra:
            def added_later(self):
                return 10
    """,
    "engine/dice/__init__.py": "",
    "engine/dice/rules.py": "from ..native import const\nSIDES = const(6)\n_HIDDEN = const(2)\n",
}
PLAYS = {
    "star from its rules": "from .rules import *\ndef play(times): print(SIDES * times)",
    "star from ours": "from ..base import *\ndef play(times): print(NOBODY, Base().draw_left(width=times))",
    "star over a constant": "from ..base import SPARE as SIDES\nfrom .rules import *\ndef play(times): print(SIDES)",
    "a constant that is shadowed": "from ..base import NOBODY\ndef play(times, NOBODY=1): print(NOBODY)",
    "a module that is shadowed": """
        from . import rules
        class Other:
            SIDES = 20
        def play(times, rules=Other): print(rules.SIDES)
    """,
    "a constant that is changed": "from . import rules\ndef play(times):\n rules.SIDES = 8\n print(rules.SIDES)",
    "a private constant": "from .rules import _HIDDEN\ndef play(times): print(_HIDDEN)",
    "an f-string": "from ..base import NOBODY, Base\ndef play(times): print(f'{NOBODY} {Base().tally}')",
    "globals": "from ..base import NOBODY\ndef play(times): print(globals()['NO' + 'BODY'])",
    "eval": "from .. import base\ndef play(times): print(eval('base.SPARE + base.Base().tally'))",
    "a module passed around": "from .. import base\ndef play(times): print(getattr(base, 'SP' + 'ARE'))",
    "a name put together": "from ..base import Base\ndef play(times): print(getattr(Base(), 'draw_' + 'left')())",
    "keywords in a table": "from ..base import Base\ndef play(times): print(Base().draw_left(**{'width': 2}))",
    "two parents": """
        from ..base import Base as First, Extra
        class Both(First, Extra):
            def lower(self): return 100
        def play(times): print(Both().draw_left() + Both().added_later() + Both().lower())
    """,
    "a full import": "import shortfuse.engine.dice.rules\ndef play(times): print(shortfuse.engine.dice.rules.SIDES)",
    "an import that may fail": """
        try:
            from .rules import missing
        except ImportError:
            missing = __name__
        class Kind: pass
        def play(times): print(missing, Kind.__name__, Kind.__module__)
    """,
}
GAMES = {
    "the package and the rules import each other": {
        "__init__.py": """
            from ..native import const
            MOST = const(4)
            def playable():
                from .rules import SIDES
                return SIDES
        """,
        "rules.py": "from ..native import const\nfrom . import MOST\nSIDES = const(6)\nBOTH = SIDES + MOST",
        "play.py": "from . import playable, rules\ndef play(times): print(playable(), rules.BOTH)",
    },
    "a ring that needs its order": {
        "play.py": "FIRST = [1]\nfrom .other import SECOND\ndef play(times): print(SECOND)",
        "other.py": "from .play import FIRST\nSECOND = FIRST * 2",
    },
    "work before an import": {
        "state.py": "seen = []",
        "play.py": "from .state import seen\nseen.append(1)\nfrom .other import COPY\ndef play(times): print(COPY)",
        "other.py": "from .state import seen\nCOPY = seen[:]",
    },
    "a folder with no __init__": {
        "more/thing.py": "from ..rules import SIDES",
        "play.py": "from .more.thing import SIDES\ndef play(times): print(SIDES)",
    },
    "a function named as its module": {
        "__init__.py": "from .roll import roll",
        "roll.py": "def roll(): return 4",
        "play.py": "from . import roll\ndef play(times): print(roll())",
    },
}


@pytest.mark.parametrize("case", PLAYS)
def test_a_module_may_use(behaves_alike, case):
    behaves_alike(OURS | {"engine/dice/play.py": PLAYS[case]})


@pytest.mark.parametrize("case", GAMES)
def test_a_game_may_have(behaves_alike, case):
    behaves_alike(OURS | {f"engine/dice/{path}": text for path, text in GAMES[case].items()})
