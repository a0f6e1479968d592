"""Tercet: a card table that anyone can host.

The commands and the HTTP interface are public. The modules in this package are not.
"""
