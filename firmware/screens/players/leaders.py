"""Who leads whom: for each game the players by rating, then the wins between each two that have met."""

from ....engine import games
from ....engine.native import const
from ... import players
from ...progress import shown_rating
from ...style import CENTRE, GREY, LARGE, PAPER, RIGHT, SPARK
from ..widgets.pages import Pages
from ..widgets.portraits import CALM, SMALL, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas

_FACE = const(28)
_NAME = const(62)
_PAIRS = const(1)  # the second table


class Leaders(Pages):
    subject = "player.leaders"

    def tables_of(self, game: str) -> "list[list[Any]]":
        console, say = self.console, self.canvas.say
        rivals = games.facts(game).rivals
        records = [
            (each, console.store.documents.progress(each.id, game)) for each in players.everyone(console)
        ]
        records.sort(key=lambda each: (-shown_rating(each[1]), -each[1].get("climbed", 0), each[0].id))
        ranks, pairs = [], []
        for one, ones in records:
            name = players.name_of(console, one.id)
            if rivals:
                ladder = say("fraction", ones.get("climbed", 0), rivals).copy()
                ranks.append((one.face, name, ladder, str(shown_rating(ones) or "-").encode()))
            for other, others in records:
                wins = ones.get("beat", {}).get(str(other.id), 0)
                losses = others.get("beat", {}).get(str(one.id), 0)
                if wins and (wins, other.id) > (losses, one.id):
                    score = say("leaders.score", wins, losses).copy()
                    pairs.append((one.face, name, score, players.name_of(console, other.id), other.face))
        return [ranks, pairs]

    def draw_columns(self, canvas: "Canvas", table: int, y: int) -> None:
        left = canvas.px(_FACE + _NAME)
        if table == _PAIRS:
            canvas.say("leaders.pairs").write(0, y, canvas.width, GREY, CENTRE)
        else:
            canvas.say("menu.ladder").write(left, y, canvas.width - 2 * left, GREY, CENTRE)
            canvas.say("leaders.rating").write(canvas.width - left, y, left - canvas.px(6), GREY, RIGHT)

    def draw_row(self, canvas: "Canvas", table: int, row: "Any", middle: int) -> None:
        width, face, name = canvas.width, canvas.px(_FACE), canvas.px(_NAME)
        y, left = middle - canvas.large_line // 2, face + name
        is_pair = table == _PAIRS
        draw_face(canvas, row[0], CALM, face // 2, middle, GREY, SMALL)
        canvas.say(row[1]).write(face, y, name, PAPER, LARGE)
        canvas.say(row[2]).write(left, y, width - 2 * left, SPARK if is_pair else PAPER, LARGE | CENTRE)
        right = width - (face if is_pair else canvas.px(6))
        canvas.say(row[3]).write(right - name, y, name, PAPER if is_pair else SPARK, LARGE | RIGHT)
        if is_pair:
            draw_face(canvas, row[4], CALM, width - face // 2, middle, GREY, SMALL)
