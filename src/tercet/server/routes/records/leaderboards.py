"""The highest ratings and the best solo games on this server."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Model, Time
from tercet.games.registry.records import categories_of, modes_of
from tercet.server.context import TheHall, refuse_at_school, visitor_of
from tercet.server.refusals import Unidentified
from tercet.store.queries.records import leaderboards
from tercet.store.queries.records.leaderboards import LONGEST_PERIOD, OwnPlace, Rated, SoloBest
from tercet.store.stakes import Reason
from tercet.tables.errors import NotFound, NotYours

router = APIRouter(prefix="/api/leaderboards")

Since = Annotated[
    Time | None,
    Query(allow_inf_nan=False, description="Such as your midnight. At most eight days ago."),
]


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


@router.get("/{game}")
async def leaderboard(
    game: str, request: Request, hall: TheHall, mode: str = "classic", since: Since = None
) -> Leaderboard:
    """Of all time, or of the games finished from `since` on."""
    refuse_at_school(hall, "leaderboards")
    if mode not in modes_of(game):
        raise NotFound(f"There is no game “{game}” with a mode “{mode}”.")
    if since is not None and since < hall.clock() - LONGEST_PERIOD:
        raise Invalid("A list goes back eight days at most, or for all time.", code="too_long_ago")
    return await hall.store.read(_leaderboard, game, mode, since, await _viewer_id(request))


async def _viewer_id(request: Request) -> str | None:
    """Anyone may read the lists, even with a token that is refused elsewhere."""
    with suppress(Unidentified, NotYours):
        if visitor := await visitor_of(request):
            return visitor.id
    return None


def _leaderboard(
    connection: Connection, game: str, mode: str, since: Time | None, viewer_id: str | None
) -> Leaderboard:
    category = modes_of(game)[mode]
    ratings, own_rating = leaderboards.highest_rated(connection, game, mode, since, viewer_id)
    solo, own_solo = leaderboards.best_alone(connection, game, category, since, viewer_id)
    why_not = None
    if viewer_id and own_solo is None:
        why_not = leaderboards.why_latest_set_no_record(
            connection, game, category, since, viewer_id
        )
    return Leaderboard(
        ratings=ratings,
        solo_category=categories_of(game).in_words(category),
        category_key=category,
        solo=solo,
        own_rating=own_rating,
        own_solo=own_solo,
        why_no_solo=why_not,
    )
