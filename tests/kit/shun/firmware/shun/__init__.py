"""Shun on the screen."""
