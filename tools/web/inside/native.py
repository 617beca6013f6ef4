"""Takes the place of engine/native.py, for the viper functions that stay Python."""

from uctypes import ARRAY, UINT8, UINT16, UINT32, addressof, struct

_ANY_LENGTH = 0xFFFFF  # a viper pointer has none
_BYTES = {"cells": (ARRAY, UINT8 | _ANY_LENGTH)}
_HALVES = {"cells": (ARRAY, UINT16 | _ANY_LENGTH)}
_WORDS = {"cells": (ARRAY, UINT32 | _ANY_LENGTH)}

const = micropython = None  # the compiler knows the one, and the build removes each use of the other


def ptr8(buffer: object) -> object:
    return struct(addressof(buffer), _BYTES).cells


def ptr16(buffer: object) -> object:
    return struct(addressof(buffer), _HALVES).cells


def ptr32(buffer: object) -> object:
    return struct(addressof(buffer), _WORDS).cells


def heap_lock() -> None:
    """Do nothing: without viper, drawing has to allocate."""


def heap_unlock() -> int:
    return 0
