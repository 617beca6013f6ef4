"""Explosiv's Expert against other programs. docs/computer-explosiv.md gives the commands and the method."""
