"""Explosiv's Expert against other programs. docs/computer-players.md gives the commands and the method."""
