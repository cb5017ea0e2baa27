"""What follows from all the games: statistics, days, and the player's level."""
