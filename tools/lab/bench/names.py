"""The names that MicroPython keeps for good once each module of the firmware has been loaded."""

from ...compiling import tree
from ...compiling.mpy_format import names_in


def interned() -> list[str]:
    compiled, _ = tree.board_code(lambda path: False)
    names = {name for content in compiled.values() for name in names_in(content)}
    return sorted(name for name in names if "\n" not in name)
