"""The daily puzzle and drills: find every set on a board, while the cards stay."""
