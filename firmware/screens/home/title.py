"""The first screen. It offers the current player their latest game, and a fuse burns while they decide."""

from ....engine.games import GAMES
from ....engine.native import const
from ... import players, routes
from ...link.doorbell import Doorbell
from ...store.paths import game_of
from ...style import SPARK
from ..widgets.gauge import GAUGE_WIDTH, Gauge
from ..widgets.menu import ROOMY_ROW, TIGHT_ROW, Item, Menu
from .continuing import players_of, slots_to_continue
from .logo import LOGO_HEIGHT, SMALL_LOGO_WIDTH, Logo

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console


class Title(Menu):
    back = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        console.load_theme("")
        self._gauge = Gauge(console.system)
        self._time = console.system.ticks_ms()
        self._doorbell = Doorbell(console)
        self._is_invited = False
        self.resume()

    def work(self, elapsed: int) -> int:
        if bool(self._doorbell.ringing_ms) != self._is_invited:
            self._is_invited = not self._is_invited
            self.resume()
            self.console.guard.hold()
        return super().work(elapsed)

    def resume(self) -> None:
        """The current player may have changed or gone, and the language too."""
        self._is_listed = False

    def catch_up(self) -> None:
        """List the items from here, where reading the store has the most stack."""
        if self._is_listed:
            return
        self._is_listed = True
        console, canvas, px = self.console, self.canvas, self.canvas.px
        chosen = self.items[self.cursor].key if self.items else ""
        self._slot = "" if self._is_invited else (slots_to_continue(console) + [""])[0]
        keys = ["title.invited"] * self._is_invited + ["title.continue"] * bool(self._slot)
        keys += ["title.play", "title.players", "title.statistics", "title.settings"]
        caption = canvas.line * bool(self._slot)
        is_beside = self.bottom - len(keys) * px(TIGHT_ROW) - caption < px(LOGO_HEIGHT)  # the logo and menu
        gauge = px(GAUGE_WIDTH) * (self._gauge.percent >= 0)
        self.has_icons = not is_beside
        self.left = px(SMALL_LOGO_WIDTH + 4 if is_beside else 4)
        self._caption_top = self.bottom - len(keys) * px(ROOMY_ROW) - canvas.line
        self._caption_top = max(self._caption_top, 0 if is_beside else px(LOGO_HEIGHT))
        self.top = self._caption_top + caption
        self._logo = Logo(canvas, is_beside, self.bottom if is_beside else self._caption_top, gauge)
        self._caption = self._say_whose(canvas.width - self.left - 4 - gauge * is_beside) if caption else b""
        items = [Item(key) for key in keys]
        if not is_beside:
            current = players.current(console)
            items[-3].face = players.face_of(console, current)
            items[-3].detail = players.name_of(console, current)
        self.show(items)
        self.point_at("title.invited" if self._is_invited else chosen)

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "title.continue":
            routes.to_saved_match(console, self._slot)
        elif item.key == "title.invited":
            routes.to_joining(console)
        elif item.key == "title.play":
            routes.to_shelf(console)
        elif item.key == "title.players":
            from ..players.roster import Roster

            console.open(Roster(console))
        elif item.key == "title.statistics":
            from ..players.statistics import Statistics

            console.open(Statistics(console))
        else:
            from .settings import Settings

            console.open(Settings(console))

    def leave(self) -> None:
        pass

    def idle_frame(self) -> int:
        system, before = self.console.system, self._time
        self._time = system.ticks_ms()
        return self._logo.burn(abs(system.ticks_diff(self._time, before)))

    def draw_heading(self, canvas: "Canvas") -> None:
        self._logo.draw(canvas)
        canvas.say(self._caption).write(self.left + 2, self._caption_top, canvas.width - self.left - 4, SPARK)
        self._gauge.draw(canvas)

    def _say_whose(self, room: int) -> bytes:
        """Name the players and the game to continue, as fully as there is room for."""
        console, say = self.console, self.canvas.say
        numbers = players_of(console, self._slot)
        title = self.canvas.say_nth("game", GAMES.index(game_of(self._slot))).copy()
        all_names = players.names_of(console, numbers)
        few_names = players.names_of(console, numbers[:1])
        if len(numbers) > 1:
            few_names += (" +%d" % (len(numbers) - 1)).encode()
        word = title.split(b" ")[0]
        for whose, game in ((all_names, title), (all_names, word), (few_names, word)):
            self.canvas.pen.names[:2] = [whose, game]
            if say("title.whose", 0, 1).width() <= room:
                return self.canvas.pen.copy()
        return few_names
