"""Sounds a buzzer's square wave on the computer's speakers."""

from array import array

import pygame

from .quiet import quietly

_RATE = 44_100
_LOUDNESS = 6_000
_CYCLES = 40  # in one loop, so that rounding to whole samples leaves the pitch true


def square_wave(hertz: int) -> bytes:
    length = round(_CYCLES * _RATE / hertz)
    return array(
        "h", (_LOUDNESS * (1 - 2 * (2 * _CYCLES * at // length % 2)) for at in range(length))
    ).tobytes()


class Speaker:
    def __init__(self) -> None:
        self._playing = (0, 0.0)
        self._sounds: dict[int, pygame.mixer.Sound] = {}
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            pass  # a computer without sound plays in silence

    def sound(self, hertz: int, loudness: float = 0.4) -> None:
        """Keep up a tone until told otherwise. 0 is silence."""
        if (hertz, loudness) == self._playing or not pygame.mixer.get_init():
            return
        self._playing = hertz, loudness
        pygame.mixer.stop()
        if hertz:
            if hertz not in self._sounds:
                self._sounds[hertz] = pygame.mixer.Sound(buffer=square_wave(hertz))
            self._sounds[hertz].set_volume(loudness)
            self._sounds[hertz].play(loops=-1)
