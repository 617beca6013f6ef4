"""A game under way: the stage, its modes, and what opens over it."""
