"""A game: what is saved of it, its kind, and its history."""
