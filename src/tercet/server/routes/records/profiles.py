"""A player's games, records and blind spots."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from tercet.games.engine.model import Model, Time
from tercet.games.registry.records import ANY_INSIGHT, INSIGHTS, categories_of
from tercet.server.context import Caller, TheDevices, TheHall, token_of
from tercet.store.queries.moderation import reports
from tercet.store.queries.moderation.reports import OwnReport
from tercet.store.queries.notices import mailboxes, subscriptions
from tercet.store.queries.notices.mailboxes import OwnAddress
from tercet.store.queries.people import belongings, devices, invitations, links
from tercet.store.queries.people.belongings import OwnClass, OwnDaily, OwnMessage
from tercet.store.queries.people.devices import Device
from tercet.store.queries.people.invitations import OwnInvitation
from tercet.store.queries.play import challenges, rivals, unfinished, unseen
from tercet.store.queries.play.challenges import GameChallenge
from tercet.store.queries.records import practice, profiles, ratings
from tercet.store.queries.records.profiles import Comparison, PastGame, PersonalBest, Rivalry
from tercet.store.queries.records.ratings import OwnRating
from tercet.store.rows import Json, Player, Status, TableRecord
from tercet.tables.actions.opening import PRINTABLE, clean_code
from tercet.tables.errors import NotFound

GAMES_A_PAGE = 20

router = APIRouter(prefix="/api/me")

Text = Annotated[str, Query(max_length=200, pattern=PRINTABLE)]


class Profile(Model):
    name: str
    played: int
    won: int
    games: tuple[PastGame, ...]
    bests: tuple[PersonalBest, ...]
    rivalries: tuple[Rivalry, ...]
    ratings: tuple[OwnRating, ...]
    insights: dict[str, ANY_INSIGHT]


class UnfinishedGame(Model):
    code: str
    game: str
    title: str
    options: Json
    status: Status
    names: tuple[str, ...]
    seats: tuple[int, ...]
    hosting: bool
    created_at: Time


class Download(Profile):
    id: str
    tallies: dict[str, Json]
    practice: dict[str, Json]
    unfinished: list[UnfinishedGame]
    messages: list[OwnMessage]
    classes: list[OwnClass]
    dailies: list[OwnDaily]
    devices: list[Device]
    challenges: list[GameChallenge]
    refused_challengers: list[str]
    unseen_results: list[str]
    link_made_at: Time | None
    email: OwnAddress | None
    push_services: list[str]
    invitations: list[OwnInvitation]
    reports: list[OwnReport]


@router.get("/profile")
async def profile(player: Caller, hall: TheHall) -> Profile:
    return await hall.store.read(_profile, player, GAMES_A_PAGE)


@router.get("/download")
async def download(
    request: Request, player: Caller, hall: TheHall, in_use: TheDevices, response: Response
) -> Download:
    """Everything in the profile, and no key, token, seed or hidden card."""
    response.headers["Content-Disposition"] = 'attachment; filename="tercet-profile.json"'
    await in_use.save_sightings(player.id)
    return await hall.store.read(_download, player, token_of(request), hall.clock())


@router.get("/games")
async def earlier_games(player: Caller, hall: TheHall, before: Time) -> list[PastGame]:
    return await hall.store.read(profiles.past_games, player.id, _in_words, GAMES_A_PAGE, before)


@router.get("/games/{code}")
async def compare_game(code: str, player: Caller, hall: TheHall) -> Comparison:
    if found := await hall.store.read(profiles.comparison, player.id, clean_code(code)):
        return found
    raise NotFound("You have finished no game with that code.")


@router.get("/progress")
async def progress(game: Text, category: Text, player: Caller, hall: TheHall) -> list[float]:
    """`category` is a key, or its words."""
    key = categories_of(game).key_for(category)
    return await hall.store.read(profiles.progress, player.id, game, key)


def _in_words(game: str, key: str) -> str:
    return categories_of(game).in_words(key)


def _download(connection: Connection, player: Player, token: str, now: Time) -> Download:
    records = unfinished.of_player(connection, player.id, None)
    return Download(
        **dict(_profile(connection, player, None)),
        id=player.id,
        tallies=profiles.tallies_of(connection, player.id),
        practice=practice.schedules_of(connection, player.id),
        unfinished=[_unfinished_game(record, player) for record in records],
        messages=belongings.messages_of(connection, player.id),
        classes=belongings.classes_of(connection, player.id),
        dailies=belongings.dailies_of(connection, player.id),
        devices=devices.of_player(connection, player.id, token),
        email=mailboxes.address_of(connection, player.id),
        push_services=subscriptions.services_of(connection, player.id),
        challenges=challenges.involving(connection, player.id),
        refused_challengers=rivals.refused_by(connection, player.id),
        unseen_results=unseen.codes(connection, player.id, None),
        invitations=invitations.of_player(connection, player.id, now),
        reports=reports.made_by(connection, player.id),
        link_made_at=links.personal_made_at(connection, player.id),
    )


def _unfinished_game(record: TableRecord, player: Player) -> UnfinishedGame:
    return UnfinishedGame(
        code=record.code,
        game=record.game,
        title=record.title,
        options=record.options,
        status=record.status,
        names=tuple(seat.name for seat in record.seats),
        seats=tuple(record.seats_of(player.id)),
        hosting=record.host_id == player.id,
        created_at=record.created_at,
    )


def _profile(connection: Connection, player: Player, limit: int | None) -> Profile:
    sums = profiles.tallies_of(connection, player.id)
    return Profile(
        name=player.name,
        played=round(sum(each.get("games", 0) for each in sums.values())),
        won=round(sum(each.get("wins", 0) for each in sums.values())),
        games=tuple(profiles.past_games(connection, player.id, _in_words, limit)),
        bests=tuple(profiles.bests_of(connection, player.id, _in_words)),
        rivalries=tuple(profiles.rivalries_of(connection, player.id)),
        ratings=tuple(ratings.ratings_of(connection, player.id)),
        insights={game: offered.insight(sums[game]) for game, offered in INSIGHTS.items()},
    )
