"""Help with real cards: photos, finders and score sheets."""
