from shortfuse.tools.compiling.short_names import shorten

BASE = """
import sys
class Base:
    def __init__(self):
        self._mine = self._shared() + sys._getframe().f_lineno
    def _shared(self):
        return 1
    def mine(self):
        return self._mine
"""
CHILD = """
class Child(Base):
    _looked_up = _reached = 7
    def _shared(self):
        self._yours = getattr(self, "_looked_up")
        return 100
    def total(self):
        return self.mine() + self._yours
"""


def test_only_a_modules_own_names_shorten_and_the_code_does_the_same():
    base, child = shorten({"base.py": BASE, "child.py": CHILD}, ["print(child._reached)"]).values()
    assert base == BASE.replace("_mine", "_0a")
    assert child == CHILD.replace("_yours", "_0b")
    names = {}
    exec(base + child, names)
    assert names["Child"]().total() == 100 + 5 + 7
