"""A player's games, records and blind spots."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection

from tercet.clubs.belongings import OwnClass, classes_of
from tercet.days import rivals, unseen
from tercet.days.notices import subscriptions
from tercet.days.rivals import GameChallenge
from tercet.games.engine.model import Json, Model, Time
from tercet.games.registry.offers import ANY_INSIGHT, INSIGHTS, categories_of
from tercet.moderation import reports
from tercet.moderation.reports import OwnReport
from tercet.people import addresses, devices, invitations, ways_in
from tercet.people.addresses import OwnAddress
from tercet.people.devices import Device
from tercet.people.invitations import OwnInvitation
from tercet.people.players import Player
from tercet.people.routes.callers import Caller, OwnDevice
from tercet.records import practice, profiles, ratings
from tercet.records.belongings import OwnDaily, dailies_of
from tercet.records.profiles import Comparison, PastGame, PersonalBest, Rivalry
from tercet.records.ratings import OwnRating
from tercet.refusals import PRINTABLE, NotFound
from tercet.services import TheHall, TheServices
from tercet.tables import saved
from tercet.tables.actions.opening import clean_code
from tercet.tables.belongings import OwnMessage, messages_of
from tercet.tables.state.record import Status, TableRecord
from tercet.tools import score_sheets
from tercet.tools.score_sheets import KeptSheet

GAMES_A_PAGE = 20

router = APIRouter()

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
    score_sheets: dict[str, KeptSheet]


@router.get("/api/me/profile")
async def profile(player: Caller, hall: TheHall) -> Profile:
    return await hall.store.read(_profile, player, GAMES_A_PAGE)


@router.get("/api/me/download")
async def download(device: OwnDevice, app: TheServices, response: Response) -> Download:
    """Everything in the profile, and no key, token, seed or hidden card."""
    response.headers["Content-Disposition"] = 'attachment; filename="tercet-profile.json"'
    await app.devices.save_sightings(device.player.id)
    return await app.store.read(_download, device.player, device.token, app.clock())


@router.get("/api/me/games")
async def earlier_games(player: Caller, hall: TheHall, before: Time) -> list[PastGame]:
    return await hall.store.read(profiles.past_games, player.id, _in_words, GAMES_A_PAGE, before)


@router.get("/api/me/games/{code}")
async def compare_game(code: str, player: Caller, hall: TheHall) -> Comparison:
    if found := await hall.store.read(profiles.comparison, player.id, clean_code(code)):
        return found
    raise NotFound("You have finished no game with that code.")


@router.get("/api/me/progress")
async def progress(game: Text, category: Text, player: Caller, hall: TheHall) -> list[float]:
    """`category` is a `category_key`."""
    return await hall.store.read(profiles.progress, player.id, game, category)


def _in_words(game: str, key: str) -> str:
    return categories_of(game).in_words(key)


def _download(connection: Connection, player: Player, token: str, now: Time) -> Download:
    records = saved.unfinished_of(connection, player.id, None)
    return Download(
        **dict(_profile(connection, player, None)),
        id=player.id,
        tallies=profiles.tallies_of(connection, player.id),
        practice=practice.schedules_of(connection, player.id),
        unfinished=[_unfinished_game(record, player) for record in records],
        messages=messages_of(connection, player.id),
        classes=classes_of(connection, player.id),
        dailies=dailies_of(connection, player.id),
        devices=devices.of_player(connection, player.id, token),
        email=addresses.address_of(connection, player.id),
        push_services=subscriptions.hosts_of(connection, player.id),
        challenges=rivals.involving(connection, player.id),
        refused_challengers=rivals.refused_by(connection, player.id),
        unseen_results=unseen.codes(connection, player.id, None),
        invitations=invitations.of_player(connection, player.id, now),
        reports=reports.made_by(connection, player.id),
        score_sheets=score_sheets.of_player(connection, player.id),
        link_made_at=ways_in.link_made_at(connection, player.id, now),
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
