"""`python -m shortfuse.tools.benchmarks`, the released name of the command in lab/baselines."""

from .lab.baselines.command import run

if __name__ == "__main__":
    run()
