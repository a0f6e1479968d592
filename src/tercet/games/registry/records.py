"""What the games of one name, taken together, say about their records."""

from functools import reduce
from operator import or_
from typing import Any

from tercet.games.engine.categories import Categories
from tercet.games.engine.offers.records import Insights, Records
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of

INSIGHTS: dict[str, Insights] = {
    game.name: offered for game in GAMES if (offered := offers_of(game).insights)
}

ANY_INSIGHT: Any = reduce(or_, (offered.insight_type for offered in INSIGHTS.values()))


def categories_of(name: str) -> Categories:
    return next((records.categories for records in _records_of(name)), Categories({}))


def modes_of(name: str) -> dict[str, str]:
    """Each with the category key of its solo records."""
    return {mode: key for records in _records_of(name) for mode, key in records.modes().items()}


def _records_of(name: str) -> list[Records]:
    return [offered for game in GAMES if game.name == name and (offered := offers_of(game).records)]
