"""Reporting a name, title or message. The server looks the text up, so none can be made up."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from tercet.clubs.routes.viewer import TheViewer
from tercet.games.engine.model import Input
from tercet.moderation import reports
from tercet.moderation.reports import Reported, ReportLine
from tercet.people import players
from tercet.people.players import Player
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.refusals import PRINTABLE, NotFound
from tercet.services import TheHall, TheQuotas
from tercet.tables import chat
from tercet.tables.chat import Message
from tercet.tables.routes.context import TheTable
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.record import TableRecord

MESSAGES_AROUND = 5

router = APIRouter()

ReportedId = Annotated[str, Field(max_length=64, pattern=PRINTABLE)]


class NameReport(Input):
    player: ReportedId


class TableReport(Input):
    kind: Literal["name", "title", "message"]
    player: ReportedId = Field("", description="For a name.")
    seq: int | None = Field(None, description="For a message.")


class ClubReport(Input):
    player: ReportedId | None = Field(None, description="A member, or else the club's own name.")


@router.post("/api/reports", status_code=204)
async def report_name(body: NameReport, player: Caller, hall: TheHall, quotas: TheQuotas) -> None:
    _allow(hall, quotas, player)
    await _keep(hall, player, await _name_of(hall, body.player))


@router.post("/api/tables/{code}/reports", status_code=204)
async def report_at_table(
    body: TableReport, player: Caller, table: TheTable, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, player)
    record = table.snapshot.record
    said = await hall.store.read(chat.latest, record.code, record.barred + record.silenced)
    around = said[-MESSAGES_AROUND:]
    if body.kind == "name":
        what = await _name_of(hall, body.player)
    elif body.kind == "title":
        what = Reported(kind="title", text=record.title, author_id=record.host_id)
    elif message := next((each for each in said if each.seq == body.seq), None):
        at, by = said.index(message), message.player
        around = said[max(0, at - MESSAGES_AROUND) : at + MESSAGES_AROUND + 1]
        what = Reported(kind="message", text=message.text, author_id=by, player_id=by, seq=body.seq)
    else:
        raise _nothing_there()
    context = {"code": record.code, "lines": _lines(record, around, what.seq)}
    await _keep(hall, player, what.model_copy(update=context))


@router.post("/api/classes/{code}/reports", status_code=204)
async def report_in_club(
    body: ClubReport, viewer: TheViewer, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, viewer.player)
    club = viewer.club
    if body.player is None:
        what = Reported(kind="club", text=club.name, author_id=club.named_by, code=club.code)
    elif viewer.belongs and (member := club.members.get(body.player)) and member.name:
        what = Reported(
            kind="member",
            text=member.name,
            author_id=member.named_by,
            player_id=member.player_id,
            code=club.code,
        )
    else:
        what = await _name_of(hall, body.player)
    await _keep(hall, viewer.player, what)


def _allow(hall: Hall, quotas: TheQuotas, reporter: Player) -> None:
    refuse_at_school(hall, "typed text to report")
    quotas.reports.count(reporter.id)


async def _name_of(hall: Hall, player_id: str) -> Reported:
    found = await hall.store.read(players.named, [player_id])
    deleted = await hall.store.read(players.deleted, [player_id])
    if not found or deleted:
        raise _nothing_there()
    return Reported(kind="name", text=found[0].name, author_id=player_id, player_id=player_id)


async def _keep(hall: Hall, reporter: Player, what: Reported) -> None:
    if not what.text:
        raise _nothing_there()
    await hall.store.write(reports.add, reporter.id, what, hall.clock())


def _lines(record: TableRecord, said: list[Message], seq: int | None) -> tuple[ReportLine, ...]:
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
