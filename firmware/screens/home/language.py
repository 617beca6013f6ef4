"""Asks for the language at first boot, in whichever one the cursor is on."""

from ....engine.native import const
from ... import routes
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Language(Menu):
    title = "setting.language"
    back = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.show([Item("language", number) for number in range(len(console.pack.languages))])

    def press(self, intent: int) -> None:
        super().press(intent)
        self.canvas.load_theme(self.console.pack.languages[self.cursor], "")

    def choose(self, item: Item) -> None:
        console = self.console
        console.change_setting("language", console.pack.languages[item.number])
        console.apply_settings()
        routes.to_title(console)

    def leave(self) -> None:
        pass
