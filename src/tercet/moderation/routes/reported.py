"""The reports, erasing what they name, and closing a table."""

import logging
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter
from sqlalchemy import Connection

from tercet.clubs import roster, saved
from tercet.clubs.model import Club
from tercet.clubs.saved import change
from tercet.games.engine.model import Model
from tercet.moderation import reports
from tercet.moderation.reports import Report
from tercet.moderation.routes.people import KnownPlayer, Word, rename_player
from tercet.people import players
from tercet.people.players import Player, suggested_name
from tercet.people.routes.sessions import Naming
from tercet.refusals import NotFound
from tercet.services import TheHall
from tercet.tables import chat
from tercet.tables.actions import leaving
from tercet.tables.actions.opening import clean_code
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.draft import Draft

router = APIRouter()

_log = logging.getLogger(__name__)


class Reports(Model):
    reports: list[Report]
    people: dict[str, KnownPlayer]


@router.get("/api/operator/reports")
async def waiting_reports(hall: TheHall) -> Reports:
    """The newest hundred, with their authors and reporters as they are now."""
    found = await hall.store.read(reports.waiting)
    ids = {id for each in found for id in (each.author_id, each.reporter_id) if id}
    people = await hall.store.read(players.named, ids)
    return Reports(reports=found, people={each.id: KnownPlayer.of(each) for each in people})


@router.delete("/api/operator/reports/{report}", status_code=204)
async def dismiss_report(report: Word, hall: TheHall) -> None:
    await hall.store.write(reports.dismiss, report)


@router.post("/api/operator/reports/{report}/erase", status_code=204)
async def erase_reported(report: Word, hall: TheHall) -> None:
    """Takes the text away, unless it has changed since. A player gets a made-up name."""
    if not (found := await hall.store.read(reports.waiting, report)):
        raise NotFound("There is no such report.")
    what, code = found[0], found[0].code or ""
    match what.kind:
        case "name":
            for player in await hall.store.read(players.named, [what.player_id or ""]):
                if player.name == what.text:
                    await rename_player(player.id, Naming(name=suggested_name()), hall)
        case "title":
            await _act(hall, code, partial(leaving.erase_title, title=what.text))
        case "message":
            await hall.store.write(chat.delete, code, what.seq)
            await _act(hall, code, leaving.reread_chat)
        case "club" | "member":
            await change(hall, code, partial(_erase_in_club, what=what))
    _log.info("The operator erased a reported %s", what.kind)


@router.post("/api/operator/tables/{code}/close", status_code=204)
async def close_table(code: str, hall: TheHall) -> None:
    """Its game ends unrated, and its title and chat are deleted."""
    await hall.store.write(chat.delete, code := clean_code(code))
    await _act(hall, code, leaving.close)
    _log.info("The operator closed table %.2s...", code)


async def _act(hall: Hall, code: str, action: Callable[[Draft, Player], None]) -> None:
    """If another process has the table the answer is 503, and the proxy tries the next."""
    table = await hall.open(code)
    await table.act(action, leaving.OPERATOR)
    hall.hand_back(table)


def _erase_in_club(connection: Connection, club: Club, what: Report) -> None:
    if what.player_id is None:
        if club.name == what.text:
            saved.update(connection, club.code, name="")
    elif (member := club.members.get(what.player_id)) and member.name == what.text:
        roster.update(connection, club.code, member.player_id, name="")
