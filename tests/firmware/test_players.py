"""Players, ladders, ratings and what counts towards them, as a family meets them."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.rating import FIRST_RATING
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, PERSON, Setup
from shortfuse.firmware import players, sounds
from shortfuse.firmware.progress.results import HELPED_ROW, RIVALS_ROW
from support.family import add_player, finish, get_past_briefing, make_a_move, open_profile, play_out, record
from support.random_games import moves_of
from support.saves import statistics

MUM = 7  # the first number given to a new player


@pytest.fixture
def handheld(switch_on):
    handheld = switch_on()
    handheld.console.store.settings["still"] = 1
    return handheld


@pytest.fixture
def on_the_ladder(handheld):
    handheld.go("game_menu", "explosiv")
    handheld.choose("menu.ladder")
    handheld.press("a a")
    return handheld


@pytest.mark.parametrize("board", ["pico-display", "waveshare-1.3"])
def test_mum_is_typed_in_few_presses_and_is_kept(switch_on, board):
    handheld = switch_on(board)
    handheld.choose("title.players")
    handheld.choose("player.new")
    before = len(handheld.keys)
    if handheld.console.buttons.has_pad:
        handheld.press("a down left left a up right right a right right right right down a")
    else:
        handheld.type_in("MUM")
    assert len(handheld.keys) - before <= 18
    handheld.press("a")
    again = switch_on(board, data=handheld.data)
    again.press("a a b a")
    assert again.console.canvas.pen.names[0] == b"Mum"


def test_there_are_eight_players_at_most_each_with_a_name_of_their_own(handheld):
    handheld.checking = False
    for name in "KLMNOPQ":
        add_player(handheld, name)
    assert "player.new" not in [item.key for item in handheld.screen.items]
    handheld.choose("player", 1)
    handheld.choose("player.name")
    handheld.type_in("L")
    assert "Another player has that name" in handheld.words()
    assert len({player.face for player in players.everyone(handheld.console)}) == 8


def test_a_win_opens_the_next_rung_and_takes_turns_at_red(on_the_ladder):
    handheld = on_the_ladder
    assert list(handheld.match.seats) == [PERSON, FIRST_RIVAL]
    finish(handheld, winner=0)
    rating = record(handheld)["rating"]
    assert rating > FIRST_RATING
    assert "4 more matches to a rating" in handheld.words()
    handheld.press("a right a")  # the third rung is shut
    assert "Beat Goldie first" in handheld.words()
    handheld.press("left a")
    assert list(handheld.match.seats) == [FIRST_RIVAL + 1, PERSON]
    finish(handheld, winner=0)
    assert record(handheld)["climbed"] == 1
    assert record(handheld)["rating"] < rating
    assert statistics(handheld.console.store, "explosiv", 1)[RIVALS_ROW][:2] == (2, 1)


def test_each_player_has_their_own_ladder_and_none_replaces_a_free_game(handheld):
    handheld.press("a a b a")
    make_a_move(handheld)
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    get_past_briefing(handheld)
    make_a_move(handheld)
    add_player(handheld, "MUM")
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    get_past_briefing(handheld)
    finish(handheld, winner=0)
    assert (record(handheld, MUM)["climbed"], record(handheld).get("climbed")) == (1, None)
    assert handheld.console.store.saves.in_progress() == ["explosiv-ladder-1", "explosiv-solo-1"]


@pytest.mark.parametrize("help_key", ["pause.hint", "pause.undo", "pause.seats"])
def test_a_helped_game_asks_first_and_is_rated_as_a_loss_even_after_a_restart(
    on_the_ladder, switch_on, help_key
):
    handheld = on_the_ladder
    make_a_move(handheld)
    handheld.hold("b")
    handheld.choose(help_key)
    assert "counts as a loss" in handheld.words()
    handheld.agree()
    if help_key == "pause.seats":
        handheld.press("down a a b")
    handheld.go("title")
    handheld = switch_on(data=handheld.data)
    handheld.press("a")
    finish(handheld, winner=0)
    assert "Helped" in handheld.words()
    assert record(handheld)["rating"] < FIRST_RATING and "climbed" not in record(handheld)
    rows = statistics(handheld.console.store, "explosiv", 1)
    assert (rows[HELPED_ROW], sum(row[0] for row in rows)) == ((1, 1, None, 0, 0), 1)


def test_turning_experts_down_is_no_win_over_experts_and_a_rematch_seats_the_person_again(handheld):
    handheld.start(
        Setup("explosiv", bytes((PERSON, EXPERT, EXPERT)), bytes(2), 1), players=[1, 0, 0], rated=1
    )
    handheld.match.mode.reseat(bytes((EASY, EASY, EASY)))
    finish(handheld, winner=0)
    assert not statistics(handheld.console.store, "explosiv")[EXPERT][0]
    handheld.choose_button("standings.rematch")
    assert sorted(handheld.match.seats) == [PERSON, EXPERT, EXPERT]


def test_starting_anew_loses_a_rated_match_once_under_way_and_says_so_first(on_the_ladder, switch_on):
    handheld = on_the_ladder
    handheld.console.store.documents.keep_progress(1, "explosiv", "climbed", 1)
    handheld.go("ladder", "explosiv")
    handheld.press("right a")
    assert "(Sunny). Throw it away" in handheld.words()  # no move has been made
    handheld.agree()
    make_a_move(handheld)
    handheld = switch_on(data=handheld.data)  # a power cut is no loss
    handheld.go("ladder", "explosiv")
    handheld.press("left a")
    assert "Sunny has a rated match under way. Giving it up counts as a loss" in handheld.words()
    handheld.press("a")
    assert "rating" not in record(handheld)
    handheld.press("a")
    handheld.agree()
    assert record(handheld)["rating"] < FIRST_RATING
    assert [row[:2] for row in statistics(handheld.console.store, "explosiv", 1) if row[0]] == [(1, 0)]
    assert handheld.match.referee.history.count == 0


def test_extra_rounds_that_are_left_cost_nothing_and_hold_up_no_ladder(on_the_ladder):
    handheld = on_the_ladder
    make_a_move(handheld)
    finish(handheld, winner=0)
    before = record(handheld)
    handheld.choose_button("standings.play-on")
    handheld.settle()
    handheld.go("ladder", "explosiv")
    assert "Goldie" in handheld.words()
    handheld.pause_taps()
    handheld.press("a")
    assert "loss" not in handheld.words()
    handheld.agree()
    assert record(handheld) == before and max(handheld.match.seats) == FIRST_RIVAL + 1


def test_a_result_that_the_flash_will_not_file_blocks_no_game_and_counts_when_it_can(on_the_ladder):
    handheld = on_the_ladder
    store = handheld.console.store
    store.saves.file = lambda *_: store.report_failure()
    make_a_move(handheld)
    assert play_out(handheld, winner=0)
    while handheld.screen_name != "notice":
        handheld.wait(500)
    handheld.pause_taps()
    handheld.press("a")
    handheld.settle()
    handheld.choose_button("standings.next")
    assert "rating" not in record(handheld)
    handheld.press("a")
    handheld.agree()
    assert handheld.screen_name == "match" and record(handheld)["climbed"] == 1


def test_a_free_game_that_an_earlier_release_tagged_as_rated_is_not(handheld):
    handheld.start(Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 1), players=[1, 0], rated=1)
    finish(handheld, winner=1)
    assert "rating" not in record(handheld) and record(handheld)["levels"]


def test_a_rating_shows_from_the_fifth_match_and_then_moves_by_100_at_most(handheld):
    handheld.checking = False
    said = []
    for match in range(6):
        handheld.go("even_match", "explosiv")
        assert (str(record(handheld).get("rating")) in handheld.words()) == (match == 5)
        handheld.press("a")
        get_past_briefing(handheld)
        finish(handheld, handheld.match.seats.index(PERSON))
        said += [line for line in handheld.words().splitlines() if "rating" in line.lower()]
    rating = record(handheld)["rating"]
    assert said[3:] == [
        "1 more match to a rating",
        f"Your first rating: {rating - 100}",
        f"Rating {rating} (+100)",
    ]


def test_a_taken_name_keeps_the_typing_and_the_unnamed_players_are_taken(handheld):
    for name in ("YOU", "SUNNY"):
        add_player(handheld, name)
        assert (handheld.screen_name, handheld.screen.text) == ("keyboard", name.encode())
    handheld.press("b")
    handheld.type_in("I")
    handheld.press("a")
    assert [player.name for player in players.everyone(handheld.console)] == ["", "Sunni"]


def test_helpers_are_a_players_own_and_outlast_a_power_cut(handheld, switch_on):
    add_player(handheld, "MUM")
    open_profile(handheld, 1)
    handheld.choose("player.helpers")
    handheld.press("a down down a")
    handheld.wait(1500)
    console = switch_on(data=handheld.data).console
    assert [players.helpers_of(console, number) for number in (1, MUM)] == [
        0,
        players.DOTS | players.MORE_TIME,
    ]


def test_who_leads_counts_no_win_for_losing_less_badly(handheld):
    add_player(handheld, "MUM")
    handheld.start(Setup("explosiv", bytes((PERSON, PERSON, EASY)), bytes(2), 1), players=[1, MUM, 0])
    finish(handheld, winner=2)
    assert len({handheld.match.game.place(seat) for seat in range(3)}) == 3
    assert not record(handheld).get("beat") and not record(handheld, MUM).get("beat")


def test_a_reset_says_whose_statistics_it_erases_and_leaves_all_else(on_the_ladder):
    handheld = on_the_ladder
    finish(handheld, winner=0)
    before = record(handheld)
    open_profile(handheld, 0)
    handheld.choose("title.statistics")
    assert "Sunny’s games" in handheld.words().replace("'", "’")
    handheld.press("a")
    assert "Erase Sunny" in handheld.words()
    handheld.agree()
    assert record(handheld) == {**before, "levels": {}} != before
    assert record(handheld, 0)["levels"]


def test_past_games_star_only_a_win_of_ones_own(handheld):
    handheld.go("past_games", "explosiv")
    assert "No finished game yet" in handheld.words()
    for tags in ({}, {"helped": 1}, {"helped": 1, "retry": 1}):
        handheld.start(Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 1), players=[1, 0], **tags)
        finish(handheld, winner=0)
    handheld.go("past_games", "explosiv")
    handheld.settle()
    assert ["★" in line for line in handheld.words().splitlines() if " : " in line] == [False, False, True]
    assert "Sunny won, of 2. A retry, Easy." in handheld.words()
    handheld.press("down")
    assert "Free game, Easy, helped." in handheld.words()


def test_past_games_that_are_no_longer_kept_are_not_said_to_be_unplayed(handheld):
    handheld.console.store.documents.keep_progress(0, "boom", "levels", {"1": [3, 0, None, 0, 0]})
    handheld.go("past_games", "boom")
    assert "last ten games" in handheld.words()


def test_a_family_sees_the_running_score_and_who_leads_whom(handheld):
    add_player(handheld, "MUM")
    handheld.go("setup", "explosiv")
    handheld.point_at("setup.players")
    handheld.press("left")
    handheld.choose("seat", 1)
    handheld.choose("player")
    handheld.choose("setup.start")
    get_past_briefing(handheld)
    for game in range(3):
        assert handheld.match.referee.tags["players"] == ([MUM, 1], [1, MUM])[game % 2]
        finish(handheld, winner=0)
        if game < 2:
            handheld.choose_button("standings.rematch")
    assert "✓2\n1\n●Mum" in handheld.words() and "✓1" in handheld.words()
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player.leaders")
    assert "Page 1/2" in handheld.words() and "Rating" in handheld.words()
    handheld.press("right")
    assert "Mum\n2-1\nSunny" in handheld.words()


def test_a_removed_player_takes_their_record_along_and_leaves_none_to_the_next(handheld):
    add_player(handheld, "MUM")
    handheld.console.store.documents.keep_progress(MUM, "explosiv", "climbed", 3)
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    get_past_briefing(handheld)
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player", 1)
    handheld.choose("player.remove")
    handheld.agree()
    assert (record(handheld, MUM), handheld.console.store.saves.in_progress()) == ({"levels": {}}, [])
    add_player(handheld, "MUM")
    assert players.current(handheld.console) > MUM


@pytest.mark.parametrize("game", games.GAMES)
def test_any_rival_can_sit_in_a_free_game_and_an_even_match_follows_the_rating(handheld, game):
    last = games.facts(game).rivals - 1
    handheld.go("setup", game)
    handheld.choose("seat", 1)
    handheld.choose("rival", last)
    handheld.choose("setup.start")
    assert handheld.match.seats[1] == FIRST_RIVAL + last
    for rating, rival in ((100, 0), (5000, last)):
        handheld.console.store.documents.keep_progress(1, game, "rating", rating)
        handheld.go("even_match", game)
        assert handheld.screen.rival == rival
    handheld.press("a")
    get_past_briefing(handheld)
    assert max(handheld.match.seats) == FIRST_RIVAL + last and handheld.match.referee.tags["rated"]


def test_a_deal_number_gives_the_same_deal_on_another_console_unrated(switch_on):
    first = switch_on(seed=1)
    first.press("a a b a")
    dealt = bytes(first.match.game.state)
    finish(first, winner=0)
    number = first.words().partition("Deal ")[2].split()[0]
    second = switch_on("pico-display", seed=2)
    second.go("setup", "explosiv")
    second.choose("setup.deal")
    second.type_in(number)
    second.choose("setup.start")
    assert second.match.game.state == dealt
    assert not second.match.referee.tags.get("rated")
    second.go("setup", "explosiv")
    second.choose("setup.deal")
    second.type_in("999999999")
    assert "Deal numbers end at" in second.words()


def test_a_win_and_a_loss_end_differently(switch_on):
    setup = Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 1)
    endings = []
    for seats in ((PERSON, EASY), (EASY, PERSON)):
        handheld = switch_on()
        played = []
        handheld.console.sound = played.append
        setup.seats[:] = seats
        handheld.start(setup, bytes(moves_of(setup)))
        handheld.wait(2000)
        endings.append((played[0], handheld.rig.panel.digest()))
    assert {tune for tune, _ in endings} == {sounds.FANFARE, sounds.DEFEAT}
    assert endings[0][1] != endings[1][1]


@pytest.mark.parametrize(("still", "moves"), [(0, True), (1, False)])
def test_confetti_falls_and_the_scores_count_up_unless_motion_is_reduced(switch_on, still, moves):
    handheld, played = switch_on("pico-display"), []
    handheld.console.change_setting("still", still)
    handheld.console.sound = played.append
    handheld.start(Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 1), players=[0, 0])
    assert play_out(handheld, winner=0)
    while handheld.screen_name != "standings":
        handheld.step()
    pictures = set()
    while handheld.console.busy:
        pictures.add(handheld.rig.panel.digest())
        handheld.step()
    ticks = [notes[0] for notes in played if len(notes) == 2]
    assert (len(pictures) > 50, len(set(ticks)) > 4) == (moves, moves) and ticks == sorted(ticks)
    assert moves or len(pictures) <= 4


def test_the_log_leads_back_to_the_standings_and_a_review_asks_before_it_ends_a_run(handheld):
    handheld.start(Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 1), players=[1, 0], wins=[2, 0])
    finish(handheld, winner=0)
    rows = handheld.words().partition("Rematch")[0]
    handheld.choose_button("standings.log")
    assert handheld.screen_name == "log"
    handheld.press("b")
    handheld.settle()
    assert "✓3" in rows and handheld.words().startswith(rows)
    assert sum(row[0] for row in statistics(handheld.console.store, "explosiv")) == 1
    handheld.choose_button("review.title")
    assert "end this run" in handheld.words()
