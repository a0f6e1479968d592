"""A game of Quiddler at a table: its options, moves, rules, state and view."""
