"""What can be tapped on a game's table. The game says, in its `pointing.py`."""

from ...engine import modules
from ...engine.native import const
from .. import sounds
from .spot import Spot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..screens.table import Table


def table_spots(table: "Table") -> "list[Spot]":
    pointing = modules.find("firmware." + table.console.game + ".pointing")
    if not pointing:
        return []  # such a game is played by its footer
    return [_spot(pointing, table, name, area) for name, area in pointing.spots(table)]


def _spot(pointing: "Any", table: "Table", name: object, area: "Any") -> Spot:
    def select() -> bool:
        table.console.sound(sounds.TICK)
        return bool(pointing.select(table, name))

    return Spot(name, area, select=select, is_weighty=True)
