"""CPython's versions of the names in `native`, and their types. Never sent to a board."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, TypeVar

    _T = TypeVar("_T")

    def const(value: _T) -> _T: ...

    class micropython:
        @staticmethod
        def viper(function: Callable[..., _T]) -> Callable[..., _T]: ...

    class ptr8:
        def __init__(self, buffer: object) -> None: ...
        def __getitem__(self, index: int) -> int: ...
        def __setitem__(self, index: int, value: int) -> None: ...

    class ptr16(ptr8): ...

    class ptr32(ptr8): ...

else:

    def const(value: object) -> object:
        return value

    class micropython:
        viper = staticmethod(const)

    def ptr8(buffer: "bytearray | bytes | str") -> "bytearray | bytes":
        """On MicroPython, a zero follows every str."""
        return buffer.encode() + b"\0" if isinstance(buffer, str) else buffer

    def ptr16(buffer: bytearray) -> memoryview:
        return memoryview(buffer).cast("B").cast("H")

    def ptr32(buffer: bytearray) -> memoryview:
        return memoryview(buffer).cast("B").cast("I")


def heap_lock() -> None:
    """CPython cannot be kept from allocating."""


def heap_unlock() -> int:
    return 0
