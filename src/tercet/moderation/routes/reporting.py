"""Reporting a name, title or message. The server looks the text up, so none can be made up."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from tercet.clubs.routes.viewer import TheViewer
from tercet.games.engine.model import Input
from tercet.moderation import reports
from tercet.people.players import Player
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.refusals import PRINTABLE
from tercet.services import TheHall, TheQuotas
from tercet.tables.routes.context import TheTable
from tercet.tables.runtime.hall import Hall

router = APIRouter()

ReportedId = Annotated[str, Field(max_length=64, pattern=PRINTABLE)]


class NameReport(Input):
    player: ReportedId


class ResultReport(NameReport):
    finished_at: float = Field(allow_inf_nan=False, description="As its row gives it.")


class RatingReport(NameReport):
    game: str
    mode: str


class TableReport(Input):
    kind: Literal["name", "title", "message", "player"] = Field(
        description="`player` is their latest message here, or their name if they have sent none."
    )
    player: ReportedId = Field("", description="For a name or a player.")
    seq: int | None = Field(None, ge=0, lt=2**31, description="For a message.")


class ClubReport(Input):
    player: ReportedId | None = Field(None, description="A member, or else the club's own name.")


@router.post("/api/reports", status_code=204)
async def report_name(body: NameReport, player: Caller, hall: TheHall, quotas: TheQuotas) -> None:
    _allow(hall, quotas, player)
    await reports.keep(hall, player, await reports.name_of(hall, body.player))


@router.post("/api/reports/result", status_code=204)
async def report_result(
    body: ResultReport, player: Caller, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, player)
    await reports.keep(hall, player, await reports.result_of(hall, body.player, body.finished_at))


@router.post("/api/reports/rating", status_code=204)
async def report_rating(
    body: RatingReport, player: Caller, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, player)
    await reports.keep(
        hall, player, await reports.rating_of(hall, body.player, body.game, body.mode)
    )


@router.post("/api/tables/{code}/reports", status_code=204)
async def report_at_table(
    body: TableReport, player: Caller, table: TheTable, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, player)
    what = await reports.at_table(hall, table.snapshot.record, body.kind, body.player, body.seq)
    await reports.keep(hall, player, what)


@router.post("/api/classes/{code}/reports", status_code=204)
async def report_in_club(
    body: ClubReport, viewer: TheViewer, hall: TheHall, quotas: TheQuotas
) -> None:
    _allow(hall, quotas, viewer.player)
    await reports.keep(hall, viewer.player, await reports.in_club(viewer, body.player))


def _allow(hall: Hall, quotas: TheQuotas, reporter: Player) -> None:
    refuse_at_school(hall, "typed text to report")
    quotas.reports.count(reporter.id)
