"""Which games of SET are compared with each other."""

from tercet.games.engine.categories import Categories, category_key
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.options import MOST_SEATS, SetOptions

CATEGORIES = Categories(
    {
        **{str(name): mode.title for name, mode in MODES.items()},
        **{f"{seats}-seats": f"{seats} players" for seats in range(2, MOST_SEATS + 1)},
        "1-seat": "alone",
        "solitaire": "solitaire",
        "long-game": "longer game",
        "call": "calling",
        "mistake-point": "mistakes cost a point",
        "auto-deal": "extra cards by themselves",
        "no-auto-deal": "extra cards on request",
        "daily": "Daily",
        "drill": "Drill",
        "six-sets": "Six sets",
    }
)


def category(options: SetOptions, seats: int) -> str:
    """The key for the rules that bear on a time or a score."""
    if options.is_puzzle:
        return "daily" if options.daily else "drill" if options.drill else "six-sets"
    return category_key(
        options.mode,
        "solitaire" if options.solitaire else "1-seat" if seats == 1 else f"{seats}-seats",
        options.long_game and seats > 1 and "long-game",
        options.call and "call",
        options.mistake == "point" and seats > 1 and "mistake-point",
        options.solitaire and options.auto_deal and "auto-deal",
        not options.solitaire and not options.auto_deal and "no-auto-deal",
    )
