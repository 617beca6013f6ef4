"""Shows an action that is advised: where the cursor goes, and what a card of text must leave in view."""

from ...engine.boom import actions, rules
from ...engine.native import const
from .layout import BUTTON, NONE, TRAY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area
    from .table import BoomTable


def point_to(table: "BoomTable", moves: bytes) -> None:
    scene, move = table.scene, moves[0]
    table.refresh()
    target = BUTTON
    if move < rules.PICK:
        target = move - rules.FLIP
    elif move < rules.IGNITE:
        first, second, scene.steps = actions.sum_of(moves)
        if scene.steps:
            scene.pair = [first, second]
        else:  # an equal pair is taken as its second card is chosen
            scene.pair[0], target = first, second
    elif move > rules.TIME:
        scene.steps = actions.timer_cards(move)
    table.controls.offer(target)


def areas(table: "BoomTable", moves: bytes) -> "list[Area]":
    layout, view = table.layout, table.view
    if moves[0] < rules.PICK:  # with the card that it may match
        up = [place for place in range(TRAY) if 0 < view[rules.BOX + place] < rules.FACE_DOWN]
        return [layout.boxes[place] for place in [moves[0] - rules.FLIP] + up * (len(up) == 1)]
    if moves[0] < rules.IGNITE and len(moves) == 2:
        return [layout.boxes[move - rules.PICK] for move in moves]
    if moves[0] == rules.TIME:
        return [layout.boxes[BUTTON]]
    if moves[0] != rules.MISS:
        return [layout.sum, layout.boxes[BUTTON]]
    if layout.is_tall:  # the card of text needs the sum's band, so the pair is seen in the matchbox
        return [layout.tray] + [layout.boxes[place] for place in table.scene.pair if place != NONE]
    return [layout.tray, layout.sum]
