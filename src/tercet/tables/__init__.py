"""A live table for any game: seats, presence, clocks and bots' turns."""
