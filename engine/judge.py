"""Weighs an action by what its player could know. A game's `judge` module may offer a `Judge`."""

from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator


class Verdict:
    def __init__(self, best: bytes, loss: int, proven: bool, why: int = 0, value: int = 0) -> None:
        self.best = best  # the moves of the best action found: those played, if none is better
        self.loss = loss  # what was given away, in the game's points: 0 or more
        self.proven = proven  # or else it is an estimate
        self.why = why  # N of the game's phrase `verdict.N`, which is given `value`
        self.value = value
        self.subject = best  # moves whose place on the table `why` speaks of
        #: Where best play leads, if that is known: the mover's points and their strongest rival's after the
        #: action played, and then after the best.
        self.ends: "tuple[int, ...]" = ()


class Judge:
    def __init__(self, scratch: bytearray) -> None:
        """`scratch` is the game's SCRATCH_BYTES of working memory, as lent to its computer."""
        self.scratch = scratch

    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        """Yield None every few milliseconds, then the verdict on the action played from this view."""
        raise NotImplementedError
