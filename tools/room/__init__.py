"""A room at home: a relay between consoles, which also serves them the page."""
