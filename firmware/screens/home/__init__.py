"""Finding the way: the title, the shelf, a game's menu, the rules and the settings."""
