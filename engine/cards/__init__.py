"""The kit for a new card game: piles, the rules that all such games share, and a computer to play them."""
