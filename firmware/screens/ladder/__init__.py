"""Matches against a game's rivals: the ladder, and the even match."""
