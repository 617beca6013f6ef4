"""One puzzle on its game's table. It takes no slot, so no game in progress is touched."""

from ....engine.native import const
from ....engine.puzzle import REACHED, UNDECIDED
from ....engine.setup import PERSON
from ... import routes, sounds
from ...chrome import mark_footer
from ...controllers import Computer
from ...referee import unsaved_game
from ...screen import IDLE
from ...style import GREY, INK, PAPER, RIGHT, SPARK
from ..play.mode import Mode
from ..play.stage import Stage
from ..widgets.names import seat_current

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from ....engine.history import History
    from ....engine.puzzle import Puzzle
    from ...canvas import Canvas
    from ...console import Console
    from ...referee import Referee
    from ...screen import Area
    from ..play.mode import Offer
    from ..widgets.card import Card
    from .remark import Answer

# Who is playing the solver's seat, and why.
TRYING = const(0)
REFUTING = const(1)
SHOWING_SOLUTION = const(2)

_SHOWN_PACE_MS = const(900)
_CAPTION_MS = const(4000)  # while nothing is pressed, the footer and the caption take turns


class BestPlay(Computer):
    """Plays by the puzzle's own solver, in the computer's working memory."""

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__(puzzle.setup.game)
        self._puzzle = puzzle

    def choose(self, history: "History") -> "Iterator[bytes | None]":
        return self._puzzle.best_action(history.game, self.lend_scratch())


class Attempt(Mode):
    referee: "Referee"
    leave_key = "puzzle.leave"
    gives_hints = True
    clock_expires = False

    def __init__(self, console: "Console", puzzle: "Puzzle", index: int, is_visit: bool = False) -> None:
        self.console = console
        self.index = index
        self.puzzle = puzzle
        self.seat = list(puzzle.setup.seats).index(PERSON)
        self.stops_at = puzzle.stops_at
        self.is_helped = False
        self._is_visit = is_visit
        self._is_reached = self._has_star = False
        self._best_play = BestPlay(puzzle)
        self._idle_ms = 0
        self._errand: "Iterator[None] | None" = None  # work that comes before any move
        Stage(console, self._deal(puzzle.lead_up), self)

    def allows(self, moves: "bytes | bytearray") -> bool:
        if not self._errand:  # or else the try before this one has yet to be found sound
            self._sound_moves = bytes(self.referee.moves())
        self._errand = self._check()
        self._is_unchecked = True
        return True

    def follow(self) -> None:
        self._note_idle(0)

    def dress(self) -> None:
        table = self.stage.table
        if table.active:
            table.tell("goal", 0, self.puzzle.target)
            table.has_task = True

    def interrupt(self) -> None:
        if self._errand:  # a check starts again, and a hint is dropped
            self._errand = self._check() if self._is_unchecked else None

    def takes(self, intent: int) -> bool:
        self._note_idle(0)
        return False

    def work(self, elapsed: int) -> "int | None":
        if self._errand:
            for _ in self._errand:
                return 0
            self._errand = None
            return 0
        if self.stage.is_choosing():  # the goal cannot change meanwhile, and to ask it may allocate
            self._note_idle((self._idle_ms + elapsed) % (2 * _CAPTION_MS))
            return IDLE
        return None

    def draw(self, canvas: "Canvas") -> None:
        y = canvas.height - canvas.footer
        if self._idle_ms >= _CAPTION_MS and canvas.shows(0, y, canvas.width, canvas.footer):
            canvas.fill(0, y, canvas.width, canvas.footer, INK)
            room = canvas.say("puzzle.target", self.puzzle.target).width()
            end = canvas.width - 3 - room
            canvas.pen.write(end, y + 1, room, SPARK, RIGHT)
            x = canvas.say_number(self.index + 1).write(3, y + 1, canvas.px(28), GREY) + 6
            canvas.say_nth("theme", self.puzzle.theme).write(x, y + 1, end - x, PAPER)

    def finish(self) -> None:
        console, canvas = self.console, self.console.canvas
        if self.referee.outcome() != REACHED:
            console.sound(sounds.DEFEAT)
            self._tell_of_miss()
        elif self.phase == SHOWING_SOLUTION:
            card = self._tell(canvas.say("puzzle.shown").copy(), self._result_areas())
            card.offer("puzzle.own-try", "menu.puzzles", self._start_over, self.leave)
        else:
            self._leave_with_progress(celebrates=True)

    def leave(self) -> None:
        self._note_if_reached()
        if self._is_reached:
            self._leave_with_progress(celebrates=False)
        else:
            routes.to_puzzle(self.console, self.console.game)

    def hint(self) -> None:
        self._errand = self._errand or self._give_hint()

    def actions(self) -> "list[Offer]":
        can_help = self.phase == TRYING and self.stage.is_choosing() and not self._errand
        helps: "list[Offer]" = [("pause.hint", self.hint), ("puzzle.solution", self._show_solution)]
        return helps * can_help + [("puzzle.goal", self._brief), ("puzzle.start-over", self._start_over)]

    def _note_if_reached(self) -> None:
        if self.referee.outcome() == REACHED:
            self._is_reached = True
            self._has_star |= not self.is_helped

    def _leave_with_progress(self, celebrates: bool) -> None:
        self._note_if_reached()
        from .solved import to_solved

        to_solved(
            self.console, self.index, self._has_star, self._is_visit, self.is_helped if celebrates else None
        )

    def _deal(self, moves: bytes) -> "Referee":
        self.phase = TRYING
        self._sound_moves = moves  # up to the latest position from which the goal could be reached
        self._errand = None
        self._is_unchecked = False  # the latest try may yet turn out to have thrown the goal away
        self._best_play.pace_ms = 0
        setup = self.puzzle.setup
        self.referee = referee = unsaved_game(setup, moves, self.puzzle, self._best_play)
        referee.tag("open")
        referee.tag("players", seat_current(self.console, setup.seats))
        return referee

    def _go_back_to(self, moves: bytes) -> None:
        self.stage.finish_animation()
        self.stage.interrupt()
        self.stage.lay_table(self._deal(moves))

    def _brief(self) -> None:
        from .briefing import Briefing

        self.console.open(Briefing(self.console, self.puzzle, self.index))

    def _try_again(self) -> None:
        self._go_back_to(self._sound_moves)

    def _start_over(self) -> None:
        self._note_if_reached()
        self._go_back_to(self.puzzle.lead_up)

    def _ask_for_help(self) -> None:
        self._try_again()
        self.stage.pause()

    def _check(self) -> "Iterator[None]":
        """Find out whether the solver's action has thrown the goal away. If so, offer to show how."""
        for is_within_reach in self.puzzle.is_within_reach(self.referee.game, self._best_play.lend_scratch()):
            if is_within_reach is not None:
                break
            yield None
        self._is_unchecked = False
        self.referee.stop_thinking()
        if not is_within_reach and self.referee.outcome() == UNDECIDED:
            self.console.sound(sounds.REFUSE)
            self._hand_over(REFUTING)
            self._remark(
                "puzzle.spoilt", ("puzzle.watch", self.stage.look), ("puzzle.again", self._try_again)
            )

    def _give_hint(self) -> "Iterator[None]":
        for moves in self._best_play.choose(self.referee.history):
            if moves:
                break
            yield None
        assert moves
        self.referee.stop_thinking()
        self.is_helped = True
        self.stage.table.advise(moves)
        text = self.stage.table.say_action(self.console.canvas, moves).copy()
        self._tell(text, self.stage.table.advice_areas(moves) or self._result_areas())

    def _show_solution(self) -> None:
        self.is_helped = True
        self._hand_over(SHOWING_SOLUTION)

    def _hand_over(self, phase: int) -> None:
        """Have the solver's seat played too, as well as it can be."""
        self.phase = phase
        self.stage.host.is_hurried = False
        self.stage.host.since_move = 0
        self.referee.controllers[self.seat] = self._best_play
        self._best_play.pace_ms = self.console.paced(_SHOWN_PACE_MS)
        self.stage.look()

    def _note_idle(self, idle_ms: int) -> None:
        if (idle_ms >= _CAPTION_MS) != (self._idle_ms >= _CAPTION_MS):
            mark_footer(self.console.canvas)
        self._idle_ms = idle_ms

    def _tell_of_miss(self) -> None:
        canvas = self.console.canvas
        scores = [self.referee.game.score(seat) for seat in range(self.referee.game.players)]
        own = scores.pop(self.seat)
        if scores:
            lead = own - max(scores)
            text = canvas.say_nth("puzzle.short", 1 + (lead > 0) - (lead < 0), abs(lead)).copy()
            text += (
                b" "
                + canvas.say("puzzle.wanted").copy()
                + b" "
                + canvas.say("goal", self.puzzle.target).copy()
            )
            card = self._tell(text, self._result_areas())
            card.offer("puzzle.again", "puzzle.stuck", self._try_again, self._ask_for_help)
        else:
            again, stuck = ("puzzle.again", self._try_again), ("puzzle.stuck", self._ask_for_help)
            self._remark("puzzle.dead-end", again, stuck)

    def _result_areas(self) -> "Sequence[Area]":
        """Tables have the scores at the top."""
        return [(0, 0, self.console.canvas.width, self.console.canvas.height // 2)]

    def _tell(self, text: bytes, avoid: "Sequence[Area]") -> "Card":
        from ..widgets.card import Card

        card = Card(self.console, text, avoid)
        self.console.open(card)
        return card

    def _remark(self, key: str, confirm: "Answer", back: "Answer") -> None:
        from .remark import Remark

        self.console.open(Remark(self.stage, key, confirm, back))
