"""The games, as pure functions: no clock, socket or database."""
