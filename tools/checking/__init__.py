"""The tests that `shortfuse check` gives a game. Each yields the faults that it finds."""
