"""A scope gives back the code that was loaded in it, and no other."""

import sys

import pytest

from shortfuse.engine import modules

NAME = "shortfuse.engine.rating"


@pytest.fixture(autouse=True)
def not_loaded(monkeypatch):
    modules.load("engine.rating")
    monkeypatch.delitem(sys.modules, NAME)
    monkeypatch.delattr(sys.modules["shortfuse.engine"], "rating")


def test_what_is_loaded_in_a_scope_goes_with_it():
    with modules.borrowed():
        modules.load("engine.rating")
    assert NAME not in sys.modules and not hasattr(sys.modules["shortfuse.engine"], "rating")
    assert "shortfuse.engine.modules" in sys.modules


def test_a_scope_that_names_its_packages_leaves_the_others():
    with modules.borrowed("firmware"):
        modules.load("engine.rating")
    assert NAME in sys.modules


def test_an_abandoned_errand_takes_nothing_from_a_later_one():
    def errand():
        with modules.borrowed():
            yield

    abandoned = errand()
    next(abandoned)
    modules.load("engine.rating")
    abandoned.close()
    assert NAME in sys.modules


@pytest.mark.parametrize("name", ["engine.boom.nothing", "engine.nothing.computer"])
def test_a_module_that_a_game_does_without_is_not_found(name):
    assert modules.find(name) is None


@pytest.mark.parametrize("line", ["import nothing", "from . import nothing", "from .game import Nothing"])
def test_a_bad_import_in_an_optional_module_is_an_error_as_on_a_board(tmp_path, monkeypatch, line):
    (tmp_path / "optional.py").write_text(line)
    engine = sys.modules["shortfuse.engine"]
    monkeypatch.setattr(engine, "__path__", [*engine.__path__, str(tmp_path)])
    with pytest.raises(ImportError, match=r"[Nn]othing"):
        modules.find("engine.optional")
