"""Faces: a player's head or a game's rival, and a mood drawn over it."""

from ....engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...surface import Surface

CALM = const(0)
GLAD = const(1)
SAD = const(2)
WORRIED = const(3)
CROSS = const(4)
DAZED = const(5)

PORTRAIT = const(0)  # 38x40; a rival's is as at a seat
SEAT = const(1)  # 30x34
SMALL = const(2)  # 22x20

RIVAL_FACE = const(16)  # and on, for each of the game's rivals
_ROBOT = const(13)
# The sprites, by size. The build makes a game's from its `face`, `mood` and `calm`, or else from its `rival`.
_HEADS = const(("head", "seat-head", "mini-head"))
_HEAD_MOODS = const(("head-mood", "seat-mood", "mini-mood"))
_FACES = const(("face", "face", "small-face"))
_MOODS = const(("mood", "mood", "small-mood"))
_CALM_FACES = const(("calm", "calm", "small-calm"))


def draw_face(
    onto: "Surface", face: int, mood: int, x: int, y: int, tint: int = 0, size: int = PORTRAIT
) -> None:
    rival = face - RIVAL_FACE
    if rival < 0 or not onto.has_sprite(_FACES[size], rival):
        onto.sprite(_HEADS[size], face if rival < 0 else _ROBOT, x, y, tint)
        onto.sprite(_HEAD_MOODS[size], mood, x, y)
    elif mood == CALM and onto.has_sprite(_CALM_FACES[size], rival):
        onto.sprite(_CALM_FACES[size], rival, x, y, tint)
    else:
        onto.sprite(_FACES[size], rival, x, y, tint)
        if onto.has_sprite(_MOODS[size], mood):
            onto.sprite(_MOODS[size], mood, x, y)
        elif mood > SAD and onto.has_sprite(_MOODS[size], SAD):
            onto.sprite(_MOODS[size], SAD, x, y)
