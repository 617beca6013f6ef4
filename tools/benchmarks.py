"""`python -m shortfuse.tools.benchmarks`, the released name of the command in arena/baselines."""

from .arena.baselines.command import run

if __name__ == "__main__":
    run()
