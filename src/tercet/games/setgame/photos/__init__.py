"""Reading a photo of real cards. Only the worker and the command import its modules.

It finds the symbols first and the cards from them, so a card needs no visible edge: it may lie on a
pale table, or touch or overlap another.
"""
