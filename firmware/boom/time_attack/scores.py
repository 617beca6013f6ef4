"""The best scores: the player's own, and the best of each player. It comes before and after each game."""

from ....engine.boom.rules import ATTACK_SECONDS
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import players, routes, sounds
from ...chrome import ACROSS, footer, header
from ...screen import Screen
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RIGHT, SPARK
from . import NO_SCORE, is_add_only, open_attack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

    Row = tuple[bytes, int, bool]  # a name or a rank, its score, and whether it stands out

_KEPT = const(5)
_NAMES = const(("attack", "attack-add-only"))  # in a player's progress
_ROW = const(19)
_HEADING = const(15)
_SUMS = const(17)
_SHORTEST_STORY = const(42)


class Scores(Screen):
    def __init__(self, console: "Console", latest: int) -> None:
        super().__init__(console)
        console.load_theme("boom")
        self._player = players.current(console)
        self._name = players.name_of(console, self._player)
        self._latest = latest
        self._rank = self._keep(latest) if latest > 0 else _KEPT  # from 0
        if latest != NO_SCORE:
            console.sound(sounds.FANFARE if self._rank == 0 else sounds.GAIN if latest else sounds.DEFEAT)
            console.guard.hold(every_key=True)  # the player may still be racing
        room = (
            self.canvas.height
            - self.canvas.footer
            - self.canvas.header
            - self.canvas.px(_SUMS)
            - self.canvas.px(_HEADING)
        )
        self._rows = min(_KEPT, room // self.canvas.px(_ROW))
        spare = room - self._rows * self.canvas.px(_ROW)
        self._story_height = spare - 4 if spare - 4 >= self.canvas.px(_SHORTEST_STORY) else 0
        self._list()

    def press(self, intent: int) -> None:
        console = self.console
        if intent == CONFIRM:
            console.sound(sounds.ACCEPT)
            console.go(open_attack, console)
        elif intent == BACK:
            console.sound(sounds.CANCEL)
            routes.to_game_menu(console, "boom")
        elif intent != MENU:
            console.sound(sounds.CARD)
            console.change_setting("boom.attack.add-only", 1 - is_add_only(console))
            self._latest, self._rank = NO_SCORE, _KEPT
            self._list()

    def draw(self, canvas: "Canvas") -> None:
        width, latest = canvas.width, self._latest
        canvas.clear(BACKDROP)
        if latest == NO_SCORE:
            header(canvas, "mode")
        else:
            header(canvas, "attack.result", self._rank == 0, latest)
        y = canvas.header + self._story_height
        if self._story_height:
            self._draw_story(canvas)
        canvas.say("attack.sums", self._add_only).write(4, y + 1, width - 8, PAPER, CENTRE)
        y += canvas.px(_SUMS)
        own = width * 2 // 5
        self._draw_list(canvas, self._name, self.own, 3, y, own - 5)
        self._draw_list(canvas, "attack.everyone", self.everyone, own + 2, y, width - own - 5)
        footer(canvas, ACROSS, "key.start" if latest == NO_SCORE else "attack.again", "key.back")

    def _draw_story(self, canvas: "Canvas") -> None:
        width, height = canvas.width, self._story_height
        if self._latest == NO_SCORE:
            pen = canvas.say("attack.story", ATTACK_SECONDS)
            pen.wrap(4, canvas.header, width - 8, height, PAPER, LARGE | CENTRE)
            return
        x, y = width // 2, canvas.header + height // 2
        canvas.numeral(self._latest, x, y, PAPER, True)
        for spark in range(3 if self._rank == 0 else 0):
            away, lift = canvas.px(42 + 22 * spark), canvas.px(14) * (spark & 1) - canvas.px(7)
            canvas.sprite("ember", spark & 1, x - away, y + lift)
            canvas.sprite("ember", spark & 1, x + away, y + lift)

    def _draw_list(
        self, canvas: "Canvas", title: "str | bytes", rows: "list[Row]", x: int, y: int, width: int
    ) -> None:
        canvas.box(x, y, width, canvas.px(_HEADING) + self._rows * canvas.px(_ROW), PANEL)
        canvas.say(title).write(x + 2, y + 1, width - 4, GREY, CENTRE)
        y += canvas.px(_HEADING)
        if not rows:
            canvas.say("attack.none").wrap(x + 2, y, width - 4, self._rows * canvas.px(_ROW), GREY, CENTRE)
        for index in range(min(len(rows), self._rows)):
            label, score, stands_out = rows[index]
            if stands_out:
                canvas.box(x, y, width, canvas.px(_ROW), SPARK)
            canvas.say(label).write(x + 5, y, width - canvas.px(36), INK if stands_out else PAPER, LARGE)
            canvas.figure(score, x + width - 6, y + 1, INK if stands_out else SPARK, LARGE | RIGHT)
            y += canvas.px(_ROW)

    def _best_of(self, player: int) -> "list[int]":
        return list(
            self.console.store.documents.progress(player, "boom").get(_NAMES[is_add_only(self.console)], ())
        )

    def _keep(self, score: int) -> int:
        """Add a score to the player's best. Return its rank, which is below any that it only equals."""
        best = self._best_of(self._player)
        rank = sum(each >= score for each in best)
        if rank < _KEPT:
            best.insert(rank, score)
            self.console.store.documents.keep_progress(
                self._player, "boom", _NAMES[is_add_only(self.console)], best[:_KEPT]
            )
        return rank

    def _list(self) -> None:
        console = self.console
        self._add_only = is_add_only(console)
        self.own: "list[Row]" = []
        self.everyone: "list[Row]" = []
        for player in players.everyone(console):
            best = self._best_of(player.id)
            if player.id == self._player:
                self.own = [(b"%d." % (rank + 1), each, rank == self._rank) for rank, each in enumerate(best)]
            if best:
                is_new = player.id == self._player and self._rank == 0
                self.everyone.append((players.name_of(console, player.id), best[0], is_new))
        self.everyone.sort(key=lambda row: -row[1])
        self.canvas.mark_all()
