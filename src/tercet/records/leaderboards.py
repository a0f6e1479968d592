"""The highest ratings and the best solo games."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pydantic import Field
from sqlalchemy import Connection, Integer, bindparam, func, select

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Json, Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.games.registry.offers import categories_of, modes_of
from tercet.records.places import Places, Ranking
from tercet.records.results import IS_LISTED, WHY_NOT_LISTED
from tercet.records.schema import bests, ratings, results
from tercet.refusals import NotFound
from tercet.tables.state.record import Reason

LEADERS_SHOWN = 20
LONGEST_PERIOD = 8 * 24 * 3600
"""A week, with room for a change of the clocks."""


class Rated(Model):
    player: str
    name: str
    rating: int
    games: int
    provisional: bool = Field(description="Won against fewer than three people. These come last.")
    rank: int = Field(description="Equal ratings share one.")


class SoloBest(Model):
    player: str
    name: str
    measure: Measure
    figure: float
    finished_at: Time = Field(description="With `player`, it names the game's replay.")
    rank: int = Field(description="Equal figures share one.")


Line = TypeVar("Line", Rated, SoloBest)


class OwnPlace(Model, Generic[Line]):
    line: Line
    of: int
    above: tuple[Line, ...] = Field(description="The nearest who rank higher, best first.")


_RATINGS = select(
    ratings.c.player_id.label("player"),
    ratings.c.merit,
    ratings.c.player_id.label("tie_break"),
    *ratings.c["rating", "games", "provisional"],
).filter_by(game=bindparam("game"), mode=bindparam("mode"))
_RATINGS_EVER = Ranking(_RATINGS, LEADERS_SHOWN, indexed=True)
_RATINGS_SINCE = Ranking(
    _RATINGS.where(ratings.c.rated_at >= bindparam("since")), LEADERS_SHOWN, indexed=False
)

_BESTS_EVER = Ranking(
    select(
        bests.c.player_id.label("player"), bests.c.merit, bests.c.player_id.label("tie_break")
    ).filter_by(game=bindparam("game"), label=bindparam("category"), kind="listed"),
    LEADERS_SHOWN,
    indexed=True,
)
_BESTS_SINCE = Ranking(
    select(
        results.c.player_id.label("player"),
        func.max(results.c.figure * bindparam("sign", type_=Integer)).label("merit"),
        results.c.player_id.label("tie_break"),
    )
    .filter_by(game=bindparam("game"), category=bindparam("category"))
    .where(IS_LISTED, results.c.finished_at >= bindparam("since"))
    .group_by(results.c.player_id),
    LEADERS_SHOWN,
    indexed=False,
)


_MADE_AT = (
    select(results.c.player_id, results.c.figure, func.max(results.c.finished_at))
    .filter_by(game=bindparam("game"), category=bindparam("category"))
    .where(IS_LISTED, results.c.player_id.in_(bindparam("players", expanding=True)))
    .where(results.c.figure.in_(bindparam("figures", expanding=True)))
    .group_by(results.c.player_id, results.c.figure)
)


def highest_rated(
    connection: Connection, game: str, mode: str, since: Time | None, player_id: str | None
) -> tuple[tuple[Rated, ...], OwnPlace[Rated] | None]:
    """A period lists those who finished a rated game in it, by their rating now."""

    def line(entry: Json) -> Rated:
        return Rated(**{name: entry[name] for name in Rated.model_fields})

    ranking = _RATINGS_EVER if since is None else _RATINGS_SINCE
    places = ranking.read(connection, player_id, game=game, mode=mode, since=since)
    return _shown(places, line, OwnPlace[Rated])


def best_alone(
    connection: Connection, game: str, category: str, since: Time | None, player_id: str | None
) -> tuple[tuple[SoloBest, ...], OwnPlace[SoloBest] | None]:
    kinds = select(bests.c.kind).filter_by(game=game, label=category)
    # Feats are left out, since a feat's label is a word that may equal a category's key.
    measure = connection.scalar(kinds.where(bests.c.kind.in_(["seconds", "points"])).limit(1))
    if measure is None:
        return (), None
    sign = -1 if measure == "seconds" else 1

    ranking = _BESTS_EVER if since is None else _BESTS_SINCE
    where = {"game": game, "category": category}
    places = ranking.read(connection, player_id, sign=sign, since=since, **where)
    entries = filter(None, [*places.top, *places.above, places.own])
    figures = {entry["player"]: sign * entry["merit"] for entry in entries}
    wanted = {"players": list(figures), "figures": list(figures.values())}
    made_at = {(id, figure): at for id, figure, at in connection.execute(_MADE_AT, where | wanted)}

    def line(entry: Json) -> SoloBest:
        shown = {name: entry[name] for name in ("player", "name", "rank")}
        figure = figures[entry["player"]]
        finished_at = made_at[entry["player"], figure]
        return SoloBest(**shown, measure=measure, figure=figure, finished_at=finished_at)

    return _shown(places, line, OwnPlace[SoloBest])


def why_latest_set_no_record(
    connection: Connection, game: str, category: str, since: Time | None, player_id: str
) -> Reason | None:
    own = select(WHY_NOT_LISTED).filter_by(player_id=player_id, game=game, category=category)
    in_period = own if since is None else own.where(results.c.finished_at >= since)
    reason: Reason | None = connection.scalar(
        in_period.order_by(results.c.finished_at.desc()).limit(1)
    )
    return reason


def _shown(
    places: Places, line: Callable[[Json], Line], own_place: type[OwnPlace[Line]]
) -> tuple[tuple[Line, ...], OwnPlace[Line] | None]:
    top = tuple(map(line, places.top))
    if places.own is None:
        return top, None
    return top, own_place(line=line(places.own), of=places.of, above=tuple(map(line, places.above)))


class Leaderboard(Model):
    ratings: tuple[Rated, ...]
    solo_category: str
    category_key: str
    solo: tuple[SoloBest, ...]
    own_rating: OwnPlace[Rated] | None
    own_solo: OwnPlace[SoloBest] | None
    why_no_solo: Reason | None = Field(
        description="If you have no solo place, why your latest such game did not count."
    )


def of_mode(
    connection: Connection,
    game: str,
    mode: str,
    since: Time | None,
    viewer_id: str | None,
    now: Time,
) -> Leaderboard:
    if mode not in modes_of(game):
        raise NotFound(f"There is no game “{game}” with a mode “{mode}”.")
    if since is not None and since < now - LONGEST_PERIOD:
        raise Invalid("A list goes back eight days at most, or for all time.", code="too_long_ago")
    category = modes_of(game)[mode]
    ratings, own_rating = highest_rated(connection, game, mode, since, viewer_id)
    solo, own_solo = best_alone(connection, game, category, since, viewer_id)
    why_not = None
    if viewer_id and own_solo is None:
        why_not = why_latest_set_no_record(connection, game, category, since, viewer_id)
    return Leaderboard(
        ratings=ratings,
        solo_category=categories_of(game).in_words(category),
        category_key=category,
        solo=solo,
        own_rating=own_rating,
        own_solo=own_solo,
        why_no_solo=why_not,
    )
