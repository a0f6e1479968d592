"""What players have reported, as it then stood."""

from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.db.database import upsert
from tercet.games.engine.model import Model, Time
from tercet.moderation.schema import report_lines, reports
from tercet.people.keys import digest_of

REPORTS_SHOWN = 100


class ReportLine(Model):
    """A table's title, a seat's name or a message, beside what was reported."""

    kind: Literal["title", "seat", "message", "reported"]
    player_id: str
    name: str
    text: str


class Reported(Model):
    kind: Literal["name", "title", "message", "club", "member"]
    text: str
    author_id: str | None = Field(description="Who typed it.")
    player_id: str | None = Field(default=None, description="Whose name or message it is.")
    code: str | None = Field(default=None, description="Its table or club.")
    seq: int | None = None
    lines: tuple[ReportLine, ...] = ()


class Report(Reported):
    id: str
    reporter_id: str | None
    at: Time


class OwnReport(Model):
    kind: str
    text: str = Field(description="Empty once the operator has dismissed it.")
    code: str | None
    at: Time
    dismissed: bool


def add(connection: Connection, reporter_id: str, what: Reported, now: Time) -> None:
    """One player's second report of the same text changes nothing, even after a dismissal."""
    place = None if what.kind == "name" else what.code
    id = digest_of(repr((reporter_id, what.kind, what.player_id, place, what.seq, what.text)))
    row = what.model_dump(exclude={"lines"}) | {"id": id, "reporter_id": reporter_id, "at": now}
    insert = upsert(connection.dialect.name, reports).on_conflict_do_nothing()
    if connection.scalar(insert.returning(reports.c.id), row | {"dismissed": False}):
        for position, line in enumerate(what.lines):
            own = {"report": id, "position": position}
            connection.execute(report_lines.insert(), line.model_dump() | own)


def waiting(connection: Connection, id: str | None = None) -> list[Report]:
    """Newest first."""
    query = select(*(each for each in reports.c if each.name != "dismissed"))
    query = query.where(~reports.c.dismissed).order_by(reports.c.at.desc()).limit(REPORTS_SHOWN)
    rows = connection.execute(query if id is None else query.filter_by(id=id)).mappings().all()
    return [Report(**row, lines=_lines(connection, row["id"])) for row in rows]


def made_by(connection: Connection, reporter_id: str) -> list[OwnReport]:
    query = select(*reports.c["kind", "text", "code", "at", "dismissed"]).order_by(reports.c.at)
    rows = connection.execute(query.filter_by(reporter_id=reporter_id))
    return [OwnReport(**row) for row in rows.mappings()]


def dismiss(connection: Connection, id: str) -> None:
    """The row stays without its texts, so that the same report is not made again."""
    connection.execute(report_lines.delete().filter_by(report=id))
    connection.execute(reports.update().filter_by(id=id).values(dismissed=True, text=""))


def _lines(connection: Connection, id: str) -> tuple[ReportLine, ...]:
    query = select(*report_lines.c["kind", "player_id", "name", "text"])
    own = query.where(report_lines.c.report == id).order_by(report_lines.c.position)
    return tuple(ReportLine(**row) for row in connection.execute(own).mappings())
