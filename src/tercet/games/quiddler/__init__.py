"""Quiddler: eight rounds of spelling words from a growing hand."""
