"""Referees a linked game. Nothing is played until every guest has the last turn, so all stay at one move."""

from ...engine.game import NOBODY
from ...engine.native import const
from ...engine.setup import Setup
from . import Link, papers
from .porter import Porter, Visitor
from .relay import Relay
from .wire import POLL_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console
    from ..referee import Referee

_OWN_SEAT = const(0)
_SHOWN_MS = const(60)
_WAIT_FOR_WATCHERS_MS = const(200)


class Hosting(Link):
    def __init__(self, console: "Console", referee: "Referee") -> None:
        """The tag `link` holds the table's number and then each guest's token."""
        super().__init__(console)
        self.referee = referee
        table, *tokens = [bytes.fromhex(each) for each in referee.tags["link"]]
        self.porter = porter = Porter(console.system, referee.setup.game, table, referee.tags["people"])
        porter.visitors = [Visitor(token, seat) for seat, token in enumerate(tokens, 1)]
        self._moves = referee.hold_moves()
        referee.history.forgo_undo()
        if not console.system.is_roomy and not any(referee.setup.seats):
            referee.computer.scratch = bytearray()  # as none will stand in
        self._excused = 0  # a bit for each guest that the game goes on without
        # The moves and the events before the last action, and its pace.
        self._latest = referee.history.count, referee.game.events.end, 0
        self._since_action_ms, self._actor = 0, _OWN_SEAT
        setup = referee.setup
        blind = Setup(setup.game, setup.seats, setup.options, 0)
        self.relay = Relay(blind, referee.tags, _OWN_SEAT, self._turn_for(_OWN_SEAT), self._play_next)

    def work(self, elapsed: int) -> int:
        porter, referee = self.porter, self.referee
        # A guest's action can wait until it is on show: after a power cut, a guest that is still there
        # would send it again.
        if self._actor == _OWN_SEAT or self._since_action_ms >= _SHOWN_MS or referee.game.to_move() == NOBODY:
            referee.keep_moves()
        porter.work(elapsed)
        self._since_action_ms = min(self._since_action_ms + elapsed, _WAIT_FOR_WATCHERS_MS)
        if porter.has_news:
            porter.has_news = False
            self.publish()
        missing = 0
        for visitor in porter.visitors:
            has_kept_game = referee.game.to_move() == NOBODY and visitor.lacks() < 0  # and may have left
            if visitor.seat == NOBODY or has_kept_game:
                continue
            if not visitor.is_here():
                missing |= 1 << visitor.seat
            elif self._excused >> visitor.seat & 1 and not referee.game.midway():
                self._excused ^= 1 << visitor.seat
                referee.stop_thinking()
                referee.controllers[visitor.seat] = None
        self.relay.missing = porter.missing = missing & ~self._excused
        return self._play_next()

    def is_quiet(self) -> bool:
        return self.porter.wire.is_quiet()

    def go_on_without_missing(self) -> None:
        """Have the computer play for them, until they are back."""
        self._excused |= self.porter.missing
        for seat in range(self.referee.game.players):
            if self._excused >> seat & 1:
                self.referee.controllers[seat] = self.referee.computer

    def _is_in_step(self) -> bool:
        is_late = self._since_action_ms == _WAIT_FOR_WATCHERS_MS
        for visitor in self.porter.visitors:
            is_awaited = visitor.is_here() and (visitor.seat != NOBODY or not is_late)
            if is_awaited and visitor.lacks() >= 0:
                return False
        return not self.porter.missing

    def _play_next(self) -> int:
        """Make the next action if it is there. Return how long the loop may rest."""
        referee, relay = self.referee, self.relay
        seat = referee.game.to_move()
        if relay.is_complete or not self._is_in_step():
            return POLL_MS
        if seat == NOBODY:
            relay.is_complete = True
            referee.tag("link", 0)
        elif referee.is_person(seat):
            count, moves = relay.action if seat == _OWN_SEAT else self.porter.action_of(seat)
            if count != referee.history.count or not self._is_legal(seat, moves):
                return POLL_MS
            self._play(moves, 0)
        elif relay.waiting and len(self.console.screens) == 1:
            return POLL_MS  # the computers keep to the pace of the host's table, while that is on show
        elif chosen := referee.think():
            self._play(chosen, referee.pace_ms(papers.USUAL_PACE))
        return 0

    def _is_legal(self, seat: int, moves: bytes) -> bool:
        """Try an action on a copy, unless it is a single move."""
        game = self.referee.game
        game = game.copy() if len(moves) > 1 else game
        for at, move in enumerate(moves, 1):
            if game.to_move() != seat or game.refusal(move):
                return False
            if at < len(moves):
                game.play(move)
        return bool(moves)

    def _play(self, moves: bytes, pace_ms: int) -> None:
        referee = self.referee
        referee.keep_moves()
        self._latest = referee.history.count, referee.game.events.end, pace_ms
        self._since_action_ms, self._actor = 0, referee.game.to_move()
        referee.play(moves)
        self.publish()
        self.relay.receive(self._turn_for(_OWN_SEAT))

    def publish(self) -> None:
        referee, record = self.referee, b""
        if referee.game.to_move() == NOBODY:
            record = papers.write_record(referee.setup.seed, self._moves)
        for visitor in self.porter.visitors:
            visitor.give(papers.write_roster(referee.setup, self.porter.people, visitor.seat, True))
            visitor.give(self._turn_for(visitor.seat))
            if record and visitor.seat != NOBODY:
                visitor.give(record)
        self.porter.deliver()

    def _turn_for(self, seat: int) -> bytes:
        before, first_event, pace_ms = self._latest
        referee = self.referee
        return papers.write_turn(referee.game, seat, before, referee.history.count, first_event, pace_ms)
