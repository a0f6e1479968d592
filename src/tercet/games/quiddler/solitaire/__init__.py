"""Quiddler for one: spell eight columns of cards away."""
