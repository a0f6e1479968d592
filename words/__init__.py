"""Builds the lexicon from the npm packages in this folder. It is not part of the wheel."""
