"""Looking back over a finished game: its graph, its turning points, and every move."""
