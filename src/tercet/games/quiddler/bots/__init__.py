"""Quiddler's bots, from level 1 to 5. Each sees its seat's view and nothing else."""

from functools import cache
from math import floor

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.bots.bot import Blend, QuiddlerBot, Style
from tercet.games.quiddler.bots.casual import Casual
from tercet.games.quiddler.bots.master import Master


@cache
def bot_of_level(level: float, lexicon: Lexicon) -> QuiddlerBot:
    styles: dict[int, Style] = {
        1: Casual(lexicon, max_grade=10, max_letters=4, slow_turns=3, overlooks=0.5),
        2: Casual(lexicon, max_grade=20, max_letters=5, slow_turns=2, overlooks=0.25),
        3: Casual(lexicon, max_grade=35, slow_turns=1, overlooks=0.12),
        4: Casual(lexicon, max_grade=60, long_word_points=3),
        5: Master(lexicon),
    }
    below = floor(level)
    style = styles[below]
    if level > below:
        style = Blend(style, styles[below + 1], share=level - below)
    return QuiddlerBot(lexicon, style, catches_non_words=min(1, level / 4))
