"""Has one seat's actions weighed. It can be dropped at any point, and carries on from there next time."""

from ....engine import games
from ....engine.judge import Verdict
from ....engine.native import const
from ....engine.review import Action, Review

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .study import Study, TurningPoint


def judge(study: "Study", seat: int) -> "Iterator[None]":
    """Yield every few milliseconds, keeping the study's `judged` and `points` up to date."""
    review = Review(study.setup, bytearray(games.facts(study.setup.game).scratch_bytes))
    review.turning_points[seat] = [_as_action(point, seat) for point in study.points[seat]]
    passed = 0
    for action in review.actions(study.moves):
        if action.seat == seat and study.is_own(seat, action.start):
            passed += 1
            if passed > study.judged[seat]:
                yield from review.weigh(action)
                study.judged[seat] = passed
                if action in review.turning_points[seat]:
                    study.points[seat] = [
                        _as_point(study, each, review) for each in review.turning_points[seat]
                    ]
        yield None


def _as_point(study: "Study", action: Action, review: Review) -> "TurningPoint":
    verdict = action.verdict
    point = study.new_point(action.start, action.moves, verdict.best, verdict.loss, verdict.proven)
    point.why = (review.phrases, verdict.why, verdict.value)
    point.subject, point.ends = verdict.subject, verdict.ends
    return point


def _as_action(point: "TurningPoint", seat: int) -> Action:
    action = Action(point.start, seat, point.played)
    action.verdict = Verdict(point.best, point.loss, point.is_proven, point.why[1], point.why[2])
    action.verdict.subject, action.verdict.ends = point.subject, point.ends
    return action
