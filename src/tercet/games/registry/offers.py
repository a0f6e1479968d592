"""Which of the optional protocols each game has."""

from functools import reduce
from operator import or_
from typing import Any

from tercet.games.engine.game import AnyGame
from tercet.games.engine.offers.options import (
    Daily,
    DaysOptions,
    HouseWords,
    KeptOptions,
    RematchOptions,
    SchoolOptions,
    SharedDealOptions,
)
from tercet.games.engine.offers.play import (
    Bots,
    Glances,
    LateMoves,
    PrivateDrafts,
    Races,
    Searches,
    SharedView,
    Waits,
)
from tercet.games.engine.offers.records import Categories, Insights, Misses, Records, Retracing
from tercet.games.engine.offers.review import GradedReview, Practice, Review, Splits
from tercet.games.engine.offers.tools import LookUp, Photos, Tools
from tercet.games.registry import GAMES


class Offers:
    """Each attribute is the game itself if it has that protocol, and otherwise None."""

    def __init__(self, game: AnyGame) -> None:
        def offered(protocol: type) -> Any:
            return game if protocol in type(game).__mro__ else None

        self.waits: Waits | None = offered(Waits)
        self.races: Races | None = offered(Races)
        self.late_moves: LateMoves | None = offered(LateMoves)
        self.private_drafts: PrivateDrafts | None = offered(PrivateDrafts)
        self.shared_view: SharedView | None = offered(SharedView)
        self.searches: Searches | None = offered(Searches)
        self.bots: Bots | None = offered(Bots)
        self.daily: Daily | None = offered(Daily)
        self.review: Review | None = offered(Review)
        self.graded_review: GradedReview | None = offered(GradedReview)
        self.splits: Splits | None = offered(Splits)
        self.records: Records | None = offered(Records)
        self.retracing: Retracing | None = offered(Retracing)
        self.insights: Insights | None = offered(Insights)
        self.misses: Misses | None = offered(Misses)
        self.practice: Practice | None = offered(Practice)
        self.tools: Tools | None = offered(Tools)
        self.photos: Photos | None = offered(Photos)
        self.look_up: LookUp | None = offered(LookUp)
        self.glances: Glances | None = offered(Glances)
        self.house_words: HouseWords | None = offered(HouseWords)
        self.days_options: DaysOptions | None = offered(DaysOptions)
        self.kept_options: KeptOptions | None = offered(KeptOptions)
        self.rematch_options: RematchOptions | None = offered(RematchOptions)
        self.school_options: SchoolOptions | None = offered(SchoolOptions)
        self.shared_deal_options: SharedDealOptions | None = offered(SharedDealOptions)


_OFFERS = {type(game): Offers(game) for game in GAMES}


def offers_of(game: AnyGame) -> Offers:
    return _OFFERS[type(game)]


PRACTICE: dict[str, Practice] = {
    game.name: offered for game in GAMES if (offered := offers_of(game).practice)
}

GRADED = {game.name for game in GAMES if offers_of(game).graded_review}

ANY_QUESTION: Any = reduce(or_, (offered.question_type for offered in PRACTICE.values()))
ANY_SOLUTION: Any = reduce(or_, (offered.solution_type for offered in PRACTICE.values()))


INSIGHTS: dict[str, Insights] = {
    game.name: insights for game in GAMES if (insights := offers_of(game).insights)
}

ANY_INSIGHT: Any = reduce(or_, (offered.insight_type for offered in INSIGHTS.values()))


MISSES: dict[str, Misses] = {
    game.name: misses for game in GAMES if (misses := offers_of(game).misses)
}

ANY_MISSES: Any = reduce(or_, (offered.misses_type for offered in MISSES.values()))


def categories_of(name: str) -> Categories:
    return next((records.categories for records in _records_of(name)), Categories({}))


def modes_of(name: str) -> dict[str, str]:
    """Each with the category key of its solo records."""
    return {mode: key for records in _records_of(name) for mode, key in records.modes().items()}


def _records_of(name: str) -> list[Records]:
    return [offered for game in GAMES if game.name == name and (offered := offers_of(game).records)]
