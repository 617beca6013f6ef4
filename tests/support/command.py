"""Runs `shortfuse` as a process of its own, as a person does."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "shortfuse.tools"]


def shortfuse(*arguments, environment=(), **options):
    """Return the finished process. Whatever else happened, it printed no traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env={**os.environ, **dict(environment)},
        capture_output=True,
        text=True,
        errors="replace",
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
