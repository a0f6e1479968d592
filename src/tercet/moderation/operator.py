"""What the operator sees, and does about it."""

import logging

from sqlalchemy import Connection

from tercet.clubs.saved import note_renamed
from tercet.games.engine.model import Model, Time
from tercet.moderation import bans, reports
from tercet.moderation.outcomes import Done, Outcome, note
from tercet.moderation.reports import Report
from tercet.people import invitations, players
from tercet.people.players import Player
from tercet.records import judging, ratings
from tercet.records.judging import ListedResult
from tercet.records.ratings import OwnRating
from tercet.refusals import NotFound
from tercet.tables import chat, saved
from tercet.tables.actions import leaving
from tercet.tables.runtime.hall import Hall

SHOWN = 50


_log = logging.getLogger(__name__)


class KnownPlayer(Model):
    id: str
    name: str
    banned: bool
    deleted: bool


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
    closed: list[Report]
    people: dict[str, KnownPlayer]


def search(connection: Connection, text: str) -> list[KnownPlayer]:
    return _known(connection, players.search(connection, text.strip(), SHOWN))


def details(connection: Connection, player_id: str, now: Time) -> PlayerDetails:
    player, inviter_id = _find(connection, player_id), invitations.inviter_of(connection, player_id)
    return PlayerDetails(
        **dict(player),
        invited_by=_find(connection, inviter_id) if inviter_id else None,
        tables=[
            TheirTable(code=record.code, title=record.title)
            for record in saved.unfinished_of(connection, player_id, SHOWN)
            if player_id not in record.barred
        ],
        results=judging.of_player(connection, player_id, now),
        ratings=ratings.ratings_of(connection, player_id),
    )


async def rename(hall: Hall, player: str, name: str) -> Done:
    before = await hall.store.read(_find, player)
    if before.deleted:
        raise NotFound("There is no such player.")
    if before.name == name:
        return Done(outcome="same_name")
    await hall.store.write(bans.note_renaming, Player(player, before.name), name)
    await hall.rename(Player(player, name))
    await hall.store.write(note_renamed, player)
    _log.info("The operator renamed player %s", player)
    done = Done(outcome="renamed", text=name)
    return await hall.store.write(note, done, hall.clock(), kind="name", player_id=player)


async def ban(hall: Hall, player: str, banned: bool) -> Done:
    await hall.store.read(_find, player)
    done = await hall.store.write(bans.set_banned, player, banned, hall.clock())
    await hall.player_changes.follow_bans()
    _log.info("The operator %s player %s", "banned" if banned else "unbanned", player)
    return done


def take_off(connection: Connection, player: str, code: str, now: Time) -> Done:
    if not judging.take_off(connection, player, code):
        return Done(outcome="off_already")
    _log.info("The operator took a result of player %s off the lists", player)
    done = Done(outcome="taken_off")
    return note(connection, done, now, kind="result", player_id=player, code=code)


def reset_rating(connection: Connection, player: str, game: str, mode: str, now: Time) -> Done:
    if not ratings.reset(connection, player, game, mode):
        return Done(outcome="no_rating")
    _log.info("The operator reset a rating of player %s", player)
    done = Done(outcome="rating_reset")
    return note(connection, done, now, kind="rating", player_id=player, code=f"{game}/{mode}")


def all_reports(connection: Connection) -> Reports:
    waiting, closed = reports.waiting(connection), reports.closed(connection)
    ids = {id for each in waiting + closed for id in (each.author_id, each.reporter_id) if id}
    people = {each.id: each for each in _known(connection, players.named(connection, ids))}
    return Reports(reports=waiting, closed=closed, people=people)


async def close_table(hall: Hall, code: str) -> Done:
    """If another process has the table the answer is 503, and the proxy tries the next."""
    table = await hall.open(code)
    before = table.snapshot.record
    await table.act(leaving.close, leaving.OPERATOR)
    if had_chat := await hall.store.write(chat.delete, before.code):
        await table.act(leaving.reread_chat, leaving.OPERATOR)
    hall.hand_back(table)
    outcome: Outcome
    if before.status == "playing":
        outcome = "game_ended"
    elif before.status == "waiting" and before.host_id != leaving.OPERATOR.id:
        outcome = "table_emptied"
    elif had_chat or before.title or before.public or not before.locked:
        outcome = "table_cleared"
    else:
        return Done(outcome="closed_already")
    _log.info("The operator closed table %.2s...", before.code)
    return await hall.store.write(note, Done(outcome=outcome), hall.clock(), code=before.code)


def _find(connection: Connection, player_id: str) -> KnownPlayer:
    if not (found := _known(connection, players.named(connection, [player_id]))):
        raise NotFound("There is no such player.")
    return found[0]


def _known(connection: Connection, people: list[Player]) -> list[KnownPlayer]:
    deleted = players.deleted(connection, [each.id for each in people])
    return [
        KnownPlayer(id=each.id, name=each.name, banned=each.banned, deleted=each.id in deleted)
        for each in people
    ]
