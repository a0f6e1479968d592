"""What the operator sees of a player, and does to them."""

import logging
from typing import Annotated

from fastapi import APIRouter, Path, Query
from sqlalchemy import Connection

from tercet.clubs.saved import note_renamed
from tercet.games.engine.model import Input, Model, Time
from tercet.games.registry.offers import categories_of
from tercet.http.texts import PlayerId
from tercet.moderation import bans
from tercet.people import invitations, players
from tercet.people.players import Player
from tercet.people.routes.callers import refuse_at_school
from tercet.people.routes.sessions import Naming
from tercet.records import listed_results, ratings
from tercet.records.listed_results import ListedResult
from tercet.records.ratings import OwnRating
from tercet.refusals import PRINTABLE, NotFound
from tercet.services import TheHall
from tercet.tables import saved
from tercet.tables.actions import seating
from tercet.tables.actions.opening import clean_code

SHOWN = 50

router = APIRouter()

Word = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]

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


class Ban(Input):
    banned: bool


@router.get("/api/operator/players")
async def find_players(
    hall: TheHall, search: Annotated[str, Query(max_length=200, pattern=PRINTABLE)] = ""
) -> list[KnownPlayer]:
    """By part of a name, by id, or by a #tag. With no search, those who are banned."""
    return list(map(KnownPlayer.of, await hall.store.read(players.search, search.strip(), SHOWN)))


@router.get("/api/operator/players/{player}")
async def player_details(player: PlayerId, hall: TheHall) -> PlayerDetails:
    return await hall.store.read(_details, player, hall.clock())


@router.put("/api/operator/players/{player}/name", status_code=204)
async def rename_player(player: PlayerId, body: Naming, hall: TheHall) -> None:
    refuse_at_school(hall, "names of your own")
    before = await hall.store.read(_find, player)
    await hall.store.write(bans.note_renaming, before, body.name)
    await hall.rename(renamed := Player(player, body.name))
    await hall.store.write(note_renamed, player)
    _log.info("The operator renamed player %s", player)
    if hall.store.shared:
        records = await hall.store.read(saved.unfinished_of, player, SHOWN)
        await hall.act_at_each([record.code for record in records], seating.rename, renamed)


@router.put("/api/operator/players/{player}/ban", status_code=204)
async def ban_player(player: PlayerId, body: Ban, hall: TheHall) -> None:
    await hall.store.read(_find, player)
    await hall.store.write(bans.set_banned, player, body.banned)
    _log.info("The operator %s player %s", "banned" if body.banned else "unbanned", player)


@router.delete("/api/operator/players/{player}/results/{code}", status_code=204)
async def take_result_off(player: PlayerId, code: str, hall: TheHall) -> None:
    await hall.store.write(listed_results.take_off, player, clean_code(code))
    _log.info("The operator took a result of player %s off the lists", player)


@router.delete("/api/operator/players/{player}/ratings/{game}/{mode}", status_code=204)
async def reset_rating(player: PlayerId, game: Word, mode: Word, hall: TheHall) -> None:
    await hall.store.write(listed_results.reset_rating, player, game, mode)
    _log.info("The operator reset a rating of player %s", player)


def _find(connection: Connection, player_id: str) -> Player:
    found = players.named(connection, [player_id])
    if not found or players.deleted(connection, [player_id]):
        raise NotFound("There is no such player.")
    return found[0]


def _details(connection: Connection, player_id: str, now: Time) -> PlayerDetails:
    player, inviter_id = _find(connection, player_id), invitations.inviter_of(connection, player_id)
    return PlayerDetails(
        **dict(KnownPlayer.of(player)),
        invited_by=KnownPlayer.of(_find(connection, inviter_id)) if inviter_id else None,
        tables=[
            TheirTable(code=record.code, title=record.title)
            for record in saved.unfinished_of(connection, player_id, SHOWN)
            if player_id not in record.barred
        ],
        results=[
            each.model_copy(update={"category": categories_of(each.game).in_words(each.category)})
            for each in listed_results.of_player(connection, player_id, now)
        ],
        ratings=ratings.ratings_of(connection, player_id),
    )
