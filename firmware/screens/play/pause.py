"""The menu over a game. It hides the table and stops its clock."""

from ....engine.native import const
from ..widgets.gauge import Gauge
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from .mode import Offer
    from .stage import Stage


class Pause(Menu):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage.console)
        self._stage = stage
        self._gauge = Gauge(stage.console.system)
        self._list()

    def choose(self, item: Item) -> None:
        for key, open_page in self._pages:
            if key == item.key:
                open_page()
                return
        self.console.close()
        for key, act in self._actions:
            if key == item.key:
                self._stage.when_shown(act)

    def resume(self) -> None:
        self._stage.name_seats()
        if self._stage.has_table:
            self._list_again()
        else:
            self.console.store.flush()
            self._stage.when_laid = self._list_again

    def settle(self) -> None:
        self._stage.settle()

    def draw_heading(self, canvas: "Canvas") -> None:
        super().draw_heading(canvas)
        self._gauge.draw(canvas)

    def _list_again(self) -> None:
        """The language may have changed, or a seat that has changed hands have lost its hint and its undo."""
        key = self.items[self.cursor].key
        self._list()
        self.point_at(key)

    def _list(self) -> None:
        stage, mode = self._stage, self._stage.mode
        self._actions = mode.actions()
        number = stage.table.explanation() if stage.is_choosing() else -1
        if number >= 0:
            self._actions.append(("pause.explain", lambda: self.console.tell("explain", number)))
        self._pages: "list[Offer]" = mode.pages()
        if not stage.table.timed and not stage.referee.is_over():  # or the table could not be laid as it was
            self._pages += [("pause.rules", self._open_rules), ("pause.settings", self._open_settings)]
        self._pages.append((mode.leave_key, mode.leave))
        self.show([Item("pause.resume")] + [Item(key) for key, _ in self._actions + self._pages])
        self.title = mode.pause_title()

    def _open_rules(self) -> None:
        self._stage.clear_table()
        from ..home.rules import Rules

        self.console.open(Rules(self.console))

    def _open_settings(self) -> None:
        self._stage.clear_table()
        from ..home.settings import Settings

        self.console.open(Settings(self.console))
