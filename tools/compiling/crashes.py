"""Puts the real names, files and lines back into the traceback of a crash on a board."""

import json
import re

from ..files.cache import cached_bytes
from . import tree
from .program import ROOT
from .shipped import Shipped

_BUILD = re.compile(r"^Build (\w+)\n", re.MULTILINE)  # as firmware/crash.py writes it
_FRAME = re.compile(r'  File "(?P<file>[^"]+)"(?P<line>, line \d+)?(?:, in (?P<function>\S+))?')
# A quoted name, and whether the words around it make it a class's.
_QUOTED = re.compile(
    r"(?P<before>type object |types?:? (?:for \w+: )?|', )?'(?P<name>\w+)'(?P<after> object)?"
)
_CALLED = re.compile(r"\b\w+(?=\(\))")
_UNKNOWN = "(Another build crashed, whose names this computer lacks: most names above are not the real ones.)"


class _UnknownBuild(Exception):
    pass


def keep_names(shipped: Shipped) -> None:
    """Remember a build's names, so that its crashes can be read after the source has moved on."""
    cached_bytes("names", shipped.build.encode(), lambda: _names_of(shipped))


def readable(log: str) -> str:
    """Return the text of a board's crash.txt, as the source would have given it."""
    log = log.replace("\r\n", "\n")
    stamp = _BUILD.search(log)
    try:
        paths, modules, real_names, function_lines = json.loads(_find_names(stamp[1] if stamp else ""))
    except _UnknownBuild:
        return f"{log.rstrip()}\n{_UNKNOWN}" if _FRAME.search(log) else log.rstrip()
    lines, names = [], {}
    for line in _BUILD.sub("", log).rstrip().split("\n"):
        frame = _FRAME.fullmatch(line)
        if frame and (module := modules.get(frame["file"])):
            names = real_names.get(module, {})
            function = names.get(frame["function"], frame["function"])
            place = frame["line"] or ""
            if module in function_lines:
                starts = " or ".join(map(str, function_lines[module].get(function, ())))
                place = starts and f", below line {starts}"
            line = f'  File "{paths[module]}"{place}' + (f", in {function}" if function else "")
        elif not frame:
            line = _real_message(line, names, real_names[ROOT])
        lines.append(line)
    return "\n".join(lines)


def _real_message(line: str, names: dict[str, str], classes: dict[str, str]) -> str:
    """`names` are those of the module that raised the error."""

    def real(found: re.Match[str]) -> str:
        known = classes if found["before"] or found["after"] else names
        return found[0].replace(f"'{found['name']}'", f"'{known.get(found['name'], found['name'])}'")

    return _CALLED.sub(lambda found: names.get(found[0], found[0]), _QUOTED.sub(real, line))


def _find_names(build: str) -> bytes:
    def from_the_source() -> bytes:
        if not build or (shipped := tree.shipped()).build != build:
            raise _UnknownBuild
        return _names_of(shipped)

    return cached_bytes("names", build.encode(), from_the_source)


def _names_of(shipped: Shipped) -> bytes:
    modules = {shown: name for name, shown in shipped.shown_as.items()}
    real = {
        name: {shipped.short_names[each]: each for each in old} for name, old in shipped.real_names.items()
    }
    return json.dumps((shipped.paths, modules, real, shipped.function_lines)).encode()
