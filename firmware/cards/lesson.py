"""The lesson of a game that has none of its own: its pages of rules, then a few guided turns."""

from ...engine import games
from ...engine.game import NOBODY
from ...engine.history import History
from ...engine.native import const
from ...engine.setup import EASY, NORMAL, PERSON, Setup

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas

_TURNS = const(3)  # the learner's
_MOST_ACTIONS = const(12)
_SEED = const(1)


class Plan:
    """It stands in for a `lesson` module. CARDS has the phrase that comes before a step."""

    LOW = ()

    def __init__(self, game: str, canvas: "Canvas") -> None:
        self._game = game
        pages = 0
        while canvas.has_phrase("page", pages):
            pages += 1
        self.STEPS = [b""] * pages
        self.CARDS = {page: ("page", page) for page in range(pages)}
        history = History(self.setup())
        turns = 0
        while turns < _TURNS and len(self.STEPS) < pages + _MOST_ACTIONS and history.game.to_move() != NOBODY:
            if history.game.to_move() == 0:
                self.CARDS[len(self.STEPS)] = ("cards.lesson", turns)
                turns += 1
            self.STEPS.append(self._play_action(history))
        self.CARDS[len(self.STEPS)] = ("cards.lesson", _TURNS)

    def setup(self) -> Setup:
        seats = bytes([PERSON] + [EASY] * (games.facts(self._game).fewest_players - 1))
        setup = Setup(self._game, seats, games.default_options(self._game), _SEED)
        setup.first = 0
        return setup

    def _play_action(self, history: History) -> bytes:
        computer = games.computer(self._game, bytearray(games.facts(self._game).scratch_bytes))
        game, moves = history.game, bytearray()
        view = bytearray(game.VIEW_BYTES)
        while not moves or game.midway():
            level = NORMAL if game.to_move() == 0 else EASY
            game.view(game.to_move(), view)
            moves.append(
                next(
                    move for move in computer.think(view, history.memory, level, history.seed()) if move >= 0
                )
            )
            history.play(moves[-1])
        return bytes(moves)
