"""Linked games from the invitation to the standings."""

import pytest

from shortfuse.engine import games
from support.linked import NAMES, Family, kept_by


@pytest.mark.parametrize("game", games.GAMES)
def test_two_consoles_on_a_cable_keep_the_same_game_on_their_own_records(tmp_path, game):
    family = Family(tmp_path, boards=("waveshare-1.3", "sprig"), languages=("fr", "es"))
    family.start(game)
    family.play()
    assert kept_by(family.members[0]) == kept_by(family.members[1])
    for member in family.members:
        assert member.screen_name in ("standings", "moment")
        assert member.console.canvas.pen.names[:2] == [name.encode() for name in NAMES[:2]]
        record = member.console.store.documents.progress(1, game)
        assert sum(row[0] for row in record["levels"].values()) == 1
        assert "rating" not in record


def test_six_consoles_in_a_room_finish_together_and_can_play_again(tmp_path):
    family = Family(tmp_path, 6)
    family.start("boom")
    family.play()
    assert len({kept_by(member) for member in family.members}) == 1
    for member in family.members:
        while member.screen_name not in ("lobby", "joining"):
            family.until(lambda member=member: not member.console.guard.left_ms)
            family.press(member, "a")
    family.until(lambda: len(family.host.console.link.porter.people) == 6)


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display", "sprig"])
def test_every_screen_of_linking_fits(tmp_path, board, language):
    family = Family(tmp_path, 2, board == "sprig", (board, board), (language, language))
    host, guest = family.members

    def check(*members):
        family.until(lambda: not any(member.console.guard.left_ms for member in members))
        for member in members:
            member.draws(True)
            family.wait(20)
            for _ in getattr(member.screen, "items", [0]):
                member.check()
                family.press(member, "y" if board == "pico-display" else "down")
            member.draws(False)

    host.go("lobby", "unstable")
    family.until(lambda: guest.screen.items[0].key == "title.invited")
    check(host, guest)
    family.gather("unstable")
    family.choose(host, "together.computers")
    check(host, guest)
    family.begin()
    family.unplug(1)
    family.wait(2000)
    check(host, guest)
