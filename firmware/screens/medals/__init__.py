"""Finding medals, showing a new one, and the shelf. None of it is loaded while a game is under way."""
