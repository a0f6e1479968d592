"""The home page, challenges, and news of a player's tables."""
