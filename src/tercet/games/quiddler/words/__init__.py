"""Which words count at a table, and which may be offered."""
