"""The kit for a new card game: a table that shows any CardGame, and a lesson for any game."""
