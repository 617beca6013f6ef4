"""Measures the firmware against its targets, on a board or on the emulated chip."""
