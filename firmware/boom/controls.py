"""The steps of choosing a move, and the cursor."""

from ...engine.boom import actions, rules
from ...engine.boom.sums import DOUBLE, ON_SECOND, TIMER, WILD
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, UP
from .. import sounds
from ..chrome import ACROSS
from ..players import NUMBER_LINE
from ..screen import step_of
from .layout import BUTTON, LAST_STEP, NONE, SLOTS, TARGETS, TRAY
from .scene import PLAIN, REFUSAL, UNCHECKED, WRONG_SUM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import BoomTable

# The steps.
WATCHING = const(0)
TURNING = const(1)  # two cards up, one after the other
STAKING = const(2)  # cards for a timer
PICKING = const(3)  # any two of the cards that are up, in a timer or a puzzle
SUMMING = const(4)  # making a pair equal

# The button's jobs, as numbered in words.txt and art.txt.
NO_JOB = const(-1)
PASS = const(0)
CHECK = const(1)
STOP = const(2)
START = const(3)
_JOB_KEYS = const(("key.miss", "key.check", "key.stop", "key.start"))


def _towards(card: int, first: int, second: int) -> int:
    """Return the step that moves one number towards the other. It tells nothing of whether they meet."""
    raises = card < 3 or card == DOUBLE
    return card | ON_SECOND if card < WILD and raises == (second < first) else card


class Controls:
    def __init__(self, table: "BoomTable") -> None:
        self._table = table
        self._scene = table.scene
        self._view = table.view
        self._place = 0  # where the cursor last was in the matchbox
        self.step = WATCHING
        self.cursor = NONE
        self.reach = 0  # a bit for each target that the cursor can go to
        self.job = NO_JOB

    def watch(self, confirm_key: str) -> None:
        """Take the cursor away."""
        self.step, self.job, self.reach = WATCHING, NO_JOB, 0
        self._table.picture.point(NONE)
        self._table.picture.paint_button()
        self._table.show_keys(0, confirm_key, "key.menu", False)

    def offer(self, target: int = NONE) -> None:
        """Work out the step from the scene. Go to `target`, or else to the likeliest."""
        table, scene, view = self._table, self._scene, self._view
        if view[rules.UP] == 2 and not view[rules.SECONDS] and not scene.has_pair():
            scene.pair = [place for place in range(TRAY) if 0 < view[rules.BOX + place] < rules.FACE_DOWN]
        table.picture.show_hand()
        slots = [TRAY + slot for slot in range(SLOTS) if scene.counts[slot]]
        likeliest = BUTTON
        if scene.has_pair():
            self.step = SUMMING
            self.job = CHECK if scene.steps else NO_JOB if view[rules.SECONDS] else PASS
            targets = slots + [LAST_STEP] * self._can_change_side()
            usable = [slot for slot in slots if scene.kinds[slot - TRAY] != TIMER]
            if usable and not scene.steps:
                likeliest = usable[(len(usable) - 1) // 2]  # the rest are a press away
        elif scene.steps:
            self.step, self.job = STAKING, START
            targets = slots
        else:
            self.step = PICKING if view[rules.SECONDS] else TURNING
            # A time attack is stopped from its menu, as a slip would cost too much.
            self.job = STOP if table.timed and table.players > 1 else NO_JOB
            targets = self._places()
            likeliest = min(targets, key=lambda place: (place - self._place) % TRAY)
            if self.step == TURNING:
                targets += slots
        self.reach = sum(1 << each for each in targets) | (self.job != NO_JOB) << BUTTON
        self._prompt()
        table.picture.paint()
        self.go(self._next((likeliest if target == NONE else target) - 1, 1))

    def press(self, intent: int) -> None:
        if intent == BACK:
            self._take_back()
        elif intent != CONFIRM:
            self._table.console.sound(sounds.TICK)
            self.go(self.neighbour(self.cursor, intent))
        elif self.cursor < TRAY:
            self._choose_place(self.cursor)
        elif self.cursor < BUTTON:
            self._choose_card(self._scene.kinds[self.cursor - TRAY])
        elif self.cursor == LAST_STEP:
            self._scene.steps[-1] ^= ON_SECOND
            self._changed(sounds.CARD)
        elif self.job == CHECK:
            self._check()
        elif self.job == START:
            self._play(actions.start_timer(self._scene.steps))
        else:
            self._play(rules.TIME if self.job == STOP else rules.MISS)

    def go(self, target: int) -> None:
        table = self._table
        table.picture.point(target)
        if target < TRAY:
            self._place = target
        back = "key.back" if self._can_take_back() else "key.menu"
        table.show_keys(ACROSS, self._confirm_key(), back, not table.timed)

    def neighbour(self, target: int, intent: int) -> int:
        """Return where a direction leads: with a pad the nearest target that way, else the next one."""
        table, sign = self._table, step_of(intent)
        found = NONE
        if table.console.buttons.has_pad:
            found = table.layout.nearest(target, self.reach, int(intent >= UP), sign)
        return self._next(target, sign) if found == NONE else found

    def card_at_cursor(self) -> int:
        """Return the ignite card under the cursor, or NONE."""
        if self.cursor == LAST_STEP:
            return self._scene.steps[-1] & 15
        return self._scene.kinds[self.cursor - TRAY] if TRAY <= self.cursor < BUTTON else NONE

    def _places(self) -> "list[int]":
        """Return the places within reach. Four buttons step past a card that has no more use."""
        box = self._view[rules.BOX : rules.BOX + TRAY]
        skips = self.step == TURNING and not self._table.console.buttons.has_pad
        return [place for place in range(TRAY) if box[place] >= (rules.FACE_DOWN if skips else 1)]

    def _next(self, target: int, sign: int) -> int:
        target = (target + sign) % TARGETS
        while not self.reach >> target & 1:
            target = (target + sign) % TARGETS
        return target

    def _confirm_key(self) -> str:
        cursor, step = self.cursor, self.step
        if cursor >= BUTTON:
            return _JOB_KEYS[self.job] if cursor == BUTTON else "key.other-side"
        if cursor >= TRAY:
            if self._only_explains(self._scene.kinds[cursor - TRAY]):
                return "key.explain"
            return "key.add" if step == STAKING else "key.use"
        if self._view[rules.BOX + cursor] == rules.FACE_DOWN:
            return "key.turn-up"
        if step == TURNING:
            return ""
        if cursor == self._scene.pair[0]:
            return "key.let-go"
        return "key.choose" if self._twin(cursor) == NONE else "key.match"

    def _prompt(self) -> None:
        """Say what this step is for. The note does not follow the cursor, which keeps that quick."""
        table, scene, view = self._table, self._scene, self._view
        seconds = 0
        if self.step == TURNING:
            note = (
                "ask.second"
                if view[rules.UP]
                else "ask.first-of-12"
                if view[rules.IN_BOX] > 9
                else "ask.first"
            )
        elif self.step == STAKING:
            note, seconds = "ask.stake", table.stretched(actions.timer_seconds(scene.steps))
        elif self.step == PICKING:
            note = "ask.partner" if scene.pair[0] != NONE else "ask.race" if table.timed else "ask.puzzle"
        elif scene.steps:
            note = "ask.check" if self._can_change_side() else "ask.wild"
        else:
            note = "ask.equal" if self.job == NO_JOB else "ask.sum" if self._has_ignite_card() else "ask.miss"
        scene.tone = PLAIN
        if not table.has_task:
            table.tell(note, 0, table.seat, seconds)

    def _has_ignite_card(self) -> bool:
        """Tell whether the hand holds anything that can go in a sum."""
        return any(self._view[rules.HAND : rules.HAND + TIMER])

    def _only_explains(self, card: int) -> bool:
        return self.step == TURNING and (card != TIMER or self._view[rules.UP] > 0)

    def _can_change_side(self) -> bool:
        steps = self._scene.steps
        return len(steps) > 0 and steps[-1] != WILD

    def _can_take_back(self) -> bool:
        return len(self._scene.steps) > 0 or (self._view[rules.SECONDS] > 0 and self._scene.pair[0] != NONE)

    def _twin(self, place: int) -> int:
        """Return a card that is taken with this one at once: against the clock, an equal one that is up."""
        view = self._view
        if self._table.timed and self._scene.pair[0] == NONE:
            for other in range(TRAY):
                if other != place and view[rules.BOX + other] == view[rules.BOX + place]:
                    return other
        return NONE

    def _changed(self, sound: bytes) -> None:
        self._table.console.sound(sound)
        self._scene.verdict = UNCHECKED
        self.offer()

    def _take_back(self) -> None:
        scene = self._scene
        if not self._can_take_back():
            self._table.match.pause()
            return
        if scene.steps:
            scene.steps = scene.steps[:-1]
        else:
            scene.clear_sum()
        self._changed(sounds.CANCEL)

    def _choose_place(self, place: int) -> None:
        view, scene = self._view, self._scene
        first = scene.pair[0]
        if view[rules.BOX + place] == rules.FACE_DOWN:
            self._play(rules.FLIP + place)
        elif self.step == TURNING:
            self._refuse(rules.ALREADY_UP)
        elif first == place:
            self._take_back()
        elif (
            first != NONE
            and view[rules.BOX + first] != view[rules.BOX + place]
            and not self._has_ignite_card()
        ):
            self._refuse(rules.NOT_HELD)
        else:
            scene.pair = [place, self._twin(place)] if first == NONE else [first, place]
            if scene.has_pair() and view[rules.BOX + scene.pair[0]] == view[rules.BOX + scene.pair[1]]:
                self._check()
            else:
                self._changed(sounds.ACCEPT)

    def _choose_card(self, card: int) -> None:
        table, scene = self._table, self._scene
        if self._only_explains(card):
            table.console.tell("explain", table.explanation())
            return
        reason = rules.NO_TIMER if card < WILD else 0
        steps = scene.steps + bytes((card,))
        if self.step == SUMMING:
            first, second = scene.pair
            steps[-1] = _towards(card, self._view[rules.BOX + first], self._view[rules.BOX + second])
            reason = actions.match_refusal(self._view, first, second, steps, len(steps))
            if reason == rules.UNEQUAL or reason == actions.HALF_OF_ODD:
                reason = 0  # whether it adds up is not said until the player asks
        if reason:
            self._refuse(reason)
        else:
            scene.steps = steps
            self._changed(sounds.CARD)

    def _check(self) -> None:
        table, view, steps = self._table, self._view, self._scene.steps
        first, second = self._scene.pair
        reason = actions.match_refusal(view, first, second, steps, len(steps))
        if reason:
            self._scene.verdict = WRONG_SUM
            one = actions.result(view[rules.BOX + first], 0, steps, len(steps))
            self._refuse(reason, one, actions.result(view[rules.BOX + second], 1, steps, len(steps)))
        else:
            moves = bytearray(6)
            table.match.play(moves[: actions.match_moves(first, second, steps, len(steps), moves)])

    def _play(self, move: int) -> None:
        self._table.match.play(bytes((move,)))

    def _refuse(self, reason: int, a: int = 0, b: int = 0) -> None:
        table = self._table
        table.console.sound(sounds.REFUSE)
        self._scene.tone = REFUSAL
        if reason == rules.UNEQUAL and table.helpers() & NUMBER_LINE:
            table.tell("")
            table.picture.paint((a, b))
        else:
            table.tell("refusal", reason, a, b)
            table.picture.paint()
