"""Turns the device folders into MicroPython bytecode, for a board or for the unix port."""
