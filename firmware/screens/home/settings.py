"""The console's settings. Each takes effect at once."""

from ....engine.native import const
from ..widgets.menu import Item, Menu, cycle

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

_CHOICES = (
    ("sound", (0, 1)),
    ("volume", (1, 2, 3)),
    ("brightness", (20, 40, 60, 80, 100)),
    ("speed", (0, 1, 2)),
    ("still", (0, 1)),
    ("timer", (1, 2, 3)),
    ("flipped", (0, 1)),
    ("spi_mhz", (15, 31, 62)),
    ("dma", (0, 1)),
)
_OF_THE_PANEL = ("brightness", "flipped", "spi_mhz", "dma")
_PREFIX = const("setting.")


class Settings(Menu):
    title = "title.settings"
    has_help = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._list()

    def choose(self, item: Item) -> None:
        from .selftest import SelfTest

        self.console.open(SelfTest(self.console))

    def adjust(self, item: Item, step: int) -> None:
        console = self.console
        name = item.key[len(_PREFIX) :]
        if name == "language":
            languages = console.pack.languages
            console.change_setting(name, languages[(item.value + step) % len(languages)])
        else:
            console.change_setting(name, cycle(dict(_CHOICES)[name], item.value, step))
        console.apply_settings()
        self._list()

    def _list(self) -> None:
        console = self.console
        languages = console.pack.languages
        language = console.setting("language")
        items = [Item(_PREFIX + "language", 0, languages.index(language) if language in languages else 0)]
        has_panel = console.system.has_panel
        for name, _ in _CHOICES:
            lacks_buzzer = not console.buzzer and name in ("sound", "volume")
            if not lacks_buzzer and (has_panel or name not in _OF_THE_PANEL):
                items.append(Item(_PREFIX + name, 0, console.setting(name)))
        self.show(items + [Item("selftest.title")] * has_panel)
