"""What the operator sees of a player, and does to them."""

import logging
from typing import Annotated

from fastapi import APIRouter, Path, Query
from sqlalchemy import Connection

from tercet.games.engine.model import Input, Model, Time
from tercet.games.registry.records import categories_of
from tercet.server.context import TheHall, refuse_at_school
from tercet.server.routes.operator.session import PREFIX
from tercet.server.routes.people.players import Naming
from tercet.server.routes.play.hosts import PlayerId
from tercet.store.queries.moderation import barred_names
from tercet.store.queries.people import invitations, players
from tercet.store.queries.play import unfinished
from tercet.store.queries.records import listed_results, ratings
from tercet.store.queries.records.listed_results import ListedResult
from tercet.store.queries.records.ratings import OwnRating
from tercet.store.rows import Player
from tercet.tables.actions import seating
from tercet.tables.actions.opening import PRINTABLE, clean_code
from tercet.tables.errors import NotFound

SHOWN = 50

router = APIRouter(prefix=f"{PREFIX}/players")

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


@router.get("")
async def find_players(
    hall: TheHall, search: Annotated[str, Query(max_length=200, pattern=PRINTABLE)] = ""
) -> list[KnownPlayer]:
    """By part of a name, by id, or by a #tag. With no search, those who are banned."""
    return list(map(KnownPlayer.of, await hall.store.read(players.search, search.strip(), SHOWN)))


@router.get("/{player}")
async def player_details(player: PlayerId, hall: TheHall) -> PlayerDetails:
    return await hall.store.read(_details, player, hall.clock())


@router.put("/{player}/name", status_code=204)
async def rename_player(player: PlayerId, body: Naming, hall: TheHall) -> None:
    refuse_at_school(hall, "names of your own")
    before = await hall.store.read(_find, player)
    await hall.store.write(barred_names.note_renaming, before, body.name)
    await hall.rename(renamed := Player(player, body.name))
    _log.info("The operator renamed player %s", player)
    if hall.store.shared:
        records = await hall.store.read(unfinished.of_player, player, SHOWN)
        await hall.act_at_each([record.code for record in records], seating.rename, renamed)


@router.put("/{player}/ban", status_code=204)
async def ban_player(player: PlayerId, body: Ban, hall: TheHall) -> None:
    await hall.store.read(_find, player)
    await hall.store.write(players.set_banned, player, body.banned)
    _log.info("The operator %s player %s", "banned" if body.banned else "unbanned", player)


@router.delete("/{player}/results/{code}", status_code=204)
async def take_result_off(player: PlayerId, code: str, hall: TheHall) -> None:
    await hall.store.write(listed_results.take_off, player, clean_code(code))
    _log.info("The operator took a result of player %s off the lists", player)


@router.delete("/{player}/ratings/{game}/{mode}", status_code=204)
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
            for record in unfinished.of_player(connection, player_id, SHOWN)
            if player_id not in record.barred
        ],
        results=[
            each.model_copy(update={"category": categories_of(each.game).in_words(each.category)})
            for each in listed_results.of_player(connection, player_id, now)
        ],
        ratings=ratings.ratings_of(connection, player_id),
    )
