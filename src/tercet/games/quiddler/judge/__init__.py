"""The one judge of a position: what each draw and play is worth, from a seat's view alone."""
