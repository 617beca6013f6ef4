"""The firmware imports its screens afresh at every route. This finds and reads each of ours only once."""

from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DEVICE_CODE = ("shortfuse.engine.", "shortfuse.firmware.", "shortfuse.hw.")


class Loader(SourceFileLoader):
    code = None

    def get_code(self, name):
        self.code = self.code or super().get_code(name)
        return self.code


class Finder:
    def __init__(self):
        self._found = {}

    def find_spec(self, name, path, target=None):
        if name not in self._found:
            spec = PathFinder.find_spec(name, path) if name.startswith(DEVICE_CODE) else None
            if not (spec and spec.origin and Path(spec.origin).is_relative_to(CHECKOUT / name.split(".")[1])):
                return None  # an added game's modules come and go
            self._found[name] = Loader(name, spec.origin), spec.submodule_search_locations, spec.cached
        loader, folders, cached = self._found[name]
        spec = ModuleSpec(name, loader, origin=loader.path)
        spec.submodule_search_locations = folders and list(folders)
        spec.has_location, spec.cached = True, cached
        return spec
