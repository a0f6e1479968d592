"""Word lists, familiarity and definitions."""
