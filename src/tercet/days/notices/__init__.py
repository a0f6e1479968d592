"""Telling a person who is not here, by push or by email."""
