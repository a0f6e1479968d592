"""A game of SET at a table: its options, moves, rules, state and view."""
