"""What players have reported, as it then stood."""

from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.clubs.viewers import Viewer
from tercet.db.database import upsert
from tercet.games.engine.model import Model, Time
from tercet.games.registry.offers import categories_of
from tercet.moderation.schema import report_lines, reports
from tercet.people import players
from tercet.people.keys import digest_of
from tercet.people.players import Player
from tercet.records import ratings, replays
from tercet.refusals import NotFound
from tercet.tables import chat
from tercet.tables.chat import Message
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.record import TableRecord

REPORTS_SHOWN = 100


MESSAGES_AROUND = 5


class ReportLine(Model):
    """A table's title, a seat's name or a message, beside what was reported."""

    kind: Literal["title", "seat", "message", "reported"]
    player_id: str
    name: str
    text: str


class Reported(Model):
    kind: Literal["name", "title", "message", "club", "member", "result", "rating"]
    text: str
    author_id: str | None = Field(description="Who typed it.")
    player_id: str | None = Field(default=None, description="Whose name or message it is.")
    code: str | None = Field(
        default=None, description="Its table or club, or a rating's game/mode."
    )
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


async def at_table(
    hall: Hall, record: TableRecord, kind: str, player_id: str, seq: int | None
) -> Reported:
    """The server looks the text up, so that none can be made up."""
    said = await hall.store.read(chat.latest, record.code, record.barred + record.silenced)
    around = said[-MESSAGES_AROUND:]
    if kind == "name":
        what = await name_of(hall, player_id)
    elif kind == "title":
        what = Reported(kind="title", text=record.title, author_id=record.host_id)
    elif message := next((each for each in said if each.seq == seq), None):
        at, by = said.index(message), message.player
        around = said[max(0, at - MESSAGES_AROUND) : at + MESSAGES_AROUND + 1]
        what = Reported(kind="message", text=message.text, author_id=by, player_id=by, seq=seq)
    else:
        raise _nothing_there()
    context = {"code": record.code, "lines": _context(record, around, what.seq)}
    return what.model_copy(update=context)


async def in_club(viewer: Viewer, player_id: str | None) -> Reported:
    club, hall = viewer.club, viewer.hall
    if player_id is None:
        what = Reported(kind="club", text=club.name, author_id=club.named_by, code=club.code)
    elif viewer.belongs and (member := club.members.get(player_id)) and member.name:
        what = Reported(
            kind="member",
            text=member.name,
            author_id=member.named_by,
            player_id=member.player_id,
            code=club.code,
        )
    else:
        what = await name_of(hall, player_id)
    return what


async def name_of(hall: Hall, player_id: str) -> Reported:
    found = await hall.store.read(players.named, [player_id])
    deleted = await hall.store.read(players.deleted, [player_id])
    if not found or deleted:
        raise _nothing_there()
    return Reported(kind="name", text=found[0].name, author_id=player_id, player_id=player_id)


async def result_of(hall: Hall, player_id: str, finished_at: Time) -> Reported:
    found = await hall.store.read(replays.listed_result, player_id, finished_at)
    category = categories_of(found.game).in_words(found.category)
    text = f"{category}: {found.figure:g} {found.measure}"
    return Reported(
        kind="result", text=text, author_id=player_id, player_id=player_id, code=found.code
    )


async def rating_of(hall: Hall, player_id: str, game: str, mode: str) -> Reported:
    for each in await hall.store.read(ratings.ratings_of, player_id):
        if (each.game, each.mode) == (game, mode):
            text, code = f"{each.rating} in {game}, {mode}", f"{game}/{mode}"
            return Reported(
                kind="rating", text=text, author_id=player_id, player_id=player_id, code=code
            )
    raise _nothing_there()


async def keep(hall: Hall, reporter: Player, what: Reported) -> None:
    if not what.text:
        raise _nothing_there()
    await hall.store.write(add, reporter.id, what, hall.clock())


def _context(record: TableRecord, said: list[Message], seq: int | None) -> tuple[ReportLine, ...]:
    title = ReportLine(kind="title", player_id=record.host_id, name="", text=record.title)
    seats = (
        ReportLine(kind="seat", player_id=seat.owner, name=seat.name, text="")
        for seat in record.seats
        if seat.owner
    )
    messages = (
        ReportLine(
            kind="reported" if each.seq == seq else "message",
            player_id=each.player,
            name=each.name,
            text=each.text,
        )
        for each in said
    )
    return (*([title] if record.title else []), *seats, *messages)


def _nothing_there() -> NotFound:
    return NotFound("That is no longer there to report.", code="nothing_to_report")
