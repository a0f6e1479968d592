"""Keeping order: reports, bans, the operator, and a school's rules."""
