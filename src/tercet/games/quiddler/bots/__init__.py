"""Quiddler's bots, in five levels. Each sees its seat's view and nothing else."""

from functools import cache

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.bots.bot import Casual, QuiddlerBot
from tercet.games.quiddler.bots.expert import Expert


@cache
def bot_of_level(level: int, lexicon: Lexicon) -> QuiddlerBot:
    styles = {
        1: Casual(lexicon, max_grade=10, max_letters=4, slow_turns=3, overlooks=0.35),
        2: Casual(lexicon, max_grade=20, max_letters=5, slow_turns=2, overlooks=0.2),
        3: Casual(lexicon, max_grade=35, slow_turns=1, overlooks=0.08),
        4: Casual(lexicon, max_grade=60),
    }
    if level not in styles:
        return QuiddlerBot(lexicon, Expert(lexicon))
    return QuiddlerBot(lexicon, styles[level], catches_non_words=level / 4)
