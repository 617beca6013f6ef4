"""A family shares the console in any order, and a plain model says whose record should say what."""

import shutil
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from shortfuse.engine.setup import EASY, PERSON
from shortfuse.firmware import players
from support import family
from support.handheld import Handheld

GAME = "explosiv"
CONSOLE = 0
NAMES = ("Mo", "Kim", "Lol", "Nom", "Omo")
KINDS = st.sampled_from(("ladder", "even", "solo", "shared"))
ENDINGS = st.none() | st.tuples(st.integers(0, 2), st.sampled_from(("stay", "play on", "leave", "unplug")))
SEEN = Counter()  # the nine rarer turns of events, to tell that the test has come across them


@dataclass
class Match:
    kind: str  # ladder, even, solo or shared
    seated: list  # a player for each seat, or None for a computer
    rung: int = 0
    is_begun: bool = False
    is_helped: bool = False
    winner: int | None = None  # a seat, once it has ended

    @property
    def people(self):
        return [player for player in self.seated if player]

    @property
    def is_rated(self):
        return self.kind in ("ladder", "even")


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.data = Path(tempfile.mkdtemp())
        self.boots = 0
        self.switch_on()
        self.handheld.console.change_setting("still", 1)
        self.names = {1: "Sunny"}
        self.current = 1
        self.matches = {}  # by their owner and kind
        self.tallies = defaultdict(Counter)  # by player
        self.past = []  # each filed game's people and its winning seat
        self.add_player("Mo")
        self.handheld.console.store.documents.keep_progress(self.current, GAME, "climbed", 1)
        self.tallies[self.current]["climbed"] = 1  # so that there are two rungs to choose from
        self.start("ladder", moves=True)

    def teardown(self):
        shutil.rmtree(self.data)

    def switch_on(self):
        self.boots += 1
        self.handheld = Handheld(self.data, "pico-display", seed=self.boots)
        self.handheld.checking = False
        self.at_table = None

    # The model.

    def count(self, match, winner):
        """A winner of None is a game given up."""
        people = [player for player in match.people if player in self.names]
        won = match.seated[winner] if winner is not None else None
        for player in people:
            tally, is_earned = self.tallies[player], player == won and not match.is_helped
            tally.update(played=1, won=player == won, helped=match.is_helped, rated=match.is_rated)
            if is_earned:
                tally.update(f"beat {other}" for other in match.people if other != player)
            if match.is_rated:
                tally["rose"] = is_earned
            if match.kind == "ladder" and is_earned:
                tally["climbed"] = max(tally["climbed"], match.rung + 1)
        self.tallies[CONSOLE].update(played=1, won=won is not None, helped=match.is_helped)

    def own_matches(self):
        return [key for key in self.matches if key[0] in (self.current, None)]

    def sit_down(self, key):
        """Follow the console to a match's table, or to its standings if it has ended."""
        match = self.matches[key]
        assert [player or None for player in self.handheld.match.referee.tags["players"]] == match.seated
        self.at_table = key
        if match.winner is not None:
            SEEN["standings seen late"] += 1
            self.see_standings()

    def see_standings(self):
        family.see_standings(self.handheld)
        match = self.matches.pop(self.at_table)
        self.count(match, match.winner)
        self.past = [*self.past, (match.people, match.winner)][-10:]
        self.at_table = None

    # Players.

    @precondition(lambda self: len(self.names) < 4)
    @rule(name=st.sampled_from(NAMES))
    def add_player(self, name):
        name = name.upper() if len(name) < 3 else name
        if name not in self.names.values():
            family.add_player(self.handheld, name.upper())
            self.current = players.current(self.handheld.console)
            assert self.current not in self.tallies
            self.names[self.current] = name
            self.tallies[self.current] = Counter()
            self.at_table = None

    @rule(name=st.sampled_from(NAMES[1:]))
    def rename(self, name):
        family.open_profile(self.handheld, list(self.names).index(self.current))
        self.handheld.choose("player.name")
        self.handheld.type_in(name.upper())
        if name not in self.names.values():
            self.names[self.current] = name
        self.at_table = None

    @precondition(lambda self: len(self.names) > 1)
    @rule(which=st.integers(0, 3))
    def remove_player(self, which):
        index = which % len(self.names)
        gone = list(self.names)[index]
        family.open_profile(self.handheld, index)
        self.handheld.choose("player.remove")
        self.handheld.agree()
        del self.names[gone]
        self.tallies[gone].clear()
        left = {key: match for key, match in self.matches.items() if self.names.keys() & match.people}
        SEEN["removed with a match"] += left != self.matches
        self.matches = left
        self.past = [(people, winner) for people, winner in self.past if self.names.keys() & people]
        self.current = self.current if self.current in self.names else next(iter(self.names))
        self.handheld.press("b")
        self.continue_from_the_title(is_there=True)

    @precondition(lambda self: len(self.names) > 1)
    @rule()
    def play_as_the_next(self):
        self.handheld.go("game_menu", GAME)
        self.handheld.choose("menu.player")
        order = [*self.names] * 2
        self.current = order[order.index(self.current) + 1]
        self.at_table = None

    # Games.

    @rule(kind=KINDS, moves=st.booleans(), helped=st.sampled_from((False, False, True)), ending=ENDINGS)
    def play(self, kind, moves, helped, ending):
        self.start(kind, moves)
        self.play_on_at_the_table(helped, ending)

    @precondition(lambda self: self.matches)
    @rule(helped=st.booleans(), ending=ENDINGS)
    def come_back(self, helped, ending):
        self.continue_from_the_title()
        self.play_on_at_the_table(helped, ending)

    def play_on_at_the_table(self, helped, ending):
        if self.at_table and helped:
            self.get_help()
        if self.at_table and ending:
            self.finish(*ending)

    def start(self, kind, moves):
        handheld = self.handheld
        others = [player for player in self.names if player != self.current]
        kind = "solo" if kind == "shared" and not others else kind
        key = (None if kind == "shared" else self.current, kind)
        old, rung = self.matches.get(key), self.tallies[self.current]["climbed"]
        if kind in ("solo", "shared"):
            seats = [PERSON, PERSON, EASY] if kind == "shared" else [PERSON, EASY]
            handheld.console.change_setting(f"setup.{GAME}", [seats, [0, 0]])
            handheld.console.change_setting(f"seated.{GAME}", [self.current, *others[-1:], 0, 0, 0, 0])
            handheld.go("setup", GAME)
        else:
            handheld.go("ladder" if kind == "ladder" else "even_match", GAME)
            if old and (kind == "even" or not rung):  # the only rival there is to play
                handheld.press("a")
                self.sit_down(key)
                return
            if old:
                rung = int(old.rung == 0)
                handheld.press("right" if rung else "left " * old.rung)
        handheld.press("a")
        if old and old.winner is not None:
            self.sit_down(key)
            return
        if old:
            is_loss = old.is_rated and (old.is_begun or old.is_helped)
            words = handheld.words()
            assert ("counts as a loss" in words) == is_loss
            assert all(self.names[player] in words for player in old.people if player in self.names)
            handheld.agree()
            del self.matches[key]
            SEEN["given up" if is_loss else "replaced"] += 1
            if is_loss:
                self.count(old, None)
        family.get_past_briefing(handheld)
        handheld.settle()
        seated = [player or None for player in handheld.match.referee.tags["players"]]
        self.matches[key] = match = Match(kind, seated, rung)
        assert sorted(match.people) == sorted([self.current, *others[-1:] * (kind == "shared")])
        self.at_table = key
        if moves:
            family.make_a_move(handheld)
            match.is_begun = True

    def get_help(self):
        handheld, match = self.handheld, self.matches[self.at_table]
        handheld.settle()
        handheld.hold("b")
        handheld.choose("pause.hint")
        assert (handheld.screen_name == "question") == (match.is_rated and not match.is_helped)
        if handheld.screen_name == "question":
            SEEN["help in a rated match"] += 1
            handheld.agree()
        handheld.press("b")
        handheld.settle()
        match.is_helped = True

    def finish(self, winner, then):
        handheld, match = self.handheld, self.matches[self.at_table]
        winner %= len(match.seated)
        if not family.play_out(handheld, winner):
            return
        match.winner = winner
        SEEN[then] += 1
        if then == "leave":
            handheld.go("title")
            self.at_table = None
        elif then == "unplug":
            handheld.match.settle()
            self.switch_on()
        else:
            self.see_standings()
        if then == "play on":
            medals = [family.record(handheld, player).get("medals") for player in match.people]
            handheld.choose_button("standings.play-on")
            if not family.play_out(handheld, (winner + 1) % len(match.seated)):
                assert family.play_out(handheld, winner)
            family.see_standings(handheld)
            assert f"{handheld.console.canvas.pen.names[winner].decode()} keeps the win" in handheld.words()
            assert medals == [family.record(handheld, player).get("medals") for player in match.people]

    def continue_from_the_title(self, is_there=False):
        handheld = self.handheld
        if not is_there:
            handheld.go("title")
        self.at_table = None
        own = self.own_matches()
        assert ("Continue" in handheld.words()) == bool(own)
        if own:
            handheld.point_at("title.continue")
            words = handheld.words()
            handheld.press("a")
            slot = handheld.console.store.saves.journal.slot
            key = next(key for key in own if self.slot_of(key) == slot)
            assert any(self.names.get(player, "?") in words for player in self.matches[key].people)
            self.sit_down(key)

    @rule()
    def lose_power(self):
        self.handheld.wait(1500)
        self.switch_on()

    @staticmethod
    def slot_of(key):
        return f"{GAME}-{key[1]}-{key[0]}" if key[0] else GAME

    @invariant()
    def the_records_say_what_the_model_does(self):
        console = self.handheld.console
        assert {
            player.id: players.name_of(console, player.id).decode() for player in players.everyone(console)
        } == self.names
        assert players.current(console) == self.current
        for player, tally in self.tallies.items():
            record = family.record(self.handheld, player)
            rows = record["levels"]
            kept = Counter({f"beat {other}": wins for other, wins in record.get("beat", {}).items()})
            kept.update(played=sum(row[0] for row in rows.values()), won=sum(row[1] for row in rows.values()))
            kept.update(helped=rows.get("6", [0])[0], rated=record.get("rated", 0))
            kept.update(climbed=record.get("climbed", 0), rose=record.get("change", 0) > 0)
            assert +kept == +tally, player

    @invariant()
    def every_game_is_where_it_was_left(self):
        saves = self.handheld.console.store.saves
        assert sorted(saves.in_progress()) == sorted(map(self.slot_of, self.matches))
        past = [saves.describe(name).tags for name in reversed(saves.finished())]
        kept = [
            ([player for player in tags["players"] if player], tags["final"][0].index(1)) for tags in past
        ]
        assert kept == self.past


def test_soak_every_game_and_record_is_its_owners(full):
    options = settings(
        max_examples=300 if full else 6,
        stateful_step_count=16,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Family, settings=options)
    assert len(+SEEN) >= (9 if full else 6), SEEN
