"""The daily puzzle, its levels and drills: find every set on a board, while the cards stay."""
