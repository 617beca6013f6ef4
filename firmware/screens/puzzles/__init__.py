"""Choosing and solving the puzzles of any game that has some."""
