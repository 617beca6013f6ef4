"""Runs the package on MicroPython's unix port, where viper is real machine code."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..files.cache import cache_folder, folder_holding
from . import tree

HOW_TO_GET = "install conda-forge's or your system's `micropython` (1.24 or later) and put it on PATH"
# By the number in the top bits of sys.implementation._mpy.
_ARCHES = {1: "x86", 2: "x64"}


def conda_prefix() -> Path:
    """Return where `make test` installs the port if PATH has none."""
    return cache_folder() / "micropython"


def programs() -> list[str]:
    """Return the unix ports that are installed. Any of them runs bytecode."""
    found = (shutil.which("micropython"), shutil.which("micropython", path=conda_prefix() / "bin"))
    return [program for program in found if program]


@cache
def find() -> "UnixPort | None":
    """Return the first unix port that has viper and loads our .mpy files, if there is one."""
    return next(filter(None, map(identify, programs())), None)


def identify(program: str) -> "UnixPort | None":
    probe = "import sys; print(sys.implementation._mpy)"
    answer = subprocess.run([program, "-c", probe], capture_output=True, text=True).stdout.strip()
    if answer.isdigit() and int(answer) & 0x3FF == 0x306 and int(answer) >> 10 in _ARCHES:
        return UnixPort(program, _ARCHES[int(answer) >> 10])
    return None


class UnixPort:
    def __init__(self, program: str, arch: str) -> None:
        self.program = program
        self.arch = arch

    def library(self, folders: Sequence[str] = tree.DEVICE_FOLDERS) -> Path:
        """Return a folder that holds these parts of `shortfuse`, compiled for this port."""
        return folder_holding("unix", tree.compiled_code(self.arch, folders))

    def start(
        self,
        script: Path,
        *arguments: object,
        heap_bytes: int = 2**21,
        folders: Sequence[str] = tree.DEVICE_FOLDERS,
    ) -> "subprocess.Popen[str]":
        """Start a script, with its output and its errors on one pipe."""
        command = [self.program, "-X", f"heapsize={heap_bytes}", str(script), *map(str, arguments)]
        environment = {**os.environ, "MICROPYPATH": f"{self.library(folders)}:{script.parent}:.frozen"}
        return subprocess.Popen(
            command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
