from shortfuse.tools.compiling.argument_names import rename_arguments
from shortfuse.tools.compiling.shared_names import share_names

BASE = """
class Base:
    def __init__(self):
        self.tally = 1
    def shown(self):
        return self.tally
"""
CHILD = """
class Child(Base):
    def __init__(self):
        super().__init__()
        self.total = 10
        self.by_text = 100
        self.scripted = 1000
    def both(self):
        return self.shown() + self.total + getattr(self, "by_text")
"""


def test_a_class_and_its_ancestor_keep_their_attributes_apart():
    sources = share_names(
        {"firmware/base.py": BASE, "firmware/child.py": CHILD},
        ["from child import Child\nChild().both().scripted"],
    )
    assert "tally" not in sources["firmware/base.py"] and "total" not in sources["firmware/child.py"]
    namespace = {}
    exec("".join(sources.values()), namespace)
    child = namespace["Child"]()
    assert (child.both(), child.scripted) == (111, 1000)


def test_games_use_the_same_short_names_and_lines_keep_their_numbers():
    sources = {
        f"{folder}/{game}/rules.py": text.format(game)
        for game in ("dice", "darts")
        for folder, text in (("engine", "\ndef throw_{}(): pass\n"), ("firmware", "throw_{}()\n"))
    }
    short = share_names(sources)
    assert short["engine/dice/rules.py"] == short["engine/darts/rules.py"] == "\ndef bytecode(): pass\n"
    assert short["firmware/dice/rules.py"] == "bytecode()\n"


def test_names_of_the_runtime_and_of_other_peoples_modules_stay():
    source = (
        "import json\ndef pack(separators, dumps, append):\n    return json.dumps([].append, separators=0)\n"
    )
    assert share_names({"firmware/a.py": source})["firmware/a.py"] == source.replace("pack", "bytecode")


def test_a_built_in_name_that_the_code_uses_is_not_given_out():
    short = share_names({"firmware/a.py": "def first(): return chr\ndef second(): return callable\n"})
    assert short["firmware/a.py"] == "def bytecode(): return chr\ndef classmethod(): return callable\n"


def test_arguments_are_renamed_but_for_those_that_are_passed_by_keyword():
    source = """
def scaled(values, factor, extra=0, label=""):
    append = lambda factor: factor + 1
    return [append(each * factor) + extra for each in values], f"{label}!"
"""
    renamed = rename_arguments({"firmware/a.py": source}, ["scaled([], 1, extra=2)"])["firmware/a.py"]
    assert "def scaled(get, factor, extra=0, label=" in renamed
    namespace = {}
    exec(renamed, namespace)
    assert namespace["scaled"]([1, 2], 10, extra=5) == ([16, 26], "!")
