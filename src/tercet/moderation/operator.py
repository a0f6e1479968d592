"""What the operator sees, and does about it."""

import logging
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import roster
from tercet.clubs.model import Club
from tercet.clubs.saved import change, note_renamed
from tercet.clubs.saved import update as update_club
from tercet.games.engine.model import Model, Time
from tercet.moderation import bans, reports
from tercet.moderation.reports import Report
from tercet.people import invitations, players
from tercet.people.players import Player, suggested_name
from tercet.records import judging, ratings
from tercet.records.judging import ListedResult
from tercet.records.ratings import OwnRating
from tercet.refusals import NotFound
from tercet.tables import chat, saved
from tercet.tables.actions import leaving, seating
from tercet.tables.actions.opening import clean_code
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.draft import Draft

SHOWN = 50


_log = logging.getLogger(__name__)


class KnownPlayer(Model):
    id: str
    name: str
    banned: bool

    @classmethod
    def of(cls, player: Player) -> "KnownPlayer":
        return cls(id=player.id, name=player.name, banned=player.banned)


class TheirTable(Model):
    code: str
    title: str


class PlayerDetails(KnownPlayer):
    invited_by: KnownPlayer | None
    tables: list[TheirTable]
    results: list[ListedResult]
    ratings: list[OwnRating]


class Reports(Model):
    reports: list[Report]
    people: dict[str, KnownPlayer]


def search(connection: Connection, text: str) -> list[KnownPlayer]:
    return list(map(KnownPlayer.of, players.search(connection, text.strip(), SHOWN)))


def details(connection: Connection, player_id: str, now: Time) -> PlayerDetails:
    player, inviter_id = _find(connection, player_id), invitations.inviter_of(connection, player_id)
    return PlayerDetails(
        **dict(KnownPlayer.of(player)),
        invited_by=KnownPlayer.of(_find(connection, inviter_id)) if inviter_id else None,
        tables=[
            TheirTable(code=record.code, title=record.title)
            for record in saved.unfinished_of(connection, player_id, SHOWN)
            if player_id not in record.barred
        ],
        results=judging.of_player(connection, player_id, now),
        ratings=ratings.ratings_of(connection, player_id),
    )


async def rename(hall: Hall, player: str, name: str) -> None:
    before = await hall.store.read(_find, player)
    await hall.store.write(bans.note_renaming, before, name)
    await hall.rename(renamed := Player(player, name))
    await hall.store.write(note_renamed, player)
    _log.info("The operator renamed player %s", player)
    if hall.store.shared:
        records = await hall.store.read(saved.unfinished_of, player, SHOWN)
        await hall.act_at_each([record.code for record in records], seating.rename, renamed)


async def ban(hall: Hall, player: str, banned: bool) -> None:
    await hall.store.read(_find, player)
    await hall.store.write(bans.set_banned, player, banned)
    _log.info("The operator %s player %s", "banned" if banned else "unbanned", player)


async def waiting_reports(hall: Hall) -> Reports:
    found = await hall.store.read(reports.waiting)
    ids = {id for each in found for id in (each.author_id, each.reporter_id) if id}
    people = await hall.store.read(players.named, ids)
    return Reports(reports=found, people={each.id: KnownPlayer.of(each) for each in people})


async def erase(hall: Hall, report: str) -> None:
    if not (found := await hall.store.read(reports.waiting, report)):
        raise NotFound("There is no such report.")
    what, code = found[0], found[0].code or ""
    match what.kind:
        case "name":
            for player in await hall.store.read(players.named, [what.player_id or ""]):
                if player.name == what.text:
                    await rename(hall, player.id, suggested_name())
        case "title":
            await _act(hall, code, partial(leaving.erase_title, title=what.text))
        case "message":
            await hall.store.write(chat.delete, code, what.seq)
            await _act(hall, code, leaving.reread_chat)
        case "result":
            await hall.store.write(judging.take_off, what.player_id or "", code)
        case "rating":
            await hall.store.write(ratings.reset, what.player_id or "", *code.split("/"))
        case "club" | "member":
            await change(hall, code, partial(_erase_in_club, what=what))
    _log.info("The operator erased a reported %s", what.kind)


async def close_table(hall: Hall, code: str) -> None:
    await hall.store.write(chat.delete, code := clean_code(code))
    await _act(hall, code, leaving.close)
    _log.info("The operator closed table %.2s...", code)


def _find(connection: Connection, player_id: str) -> Player:
    found = players.named(connection, [player_id])
    if not found or players.deleted(connection, [player_id]):
        raise NotFound("There is no such player.")
    return found[0]


async def _act(hall: Hall, code: str, action: Callable[[Draft, Player], None]) -> None:
    """If another process has the table the answer is 503, and the proxy tries the next."""
    table = await hall.open(code)
    await table.act(action, leaving.OPERATOR)
    hall.hand_back(table)


def _erase_in_club(connection: Connection, club: Club, what: Report) -> None:
    if what.player_id is None:
        if club.name == what.text:
            update_club(connection, club.code, name="")
    elif (member := club.members.get(what.player_id)) and member.name == what.text:
        roster.update(connection, club.code, member.player_id, name="")
