"""The moment that a game ends: a podium, a rival's word and a tune, by how it went for the people."""

from ....engine.chance import mix
from ....engine.native import const
from ....engine.setup import FIRST_RIVAL, PERSON
from ... import sounds
from ...players import GUEST_FACE
from ...style import CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from ..widgets.portraits import GLAD, SAD, draw_face
from ..widgets.speech import draw_speech

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....engine.game import Game
    from ...canvas import Canvas

_FLAKES = const(40)
_HEADLINE = const(22)
_FACE = const(48)
_BIG_FACE = const(64)
_CROWN = const(18)
_STEP = const(72)  # the width of each on the podium
_HIGHEST_STEP = const(48)
_SPEECH = const(32)
_TALLEST_SPEECH = const(48)
_ON_PODIUM = const(3)


class Ending:
    def __init__(self, game: "Game", is_extra: bool) -> None:
        """Rounds that were played after the end are `extra`, and win nothing."""
        self._levels = levels = bytes(game.setup.seats)
        self._places = places = [game.place(seat) for seat in range(game.players)]
        ranked = sorted(range(game.players), key=lambda seat: (places[seat], levels[seat] != PERSON, seat))
        people = [seat for seat in ranked if levels[seat] == PERSON]
        self.winner = ranked[0]
        is_shared = places[ranked[1]] == 1
        self._is_loss = bool(people) and places[people[0]] > 1
        self.tune = sounds.DEFEAT if self._is_loss else sounds.DRAW if is_shared else sounds.FANFARE
        self._headline = "standings.shared" if is_shared else "standings.winner"
        if is_extra:
            self._headline = "standings.extra"
        # A rival who has won gloats, and the strongest concedes to a person who has won alone.
        rivals = [seat for seat in ranked if levels[seat] >= FIRST_RIVAL]
        self._speaker = -1
        if self._is_loss and self.winner in rivals:
            self._speaker = self.winner
        elif rivals and people and not self._is_loss and not is_shared:
            self._speaker = max(rivals, key=lambda seat: levels[seat])
        # The best of the people and the speaker are on the podium, wherever they came.
        wanted = [self.winner, self._speaker] + people[:1]
        shown = sorted(ranked, key=lambda seat: (seat not in wanted, ranked.index(seat)))[:_ON_PODIUM]
        shown = [seat for seat in ranked if seat in shown]
        self._podium = [shown[1], shown[0]] + shown[2:]  # from the left
        self.fallen = 0  # how far the confetti or the rain has come, out of 256

    def draw(self, canvas: "Canvas", height: int) -> None:
        """Draw from the top of the panel, with as much as fits. It may spill below."""
        width, headline = canvas.width, canvas.px(_HEADLINE)
        floor = self.floor(canvas, height)
        canvas.fill(0, 0, width, height, PANEL)
        if floor:
            self._draw_scene(canvas, headline, floor)
            canvas.fill(0, floor, width, height - floor, RAISED)
        else:
            headline = height
        canvas.fill(0, 0, width, headline, INK if self._is_loss else SPARK)
        canvas.say(self._headline, self.winner).write(
            4, (headline - canvas.large_line) // 2, width - 8, PAPER if self._is_loss else INK, LARGE | CENTRE
        )
        if floor and height - floor >= canvas.px(_SPEECH):
            canvas.say_nth(self._line(), self._levels[self._speaker] - FIRST_RIVAL)
            x = self._x_of(canvas, self._podium.index(self._speaker))
            top = min(floor + canvas.px(5), height - 2 * canvas.line - 1)
            draw_speech(canvas, x, top, height - top - 1)

    def floor(self, canvas: "Canvas", height: int) -> int:
        """Return the row that the podium stands on, or 0 if there is no room for one."""
        spare = height - canvas.px(_HEADLINE + _FACE) - canvas.line - 1
        if spare < 0:
            return 0
        speaks = self._speaker >= 0 and canvas.has_phrase(
            self._line(), self._levels[self._speaker] - FIRST_RIVAL
        )
        if speaks and spare >= canvas.px(_SPEECH):
            return height - max(canvas.px(_SPEECH), min(spare // 2, canvas.px(_TALLEST_SPEECH)))
        return height - min(spare // 6, canvas.px(_SPEECH) - 1)

    def _line(self) -> str:
        return "gloat" if self._is_loss else "concession"

    def _x_of(self, canvas: "Canvas", step: int) -> int:
        return (canvas.width + (2 * step + 1 - len(self._podium)) * canvas.px(_STEP)) // 2

    def _draw_scene(self, canvas: "Canvas", top: int, floor: int) -> None:
        if not canvas.shows(0, top, canvas.width, floor - top):
            return
        px, lowest = canvas.px, canvas.line + 1
        is_roomy = floor - top >= px(_BIG_FACE + _CROWN) + 2 * lowest
        highest = floor - top - px(_CROWN + (_BIG_FACE if is_roomy else _FACE))
        highest = max(lowest, min(highest, px(_HIGHEST_STEP)))
        if not self._is_loss:
            canvas.sprite("sunburst", 0, self._x_of(canvas, 1), floor - highest - px(_FACE // 2))
        for step in range(len(self._podium)):
            seat = self._podium[step]
            height = max(lowest, highest * (4 - min(self._places[seat], 3)) // 3)
            x, half = self._x_of(canvas, step), px(_STEP) // 2
            canvas.box(x - half + 1, floor - height, 2 * half - 2, height + 1, SEATS + seat)
            canvas.say("seat", seat).write(x - half, floor - lowest, 2 * half, ink_on(seat), CENTRE)
            if height >= lowest + canvas.large_line - 4:
                y = floor - (height + lowest + canvas.large_line) // 2 + 1
                canvas.figure(self._places[seat], x, y, ink_on(seat), LARGE | CENTRE)
            if canvas.shows(x - half, top, 2 * half, floor - height - top):
                self._draw_seat(canvas, seat, x, floor - height, is_roomy)
        self._draw_weather(canvas, top, floor)

    def _draw_seat(self, canvas: "Canvas", seat: int, x: int, feet: int, is_roomy: bool) -> None:
        px, face = canvas.px, canvas.faces[seat]
        has_won = self._places[seat] == 1
        if has_won and self.fallen < 256:
            feet -= px(8 - abs((self.fallen >> 2 & 15) - 8))  # four hops
        height = px(_FACE - 8)
        if has_won and is_roomy and face <= GUEST_FACE:
            height = px(_BIG_FACE)
            canvas.sprite("big-head", face, x, feet - height // 2, SEATS + seat)
            canvas.sprite("big-smile", 0, x, feet - height // 2 + px(8))
        else:
            draw_face(canvas, face, GLAD if has_won else SAD, x, feet - height // 2, SEATS + seat)
        if has_won or (self._is_loss and self._levels[seat] == PERSON):
            canvas.sprite("winner" if has_won else "cloud", 0, x, feet - height - px(2 if has_won else 6))

    def _draw_weather(self, canvas: "Canvas", top: int, floor: int) -> None:
        size = canvas.px(4)
        for index in range(_FLAKES if 0 < self.fallen < 256 else 0):
            luck = mix(index, 0)
            y = top + self.fallen * 2 * floor // 256 * (4 + luck % 3) // 4 - (luck >> 4) % floor
            x = (luck >> 12) % canvas.width
            if self._is_loss:
                canvas.fill(x, y, 1, 2 * size, GREY)
            else:
                canvas.fill(x + (y >> 2 & 1), y, size, size, SEATS + index % 6)
