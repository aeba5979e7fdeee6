"""A game in progress: its save, its history, what the player knows, and the library of games."""
