"""How often a board has no set, from whole games played in NumPy batches."""
