"""Quiddler's bots. Each sees its seat's view and nothing else."""

from tercet.games.quiddler.bots.bot import QuiddlerBot
from tercet.games.quiddler.bots.levels import bot_of_level

__all__ = ["QuiddlerBot", "bot_of_level"]
