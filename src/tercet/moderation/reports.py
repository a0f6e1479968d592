"""What players have reported, as it then stood."""

from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection, Select, select

from tercet.clubs.viewers import Viewer
from tercet.db.database import upsert
from tercet.games.engine.model import Model, Time
from tercet.moderation.outcomes import Done, Noted, note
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
KEPT_SECONDS = 30 * 24 * 3600
_SWEEP_SECONDS = 3600

TABLES = (reports, report_lines)


class ReportLine(Model):
    """A table's title, a seat's name or a message, beside what was reported."""

    kind: Literal["title", "seat", "message", "reported"]
    player_id: str
    name: str
    text: str


class Reported(Model):
    kind: Literal["name", "title", "message", "club", "member", "result", "rating"]
    text: str
    author_id: str | None = Field(description="Who typed it, if that is known.")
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
    closed_at: Time | None
    done: tuple[Noted, ...]


class OwnReport(Model):
    kind: str
    text: str
    code: str | None
    at: Time
    dismissed: bool


def add(connection: Connection, reporter_id: str, what: Reported, now: Time) -> None:
    """One player's second report of the same text changes nothing, unless it was erased since."""
    place = None if what.kind == "name" else what.code
    id = digest_of(repr((reporter_id, what.kind, what.player_id, place, what.seq, what.text)))
    row = what.model_dump(exclude={"lines"}) | {"id": id, "reporter_id": reporter_id, "at": now}
    insert = upsert(connection.dialect.name, reports).on_conflict_do_nothing()
    if connection.scalar(insert.returning(reports.c.id), row):
        for position, line in enumerate(what.lines):
            own = {"report": id, "position": position}
            connection.execute(report_lines.insert(), line.model_dump() | own)
    elif _stands_erased(find(connection, id)):
        reopen(connection, id)
        note(connection, Done(outcome="reported_again"), now, id=id)


def _stands_erased(report: Report) -> bool:
    turns = [each.outcome for each in report.done if each.outcome in ("erased", "reported_again")]
    return turns[-1:] == ["erased"]


def find(connection: Connection, id: str) -> Report:
    if not (found := _read(connection, select(reports).filter_by(id=id))):
        raise NotFound("There is no such report.")
    return found[0]


def waiting(connection: Connection) -> list[Report]:
    query = select(reports).filter_by(closed_at=None)
    return _read(connection, query.order_by(reports.c.at.desc()))


def closed(connection: Connection) -> list[Report]:
    """Release 0.2.0 kept nothing of one that was dismissed."""
    query = select(reports).where(reports.c.closed_at.is_not(None), reports.c.text != "")
    return _read(connection, query.order_by(reports.c.closed_at.desc()))


def made_by(connection: Connection, reporter_id: str) -> list[OwnReport]:
    dismissed = reports.c.closed_at.is_not(None).label("dismissed")
    query = select(*reports.c["kind", "text", "code", "at"], dismissed).order_by(reports.c.at)
    rows = connection.execute(query.where(reports.c.reporter_id == reporter_id))
    return [OwnReport(**row) for row in rows.mappings()]


def dismiss(connection: Connection, id: str, now: Time) -> None:
    connection.execute(reports.update().filter_by(id=id, closed_at=None).values(closed_at=now))


def reopen(connection: Connection, id: str) -> None:
    find(connection, id)
    connection.execute(reports.update().filter_by(id=id).values(closed_at=None))


def delete_old(connection: Connection, now: Time) -> None:
    connection.execute(reports.delete().where(reports.c.closed_at <= now - KEPT_SECONDS))


async def sweep_forever(hall: Hall) -> None:
    await hall.clock.repeat(lambda: hall.store.write(delete_old, hall.clock()), _SWEEP_SECONDS)


def carry_over(restored: Connection, replaced: Connection) -> None:
    """A restore loses no report, and brings back none that was deleted."""
    for table in reversed(TABLES):
        restored.execute(table.delete())
    for table in TABLES:
        if rows := [row._asdict() for row in replaced.execute(table.select())]:
            restored.execute(table.insert(), rows)


def _read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Report]:
    rows = connection.execute(query.limit(REPORTS_SHOWN)).mappings().all()
    return [Report(**row, lines=_lines(connection, row["id"])) for row in rows]


def _lines(connection: Connection, id: str) -> tuple[ReportLine, ...]:
    query = select(*report_lines.c["kind", "player_id", "name", "text"])
    own = query.where(report_lines.c.report == id).order_by(report_lines.c.position)
    return tuple(ReportLine(**row) for row in connection.execute(own).mappings())


async def at_table(
    hall: Hall, record: TableRecord, kind: str, player_id: str, seq: int | None
) -> Reported:
    """The server looks the text up, so that none can be made up."""
    if kind == "player":
        seq = await hall.store.read(chat.last_seq_of, record.code, player_id)
        kind = "name" if seq is None else "message"
    about = seq if kind == "message" else None
    around = await hall.store.read(chat.around, record.code, about, MESSAGES_AROUND)
    if kind == "name":
        what = await name_of(hall, player_id)
    elif kind == "title":
        what = Reported(kind="title", text=record.title, author_id=record.titled_by)
    elif message := next((each for each in around if each.seq == seq), None):
        by = message.player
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
    text = f"{found.category}: {found.figure:g} {found.measure}"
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
    title = ReportLine(kind="title", player_id=record.titled_by or "", name="", text=record.title)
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
