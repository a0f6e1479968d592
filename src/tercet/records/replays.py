"""The games behind the rows of the lists. A replay names no table, so it leads to no chat."""

from dataclasses import replace

from pydantic import Field
from pydantic_core import from_json
from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Time
from tercet.games.registry.offers import modes_of
from tercet.people import players
from tercet.records.judging import LISTED_COLUMNS, ListedResult, with_category_in_words
from tercet.records.results import IS_LISTED
from tercet.records.reviews import Reviews
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.actions.opening import check_has_ended
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.shown import AnyReview, Table, shown_to_all
from tercet.tables.state.snapshot import restored

_UNSAID = dict.fromkeys(["club", "classroom", "rematch", "last_game", "match"]) | {
    "code": "",
    "title": "",
    "silenced": (),
}


class Replay(Model):
    table: Table = Field(description="With no code and no view.")
    review: AnyReview


def listed_result(connection: Connection, player_id: str, finished_at: Time) -> ListedResult:
    """Only one that could be on a leaderboard or a daily's list."""
    query = select(*LISTED_COLUMNS).where(IS_LISTED)
    rows = connection.execute(query.filter_by(player_id=player_id, finished_at=finished_at))
    for row in [] if players.gone(connection, [player_id]) else rows:
        if row.category in ("daily", *modes_of(row.game).values()):
            return ListedResult(**with_category_in_words(row))
    raise NotFound("That result is on no list.", code="not_on_a_list")


async def replay_of(hall: Hall, reviews: Reviews, player_id: str, finished_at: Time) -> Replay:
    result = await hall.store.read(listed_result, player_id, finished_at)
    stored = await hall.store.read(saved.with_history, result.code)
    assert stored, "a result is deleted with its table"
    record, history = stored
    if record.day:
        check_has_ended(record.day, hall.clock())
    as_if_public = replace(record, public=True)
    table = shown_to_all(await hall.workers.on_thread(restored, as_if_public, history), {})
    review = from_json(await reviews.as_json(record))
    return Replay(table=table.model_copy(update=_UNSAID), review=review)
