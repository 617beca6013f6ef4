"""Players, ladders, ratings and what counts towards them, as a family meets them."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.rating import FIRST_RATING
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, PERSON, Setup
from shortfuse.firmware import players, sounds
from shortfuse.firmware.store import HELPED_ROW, RIVALS_ROW
from support.random_games import legal_moves, moves_of
from support.saves import statistics

MUM = 7  # the first number given to a new player


def add_player(handheld, name):
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player.new")
    handheld.type_in(name)
    handheld.press("a")


def finish(handheld, winner):
    """Play the rest of the game at random for every seat, such that this seat wins alone."""
    match = handheld.match
    rules = games.part(match.referee.setup.game, "rules").Rules
    for luck in range(500):
        game, moves = rules(match.referee.setup), bytearray()
        game.state[:] = match.game.state
        while not game.winners():
            legal = legal_moves(game)
            moves.append(legal[hash((luck, len(moves))) % len(legal)])
            game.play(moves[-1])
        if game.winners() == 1 << winner:
            match.finish_animation()
            match.referee.play(moves)
            handheld.wait(1100)
            handheld.settle()
            assert handheld.screen_name == "standings"
            return
    pytest.fail("no such ending")


def progress(handheld, player=1, game="explosiv"):
    return handheld.console.store.progress(player, game)


def make_a_move(handheld):
    handheld.settle()
    handheld.match.play(bytes(legal_moves(handheld.match.game)[:1]))
    handheld.wait(10)
    handheld.settle()


@pytest.fixture
def handheld(switch_on):
    handheld = switch_on()
    handheld.console.store.settings["still"] = 1
    return handheld


@pytest.fixture
def on_the_ladder(handheld):
    handheld.go("game_menu", "explosiv")
    handheld.choose("menu.ladder")
    handheld.press("a")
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
    rating = progress(handheld)["rating"]
    assert rating > FIRST_RATING
    assert f"Rating {rating} (+{rating - FIRST_RATING})" in handheld.words()
    handheld.press("a right a")  # the third rung is shut
    assert "Beat Goldie first" in handheld.words()
    handheld.press("left a")
    assert list(handheld.match.seats) == [FIRST_RIVAL + 1, PERSON]
    finish(handheld, winner=0)
    assert progress(handheld)["climbed"] == 1
    assert progress(handheld)["rating"] < rating
    assert statistics(handheld.console.store, "explosiv", 1)[RIVALS_ROW][:2] == (2, 1)


def test_each_player_has_their_own_ladder_and_none_replaces_a_free_game(handheld):
    handheld.press("a a b a")
    make_a_move(handheld)
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    make_a_move(handheld)
    add_player(handheld, "MUM")
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    finish(handheld, winner=0)
    assert (progress(handheld, MUM)["climbed"], progress(handheld).get("climbed")) == (1, None)
    assert handheld.console.store.in_progress() == ["explosiv-ladder-1", "explosiv"]


@pytest.mark.parametrize("help_key", ["pause.hint", "pause.undo", "pause.seats"])
def test_a_helped_game_is_marked_and_moves_no_record_even_after_a_restart(on_the_ladder, switch_on, help_key):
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
    assert not {"rating", "climbed"} & progress(handheld).keys()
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


def test_starting_anew_loses_a_rated_game_once_under_way_and_says_so_first(handheld, switch_on):
    handheld.press("a a b a")
    handheld.go("setup", "explosiv")
    handheld.press("a")
    assert "Throw it away" in handheld.words()  # no move has been made
    handheld.agree()
    make_a_move(handheld)
    handheld = switch_on(data=handheld.data)  # a power cut is no loss
    assert "rating" not in progress(handheld)
    handheld.go("setup", "explosiv")
    handheld.press("a")
    assert "counts as a loss" in handheld.words()
    handheld.press("a")
    assert "rating" not in progress(handheld)
    handheld.press("a")
    handheld.agree()
    assert progress(handheld)["rating"] < FIRST_RATING
    assert [row[:2] for row in statistics(handheld.console.store, "explosiv", 1) if row[0]] == [(1, 0)]
    assert handheld.match.referee.history.count == 0


def test_a_family_sees_the_running_score_and_who_leads_whom(handheld):
    add_player(handheld, "MUM")
    handheld.go("setup", "explosiv")
    handheld.point_at("setup.players")
    handheld.press("left")
    handheld.choose("seat", 1)
    handheld.choose("player")
    handheld.choose("setup.start")
    for game in range(3):
        assert handheld.match.referee.tags["players"] == ([MUM, 1], [1, MUM])[game % 2]
        finish(handheld, winner=0)
        if game < 2:
            handheld.choose_button("standings.rematch")
    assert "✓2\n1\n●Mum" in handheld.words() and "✓1" in handheld.words()
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player.leaders")
    assert "Mum\n2-1\nSunny" in handheld.words()


def test_a_removed_player_takes_their_record_along_and_leaves_none_to_the_next(handheld):
    add_player(handheld, "MUM")
    handheld.console.store.keep_progress(MUM, "explosiv", "climbed", 3)
    handheld.go("ladder", "explosiv")
    handheld.press("a")
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player", 1)
    handheld.choose("player.remove")
    handheld.agree()
    assert not [*handheld.data.glob(f"player-{MUM}.*"), *handheld.console.store.in_progress()]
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
        handheld.console.store.keep_progress(1, game, "rating", rating)
        handheld.go("even_match", game)
        assert handheld.screen.rival == rival
    handheld.press("a")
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
        endings.append((played[-1], handheld.rig.panel.digest()))
    assert {tune for tune, _ in endings} == {sounds.FANFARE, sounds.DEFEAT}
    assert endings[0][1] != endings[1][1]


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
