"""Who leads whom: for each game the players by rating, then the wins between each two that have met."""

from ....engine import games
from ....engine.native import const
from ... import players
from ...style import CENTRE, GREY, LARGE, PAPER, RIGHT, SPARK
from ..widgets.pages import Pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas

_NAME_WIDTH = const(62)


class Leaders(Pages):
    def rows_of(self, game: str) -> "list[Any]":
        console, say = self.console, self.canvas.say
        rivals = games.facts(game).rivals
        entries = [(player, console.store.progress(player.id, game)) for player in players.everyone(console)]
        entries.sort(key=lambda each: (-each[1].get("rating", 0), each[0].id))
        rows = []
        for player, entry in entries if rivals else ():
            ladder = say("leaders.ladder", entry.get("climbed", 0), rivals).copy()
            rating = str(entry.get("rating", "-")).encode()
            rows.append((player.face, players.name_of(console, player.id), ladder, rating, -1))
        for one, ones in entries:
            for other, others in entries:
                wins, losses = (
                    ones.get("beat", {}).get(str(other.id), 0),
                    others.get("beat", {}).get(str(one.id), 0),
                )
                if wins and (wins, other.id) > (losses, one.id):
                    score = say("leaders.score", wins, losses).copy()
                    names = players.name_of(console, one.id), players.name_of(console, other.id)
                    rows.append((one.face, names[0], score, names[1], other.face))
        return rows

    def draw_row(self, canvas: "Canvas", row: "Any", middle: int) -> None:
        face, name, between, last, other_face = row
        width = canvas.width
        is_pair = other_face >= 0
        right = width - (28 if is_pair else 6)
        canvas.sprite("small-head", face, 14, middle)
        canvas.say(name).write(28, middle - 10, _NAME_WIDTH, PAPER, LARGE)
        left = 28 + _NAME_WIDTH
        if is_pair:
            canvas.say(between).write(left, middle - 10, width - 2 * left, SPARK, LARGE | CENTRE)
            canvas.sprite("small-head", other_face, width - 14, middle)
        else:
            canvas.say(between).write(left, middle - 7, width - left - 50, GREY, CENTRE)
        room = _NAME_WIDTH if is_pair else 42
        canvas.say(last).write(right - room, middle - 10, room, PAPER if is_pair else SPARK, LARGE | RIGHT)
