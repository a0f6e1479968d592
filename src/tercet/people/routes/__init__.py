"""Who a player is, where they are signed in, and how they are reached."""
