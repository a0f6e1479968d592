"""Which games of Quiddler are compared with each other."""

from tercet.games.engine.categories import Categories, category_key
from tercet.games.quiddler.options import QuiddlerOptions

CATEGORIES = Categories(
    {
        "1-round": "1 round",
        **{f"{rounds}-rounds": f"{rounds} rounds" for rounds in range(2, 9)},
        **{f"{seats}-seats": f"{seats} players" for seats in range(2, 9)},
        **{f"bonuses-{which}": f"bonuses: {which}" for which in ("longest", "most", "none")},
        "everyday": "everyday words",
        "host-list": "the host’s word list",
        "floor": "no round below zero",
        "challenges": "challenges",
        "solitaire": "Solitaire",
        "random-deal": "random deal",
        "daily": "Daily",
    }
)
_DICTIONARIES = {"everyday": "everyday", "host": "host-list"}


def category(options: QuiddlerOptions, seats: int) -> str:
    """The key for the rules that bear on a score."""
    words = _DICTIONARIES.get(options.dictionary, False)
    if options.daily:
        return "daily"
    if options.solitaire:
        return category_key("solitaire", not options.winnable and "random-deal", words)
    return category_key(
        "1-round" if options.rounds == 1 else f"{options.rounds}-rounds",
        f"{seats}-seats",
        words,
        options.bonuses != "both" and f"bonuses-{options.bonuses}",
        options.floor_at_zero and "floor",
        options.challenges and "challenges",
    )
