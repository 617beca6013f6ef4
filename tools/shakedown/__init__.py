"""Plays the shipped code on MicroPython's unix port: the same names, code.bin, loader and littlefs."""
