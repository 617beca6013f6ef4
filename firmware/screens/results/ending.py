"""The moment that a game ends: faces, a reaction and a tune, by how it went for the people who played."""

from ....engine.chance import mix
from ....engine.native import const
from ....engine.setup import FIRST_RIVAL, PERSON
from ... import sounds
from ...style import CENTRE, GREY, INK, LARGE, PANEL, PAPER, SEATS, SPARK
from ..play.names import RIVAL_FACE, face_of
from ..widgets.portraits import GLAD, SAD, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ..play.match import Match

_FLAKES = const(24)
_FACES = const(62)  # the height of their row, with room for a crown
_HEADLINE = const(22)
_SPEECH = const(32)
_TALLEST_SPEECH = const(50)


class Ending:
    def __init__(self, stage: "Match") -> None:
        game, seats = stage.game, stage.seats
        seated = stage.referee.tags.get("players")
        self._places = [game.place(seat) for seat in range(game.players)]
        ranked = sorted(range(game.players), key=lambda seat: (self._places[seat], seat))
        people = [seat for seat in ranked if seats[seat] == PERSON]
        self.winner = ranked[0]
        self._levels = bytes(seats)
        self.faces = [face_of(stage.console, seat, seats[seat], seated) for seat in range(game.players)]
        self.is_shared = self._places[ranked[1]] == 1
        self.is_loss = bool(people) and self._places[people[0]] > 1
        self.tune = sounds.DEFEAT if self.is_loss else sounds.DRAW if self.is_shared else sounds.FANFARE
        # Beside the winner stands whoever it matters to: the best of the people, or the strongest rival.
        rivals = [seat for seat in ranked if seats[seat] >= FIRST_RIVAL]
        self._speaker = max(rivals, key=lambda seat: seats[seat]) if rivals and people else -1
        if self.is_loss and self.winner in rivals:
            self._speaker = self.winner
        if self.is_shared and not self.is_loss:
            self._speaker = -1  # there is nothing to gloat over or to concede
        other = people[0] if self.is_loss else self._speaker
        self._pair = (self.winner, ranked[1] if other in (-1, self.winner) else other)
        self.fallen = 0  # how far the confetti or the rain has come, out of 256

    def draw(self, canvas: "Canvas", height: int) -> None:
        """Draw from the top of the panel, with as much as fits."""
        width = canvas.width
        canvas.fill(0, 0, width, height, PANEL)
        key = "gloat" if self.is_loss else "concession"
        rival = self._levels[self._speaker] - FIRST_RIVAL
        speaks = self._speaker in self._pair and canvas.has_phrase(key, rival)
        speech = min(height - _FACES - _HEADLINE, _TALLEST_SPEECH) if speaks else 0
        speech = speech if speech >= _SPEECH else 0
        has_faces = height >= _FACES + _HEADLINE
        top = (height - _FACES * has_faces - _HEADLINE - speech) // 2
        if has_faces:
            self._draw_weather(canvas, top)
            for side in range(2):
                self._draw_seat(canvas, self._pair[side], width // 2 + 88 * side - 44, top + _FACES - 25)
            top += _FACES
        pen = canvas.say("standings.shared" if self.is_shared else "standings.winner", self.winner)
        pen.write(4, top + 1, width - 8, PAPER if self.is_loss else SPARK, LARGE | CENTRE)
        if speech:
            top += _HEADLINE
            canvas.box(4, top + 1, width - 8, speech - 2, PAPER)
            canvas.sprite("tail", 0, width // 2 + (-76 if self._speaker == self.winner else 76), top - 2)
            canvas.say_nth(key, rival).wrap(8, top + 1, width - 16, speech - 2, INK, LARGE | CENTRE)

    def weather_area(self, canvas: "Canvas", height: int) -> "tuple[int, int, int, int]":
        return 0, 0, canvas.width, min(height, (height + _FACES) // 2)

    def _draw_weather(self, canvas: "Canvas", top: int) -> None:
        bottom = top + _FACES
        for index in range(_FLAKES if 0 < self.fallen < 256 else 0):
            luck = mix(index, 0)
            y = self.fallen * (bottom + 60) // 256 * (4 + luck % 3) // 4 - (luck >> 4) % 60
            x = (luck >> 12) % canvas.width
            if y < bottom - 7 and self.is_loss:
                canvas.fill(x, y, 1, 7, GREY)
            elif y < bottom - 7:
                canvas.fill(x + (y >> 2 & 1), y, 4, 4, SEATS + index % 6)

    def _draw_seat(self, canvas: "Canvas", seat: int, x: int, y: int) -> None:
        if not canvas.shows(x - 30, y - 38, 64, 64):
            return
        won = self._places[seat] == 1
        rival = self.faces[seat] - RIVAL_FACE
        if rival >= 0 and canvas.has_sprite("rival", rival):
            canvas.sprite("rival", rival, x, y)
        else:
            draw_face(canvas, self.faces[seat], GLAD if won else SAD, x, y + 3, SEATS + seat)
        canvas.sprite("winner" if won else "cloud", 0, x, y - 27)
