import random
from pathlib import Path

import pytest

from shortfuse.engine import modules
from shortfuse.engine.chance import fold_seed
from shortfuse.engine.setup import FIRST_RIVAL, PERSON
from shortfuse.tools.records import RecordError, parse_record, read_record, write_record
from shortfuse.tools.records.game_setup import read_seed
from shortfuse.tools.records.story import story

HERE = Path(__file__).parent
GOOD = sorted(path for path in HERE.glob("*.txt") if "Refused" not in path.read_text(encoding="utf-8"))
SHORT_BOOM = (HERE / "boom-short-game.txt").read_text()
DECK = "deck 6 3 8 1 5 5 2 7 4 4 1 8 2 3 6 7"
TWO = "game explosiv|players 2"


def parse(lines):
    return parse_record(lines.replace("|", "\n"))


def fault(lines):
    with pytest.raises(RecordError) as raised:
        parse(lines)
    return raised.value


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("", 0, "holds no record"),
        ("# only a comment||", 0, "holds no record"),
        ("game boom", 0, "needs a `players` line"),
        ("players 2", 0, "needs a `game` line"),
        ("game explosiv||5 a|players 2", 3, "needs a `players` line"),
        ("# a slip|gmae explosiv|players 2", 2, "did you mean `game`?"),
        (f"{TWO}|sede 5", 3, "did you mean `seed`?"),
        ("game chess|players 2", 1, "explosiv, unstable or boom"),
        ("game|players 2", 1, "takes one value"),
        ("game explosiv|players 2 3", 2, "takes one value"),
        ("game explosiv|players 5", 2, "2 to 4 players, not 5"),
        ("players 1|game boom", 1, "2 to 6 players, not 1"),
        ("game boom|players two", 2, "not two"),
        ("game boom|players ²", 2, "U+00B2 superscript two"),
        pytest.param("game boom|players " + "9" * 5000, 2, "99...", id="huge players"),
        (f"{TWO}|game explosiv", 3, "already given on line 1"),
        (f"{TWO}|seed 1|seed 2", 4, "already given on line 3"),
        (f"{TWO}|seats human hard", 3, "no player `human`: choose person, easy"),
        (f"{TWO}|seats person", 3, "each of the 2 players"),
        (f"{TWO}|seats person hard hard", 3, "this has 3"),
        (f"{TWO}|seats person rival-99", 3, "no player `rival-99`"),
        (f"{TWO}|seats hard hard|seats easy easy", 4, "already given on line 3"),
        (f"{TWO}|seat person hard", 3, "did you mean `seats`?"),
        (f"{TWO}|5 a|seats person hard", 4, "belongs in the header"),
        ("game explosiv|puzzle 3 5", 2, "no `puzzle` line"),
        (f"{TWO}|seed -1", 3, "from 0 up"),
        (f"{TWO}|seed 1.5", 3, "whole number"),
        (f"{TWO}|option", 3, "one option a line"),
        (f"{TWO}|option target 75", 3, "only longest-line and strict"),
        (f"{TWO}|option strict 0", 3, "takes no value"),
        (f"{TWO}|option strict|option strict", 4, "already given on line 3"),
        ("game unstable|players 2|option target", 3, "takes 50, 75 or 100"),
        ("game unstable|players 2|option target 60", 3, "not 60"),
        ("game boom|players 6|option colours 1|seed 1", 3, "ignite"),
        (f"{TWO}|first 1", 3, "has no `first`"),
        ("first 3|game boom|players 2", 1, "from 1 to 2, not 3"),
        ("game boom|players 2|first 0", 3, "from 1 to 2, not 0"),
        (f"{TWO}|ignite wild", 3, "has no `ignite` line"),
        (f"{TWO}|deck", 3, "whole deck of 16 cards"),
        (f"{TWO}|{DECK}|{DECK} 7", 4, "this has 17"),
        (f"{TWO}|{DECK[:-1]}1", 3, "3 of `1` where 2 belong and 1 of `7` where 2 belong"),
        (f"{TWO}|{DECK[:-1]}9", 3, "`9` is no card"),
        ("game explosiv|deck 1|players 9|seed x", 2, "whole deck"),
        (f"{TWO}|5 a|seed 3", 4, "belongs in the header"),
        (f"{TWO}|5 a|{DECK}", 4, "belongs in the header"),
        (f"{TWO}|5 a||# so far so good|5 a|nonsense", 6, "line a already holds a 5"),
        (f"{TWO}|5 a\x1b[2J", 3, "U+001B"),
        (f"{TWO}|# \x0c\x85\u2028 end no line|٥ a", 4, "arabic-indic digit five"),
        pytest.param(f"{TWO}|" + "9" * 5000 + " a", 3, "too long", id="huge card"),
    ],
)
def test_a_fault_gets_its_line_and_a_reason(lines, line, reason):
    error = fault(lines)
    assert error.line == line
    assert reason in error.reason
    assert len(error.reason) < 200


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.stem)
def test_nothing_follows_the_end(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    for extra in (lines[-1], "nonsense"):
        error = fault("|".join([*lines, extra]))
        assert error.line == len(lines) + 1
        assert "over" in error.reason


def test_a_finished_game_may_be_played_on():
    record = parse((HERE / "explosiv-two-players.txt").read_text() + "again")
    assert (record.game.winners(), record.game.score(1)) == (0, 30)


def test_the_header_may_come_in_any_order():
    lines = SHORT_BOOM.splitlines()
    assert parse("|".join(lines[6:0:-1] + lines[7:])).game.state == parse(SHORT_BOOM).game.state


@pytest.mark.parametrize(
    "slips",
    [
        {"x2": "×2", "/2": "÷2", " -": " \N{MINUS SIGN}"},
        {"x2": "*2", " -": " \N{EN DASH}"},
        {"x2": "X 2", "+": "+ "},
        {" ": " \t\xa0 ", "\n": "  # so, ×2 again\n\n\t"},
        {" 3 ": ", 3,", " wild": ",wild"},
        {"players 2": "players 02"},
    ],
)
def test_ways_of_typing_change_nothing(slips):
    text = SHORT_BOOM
    for plain, typed in slips.items():
        text = text.replace(plain, typed)
    assert parse(text.upper()).game.state == parse(SHORT_BOOM).game.state


def test_an_absent_seed_is_0_and_a_seed_decides_what_is_not_spelled_out():
    assert parse(TWO).game.state == parse(f"{TWO}|seed 0").game.state != parse(f"{TWO}|seed 1").game.state
    assert parse(f"{TWO}|{DECK}").game.state == parse(f"{TWO}|{DECK}|seed 1").game.state


def test_a_seed_of_any_size_is_folded():
    for number in (0, 7, 2**28 - 1, 2**28, 2**56, 2**64 + 5, 3**5000):
        assert read_seed(str(number)) == fold_seed(number)
    assert parse(f"{TWO}|seed 1{'0' * 9999}").setup.seed == fold_seed(10**9999)


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.stem)
def test_decks_and_the_first_seat_survive_writing(path):
    record = read_record(path)
    text = write_record(record.setup, record.moves, ["Two lines\nof comment"])
    assert text.startswith("# Two lines\n# of comment\ngame ")
    again = parse_record(text)
    assert (vars(again.setup), again.game.state) == (vars(record.setup), record.game.state)


def test_an_action_that_is_only_begun_is_not_written():
    record = parse(SHORT_BOOM.partition("match a2 x2 +1 b1 -2")[0] + "match a2 x2 +1 b1 -2")
    assert write_record(record.setup, record.moves[:-1]).endswith("\nflip a2\nflip b1\n")


def test_soak_a_mangled_record_is_told_or_refused_but_never_crashes(full):
    rng = random.Random(0)
    records = [[line.split() for line in path.read_text(encoding="utf-8").splitlines()] for path in GOOD]
    words = sorted({word for lines in records for line in lines for word in line})
    words += ["0", "-1", "99999999999999999999", "z9", "a0", "a5", "é", "\0", "+", "x"]
    count, refused = 20_000 if full else 400, 0
    for _ in range(count):
        lines = [line[:] for line in rng.choice(records)]
        changed = rng.randrange(len(lines))
        at = rng.randint(0, len(lines[changed]))
        lines[changed][at : at + rng.randrange(3)] = rng.choices(words, k=rng.randrange(3))
        try:
            assert list(story(parse_record("\n".join(map(" ".join, lines)))))
        except RecordError as error:
            refused += 1
            assert 0 < error.line <= len(lines)
            assert error.reason.isprintable()
    assert count / 2 < refused < count
    print(f"{count:,} mangled records, {refused:,} refused")


def test_seats_may_be_rivals_and_each_move_knows_its_line(monkeypatch):
    monkeypatch.setattr(modules.load("engine.explosiv"), "RIVALS", 12, raising=False)
    record = parse(f"seats rival-12, Person|{TWO}|{DECK}||5 a|# then|8 a")
    assert list(record.setup.seats) == [FIRST_RIVAL + 11, PERSON]
    assert record.line_numbers == (6, 8)
    assert "\nseats rival-12 person\n" in write_record(record.setup, record.moves, with_seats=True)
