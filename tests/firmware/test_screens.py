"""Every screen, on every panel and in every language."""

import re
from itertools import chain

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.tools.assets import language_codes
from shortfuse.tools.assets.pack import compile_sections
from shortfuse.tools.cli import main
from shortfuse.tools.compiling import tree
from shortfuse.tools.gallery import endings, explosiv, medals, menus
from shortfuse.tools.gallery.tour import tour
from support.handheld import PANELS

pytestmark = pytest.mark.usefixtures("remembering_judge")
GOLDEN = {
    "": ("title", "continue", "explosiv", "brightness", "self-test", "crash"),
    "explosiv": (
        "ladder",
        "win",
        "choosing a line",
        "fullest",
        "scoring",
        "pause",
        "standings of 4",
        "lesson 17",
    ),
}


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("game", ["", *GAMES])
def test_no_text_is_clipped_or_overlaps(switch_on, game, board, language):
    handheld = switch_on(board, language=language)
    handheld.checking = False
    if language != "en":  # whose run draws every frame
        handheld.skip_unseen_frames()
    unseen = set(GOLDEN.get(game, ()) if language == "en" else ())
    faults = set()
    for name in tour(handheld, game):
        faults.update(f"{name}: {fault}" for fault in handheld.audit().faults)
        if name in unseen:
            unseen.remove(name)
            size = f"{handheld.rig.board.width}x{handheld.rig.board.height}"
            handheld.assert_golden(f"{game or 'console'}-{name.replace(' ', '-')}-{size}")
    assert not faults, "\n".join(sorted(faults))
    assert not unseen


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", GAMES)
def test_every_explanation_fits_its_card_on_the_shortest_panel(switch_on, game, language):
    handheld = switch_on("pico-display", language=language)
    handheld.go("setup", game)
    numbers = [number for number in range(64) if handheld.console.canvas.has_phrase("explain", number)]
    assert numbers
    for number in numbers:
        handheld.console.tell("explain", number)
        handheld.press("x a")


def test_the_audit_is_shown_every_phrase_of_the_menus_and_endings(switch_on):
    """It can find nothing wrong with words that no scene brings up."""
    said = set()
    fullest = explosiv.fullest()[0]
    for walk in (
        menus.of_the_console,
        lambda handheld: chain(menus.of_a_game(handheld, "explosiv"), endings.scenes(handheld, fullest)),
        lambda handheld: medals.scenes(handheld, "explosiv"),
    ):
        handheld = switch_on("picosystem")
        handheld.checking = False
        canvas = handheld.console.canvas
        canvas.say_nth = lambda key, *values, say=canvas.say_nth: said.add(key) or say(key, *values)
        list(walk(handheld))
    firmware = tree.source_folder("firmware")
    folders = ["", *(f"screens/{name}" for name in ("ladder", "medals", "players", "results"))]
    words = "".join((firmware / folder / "words.txt").read_text() for folder in folders)
    keys = set(re.findall(r"^(\S+?)(?:\.\d+)? =", words, re.MULTILINE))
    # Those that are only parts of others, and one for a game from outside.
    assert keys - said == {"colour", "language.name", "language.singular", "games.too-small"}


def test_the_audit_sees_clipped_overlapping_and_unmarked_changes(switch_on):
    handheld = switch_on()

    def draw(canvas):
        canvas.say(b"too wide for its room").write(0, 0, 40, 1)
        canvas.say(b"on top").write(10, 4, 100, 1)
        canvas.say(b"off the edge").write(200, 50, 100, 1)
        canvas.say(b"half hidden").write(0, 100, 100, 1)
        canvas.fill(30, 90, 50, 50, 0)
        canvas.say(b"one two three").wrap(0, 180, 40, 14, 1)

    handheld.screen.draw = draw
    audit = handheld.audit()
    for fault in ("pixels wide", "overlaps", "runs off", "partly covered", "pixels high"):
        assert fault in " ".join(audit.faults)
    assert audit.is_stale


def test_the_gallery_writes_a_sheet_for_each_panel(tmp_path, capsys):
    assert main(["gallery", str(tmp_path), "--lang", "en", "--game", "explosiv"]) == 0
    sizes = ("160x128", "240x135", "240x240", "320x240")
    assert sorted(path.name for path in tmp_path.iterdir()) == [f"explosiv-{size}-en.png" for size in sizes]


def test_no_game_hides_a_phrase_or_a_sprite_of_the_consoles_by_accident():
    sections = compile_sections(tree.source_folder("firmware"), GAMES)
    for game in GAMES:
        for language in ("", "en"):
            hidden = {
                name for name, _ in sections[f"{game}/{language}"].keys() & sections[f"/{language}"].keys()
            }
            assert hidden <= {"palette", "computer", "key.pass", "review.loss", "review.worth"}, game


@pytest.mark.parametrize("size", [(320, 170), (240, 200), (240, 208), (240, 239)])
def test_puzzles_and_medals_fit_panels_between_the_usual_heights(switch_on, tmp_path, size):
    wiring = tmp_path / "board.toml"
    pins = "sck = 10\nmosi = 11\ncs = 9\ndc = 8\nreset = 12\n[keys]\na = 15\nb = 17\nx = 2\ny = 3\n"
    wiring.write_text("[panel]\nwidth = {}\nheight = {}\n".format(*size) + pins)
    handheld = switch_on(str(wiring), language="fr")
    handheld.go("puzzle", "explosiv")
    handheld.settle()
    handheld.press("right b right")
    for _ in medals.scenes(handheld, "unstable"):
        handheld.check()
