from ...engine.cards.piles import MIDDLE
from ...engine.shun.rules import IS_DOUBLED
from ..cards.table import CardTable


class TABLE(CardTable):
    SHOWN = ((MIDDLE, 6),)

    def decorate(self, layer):
        if self.view[IS_DOUBLED]:
            x, y = self.place_in(MIDDLE, 5)
            layer.sprite("double", 0, x, y)
