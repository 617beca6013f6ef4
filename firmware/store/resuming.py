"""Plays a save back through the rules, move by move."""

from ...engine.game import NO_MOVE, IllegalMove
from ...engine.history import REACH, History
from ...engine.native import const
from ...engine.setup import EASY
from . import DAMAGED, files
from .journal import ESCAPE, RESULT, game_of
from .reading import Reader, open_save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from . import Store
    from .journal import Journal


def resume(store: "Store", slot: str) -> "tuple[History, Journal] | None":
    if slot not in store.playing:
        return None
    journal = store.journal  # still here if the flash would not take its moves
    try:
        if not journal or journal.slot != slot or journal.overflowed:
            journal = open_save(store.folder, store.folder + "/playing/" + slot + ".save")
        if not journal or journal.slot != slot or journal.setup.game != game_of(slot):
            raise ValueError("damaged")
        history = replay(journal, files.locate(store.folder, journal))
    except (IndexError, ValueError):
        from .boot import give_up

        store.playing.remove(slot)
        store.journal = None
        give_up(store, slot)
        return None
    if journal.damaged:
        store.notify(DAMAGED, journal.setup.game)
    move = history.game.interruption()
    if move != NO_MOVE:
        history.play(move)
        journal.add_move(move)
    return history, journal


def replay(journal: "Journal", path: str) -> History:
    """Return the game after its last legal move. If that is not its last, cut the journal short there."""
    history = History(journal.setup)
    reader = Reader(journal, path)
    seats = journal.setup.seats
    # With no person at the table the history takes no checkpoints, which only the last moves need.
    seats[:] = bytes((EASY,)) * len(seats)
    seated = journal.first_seats
    play = history.play
    try:
        for run in reader.runs():
            early = max(0, reader.count - REACH - history.count)
            for move in run[:early]:
                play(move)
            for move in run[early:]:
                while reader.seatings and reader.seatings[0][0] <= history.count:
                    seated = reader.seatings.pop(0)[1]
                seats[:] = seated
                play(move)
    except IllegalMove:
        reader.malformed = True
    seats[:] = reader.seats
    journal.has_result = bool(reader.result)
    if reader.malformed:
        _cut_short(journal, path, history.count, reader.result)
    return history


def _cut_short(journal: "Journal", path: str, count: int, result: bytes) -> None:
    moves = bytes(move for _, move in zip(range(count), Reader(journal, path).moves()))
    _, length, chain = files.read_head(path, journal.length)
    journal.rebase(length, chain)
    journal.steps.extend(moves.replace(b"\xff", b"\xff\xff"))
    if journal.setup.seats != journal.first_seats:
        journal.add_seats(journal.setup.seats)
    for name in journal.tags:
        journal.add_tag(name)
    if result:
        journal.steps.extend(bytes((ESCAPE, RESULT)) + result)
    journal.damaged = True
    journal.sound = False
