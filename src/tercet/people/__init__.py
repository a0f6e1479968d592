"""Players, their devices, and the keys and addresses that sign them in."""
