"""What an action of the operator's really did, which is noted on the reports that it concerns."""

from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Time
from tercet.moderation.schema import reports

Outcome = Literal[
    "erased",
    "gone_already",
    "text_changed",
    "renamed",
    "same_name",
    "name_barred",
    "banned",
    "banned_browser",
    "banned_untraced",
    "banned_already",
    "let_back_in",
    "not_banned",
    "game_ended",
    "table_emptied",
    "table_cleared",
    "closed_already",
    "taken_off",
    "off_already",
    "rating_reset",
    "no_rating",
    "reported_again",
]


class Done(Model):
    outcome: Outcome
    text: str = Field(default="", description="The name or title as it now reads.")


class Noted(Done):
    at: Time


def note(connection: Connection, /, done: Done, now: Time, **on_reports_with: object) -> Done:
    query = select(reports.c.id, reports.c.done).filter_by(**on_reports_with)
    for id, earlier in connection.execute(query.order_by(reports.c.id).with_for_update()).all():
        if not (earlier and done.model_dump().items() <= earlier[-1].items()):
            notes = [*earlier, done.model_dump() | {"at": now}]
            connection.execute(reports.update().filter_by(id=id).values(done=notes))
    return done
