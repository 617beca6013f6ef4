"""The screens, grouped by what a player is doing."""
