"""Adding, changing and removing a player."""

from ....engine.native import const
from ... import players
from ..widgets.keyboard import Keyboard
from .faces import FaceChoice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...console import Console

_LONGEST_NAME = const(6)
_FIRST_NEW_NUMBER = const(7)  # those below may come from the seats' names of format 1


def add_player(console: "Console", on_added: "Callable[[int], None]") -> None:
    """Ask for a name and a face, then give the new player's number."""

    def add(name: str, face: int) -> None:
        number = console.setting("next-player") or _FIRST_NEW_NUMBER
        console.change_setting("next-player", number + 1)
        _keep(console, players.everyone(console) + [players.Player(number, name, face)])
        on_added(number)

    def ask_for_face(name: str) -> None:
        used = [player.face for player in players.everyone(console)]
        unused = min(face for face in range(players.FACES) if face not in used)
        console.open(FaceChoice(console, unused, lambda face: add(name, face)))

    _ask_for_name(console, players.GUEST, ask_for_face)


def rename(console: "Console", player: players.Player) -> None:
    _ask_for_name(console, player.id, lambda name: _replace(console, player.id, name, player.face))


def change_face(console: "Console", player: players.Player) -> None:
    console.open(
        FaceChoice(console, player.face, lambda face: _replace(console, player.id, player.name, face))
    )


def remove(console: "Console", number: int) -> None:
    """Nothing changes if the flash refuses, and the store says so."""
    others = [player for player in players.everyone(console) if player.id != number]
    if console.store.documents.remove_player(number, {"players": _as_setting(others)}):
        console.store.settings.pop("helpers.%d" % number, None)
        console.store.settings_due = True


def _ask_for_name(console: "Console", number: int, on_named: "Callable[[str], None]") -> None:
    def refusal(letters: str) -> bytes:
        others = [player.name for player in players.everyone(console) if player.id != number]
        if "" in others:
            others += (players.UNNAMED, "You")  # which `shortfuse progress` calls them
        is_taken = letters and letters in [name.upper() for name in others]
        return console.canvas.say("player.name-taken").copy() if is_taken else b""

    def take(letters: str) -> None:
        if letters:
            on_named(letters if len(letters) < 3 else letters[0] + letters[1:].lower())  # two are initials

    letters = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    console.open(Keyboard(console, "spelling.title", letters, _LONGEST_NAME, refusal, take))


def _replace(console: "Console", number: int, name: str, face: int) -> None:
    changed = players.Player(number, name, face)
    _keep(console, [changed if player.id == number else player for player in players.everyone(console)])
    console.screens[-1].resume()


def _keep(console: "Console", everyone: "list[players.Player]") -> None:
    console.change_setting("players", _as_setting(everyone))
    console.store.flush()


def _as_setting(everyone: "list[players.Player]") -> "list[list[object]]":
    return [[player.id, player.name, player.face] for player in everyone]
