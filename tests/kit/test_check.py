"""`shortfuse check` finds each kind of fault that is put into a sound game, and names its line."""

from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.tools.checking import secrets
from shortfuse.tools.commands.new_game import game_files
from shortfuse.tools.files.whole import write_folder
from support.command import shortfuse
from support.probes import probe_for

RULES, TABLE, WORDS = "engine/fuse/rules.py", "firmware/fuse/table.py", "firmware/fuse/words.fr.txt"
DRAW = "        self.take(STOCK, HAND + seat)\n"
HAUL = "    def haul(self"
DECORATE = "    def decorate(self"


def spoil(folder, file, old, new):
    path = folder / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def assert_found(done, path, line_holding, complaint):
    line = next(at for at, text in enumerate(path.read_text().splitlines(), 1) if line_holding in text)
    assert done.returncode == 1
    assert f"{path.name}, line {line}: {complaint}" in done.stdout, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("old", "new", "line_holding", "complaint"),
    [
        ("self.finish()", "pass", "def make", "seat "),
        ("MIDDLE, index)", "MIDDLE, index + 1)", "index + 1", "IndexError: the pile has no such card"),
        (
            "self.put(card, HAND + seat, MIDDLE)",
            "self.put(card, HAND + seat, MIDDLE); self.take(MIDDLE, HAND + seat); return",
            "def make",
            "a game of random moves does not end",
        ),
    ],
    ids=["stuck", "crash", "endless"],
)
def test_a_game_that_cannot_be_finished(fuse, old, new, line_holding, complaint):
    spoil(fuse, RULES, old, new)
    assert_found(shortfuse("check", fuse), fuse / RULES, line_holding, complaint)


def test_faults_of_the_rules_and_of_drawing(fuse):
    view = "    def view(self, seat, view):\n        view[:] = self.state\n\n"
    spoil(fuse, RULES, HAUL, "    EFFORT = 200\n    turns = 0\n\n" + view + HAUL)
    spoil(
        fuse, RULES, DRAW, DRAW + "        self.turns += 1\n        self.state[60] |= self.turns // 9 & 1\n"
    )
    draw = "    def draw(self, canvas):\n        self.count()\n\n    def count(self):\n"
    spoil(fuse, TABLE, DECORATE, draw + "        return [card for card in self.view]\n\n" + DECORATE)
    done = shortfuse("check", "--quick", fuse)
    assert_found(done, fuse / RULES, "def view", "a view shows what its seat cannot know")
    assert_found(done, fuse / RULES, "def make", "a copy of `state` plays on differently")
    assert_found(done, fuse / RULES, "def make", "a move changes which cards there are")
    assert_found(done, fuse / RULES, "def make", "Expert would think for about")
    assert_found(done, fuse / TABLE, "[card for", "a comprehension allocates")


def test_secrets_in_an_event_in_the_games_own_bytes_and_in_what_is_allowed(fuse):
    peek = "        if self.count(STOCK):\n            self.events.add(2, seat, suit_of(self.card(STOCK)))\n"
    spoil(fuse, RULES, DRAW, peek + DRAW)
    spoil(fuse, RULES, "options[0])\n", "options[0])\n        self.state[18] = self.card(HAND, 2)\n")
    allows = "    def allows(self, seat, move):\n        is_first = move == self.card(HAND + seat, 0)\n"
    allows += "        return is_first or not self.count(STOCK) or self.card(STOCK) & 1\n\n"
    spoil(fuse, RULES, HAUL, allows + HAUL)
    done = shortfuse("check", "--quick", fuse)
    assert_found(done, fuse / RULES, "events.add(2", "an event tells everyone")
    assert_found(done, fuse / RULES, "def start", "`state[OWN_BYTES + 0]` holds a hidden card")
    assert_found(done, fuse / RULES, "def allows", "which moves are legal hangs on a hidden card")


@pytest.mark.usefixtures("micropython")
def test_text_that_is_too_long_and_an_allocation_that_only_micropython_sees(fuse):
    spoil(fuse, WORDS, "Allonge la mèche", "Allonge la mèche de la bombe, et pas qu’un petit peu")
    draw = "    def draw(self, canvas):\n        super().draw(canvas)\n        self.note.split()\n\n"
    spoil(fuse, TABLE, DECORATE, draw + DECORATE)
    done = shortfuse("check", fuse)
    assert_found(done, fuse / WORDS, "Allonge", "text does not fit")
    assert_found(done, fuse / TABLE, "split()", "this allocates while `draw` runs")


def test_a_game_from_the_released_template_passes_and_is_told_what_was_not_checked(tmp_path):
    write_folder(tmp_path / "old", game_files("old", Path(__file__).with_name("released_template")))
    done = shortfuse("check", "--quick", tmp_path / "old")
    assert done.returncode == 0, done.stdout
    assert "NOT CHECKED  cards are conserved" in done.stdout

    (tmp_path / "old/probes").mkdir()
    probe = "from collections import Counter\ncards = lambda game: Counter(sticks=game.state[0])\n"
    (tmp_path / "old/probes/old.py").write_text(probe + "scramble = lambda game, seat, rng: None\n")
    assert "a move changes which cards there are" in shortfuse("check", "--quick", tmp_path / "old").stdout


@pytest.mark.parametrize("game", GAMES)
def test_no_event_of_a_built_in_game_carries_a_secret(game):
    assert list(secrets.nothing_leaks(game, probe_for(game))) == []
