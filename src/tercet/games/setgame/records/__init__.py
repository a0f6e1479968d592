"""What is made of a finished game: its record, its review and practice."""
