"""All that a player's home page shows, in one answer."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field

from tercet.clubs.lists import clubs_of
from tercet.clubs.shapes import ClubSummary
from tercet.days import challenges, unseen
from tercet.days.challenges import Challenges
from tercet.days.home import LISTED_IN_A_GROUP, HomeGames, TableSummary, clear, games_of, summary_of
from tercet.days.rivals import GameChallenge, Pace
from tercet.games.engine.model import Input, Model, Time
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.records import results
from tercet.refusals import PRINTABLE
from tercet.services import TheHall, TheQuotas, TheServices, services_of
from tercet.tables import saved
from tercet.tables.actions.opening import clean_code
from tercet.tables.routes.context import TableMaker, shown
from tercet.tables.state.shown import Table

TABLES_LISTED = 100

router = APIRouter()

Id = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]


@router.get("/api/me/tables")
async def unfinished_tables(player: Caller, hall: TheHall) -> list[TableSummary]:
    """At most a hundred: those that wait for this player first, and then the newest."""
    records = await hall.store.read(saved.unfinished_of, player.id, TABLES_LISTED)
    return [summary_of(record, record.seat_of(player.id), hall.clock()) for record in records]


class Home(Model):
    now: Time
    games: HomeGames
    challenges: Challenges
    classes: tuple[ClubSummary, ...]
    played: tuple[str, ...] = Field(description="The games of which you have a result.")


class Clearing(Input):
    codes: Annotated[list[str], Field(max_length=LISTED_IN_A_GROUP)]


@router.get("/api/me/home")
async def home(request: Request, player: Caller, hall: TheHall) -> Home:
    now = hall.clock()
    return Home(
        now=now,
        games=await games_of(hall, services_of(request).positions, player.id),
        challenges=(
            Challenges()
            if hall.school
            else await hall.store.read(challenges.of_player, player.id, now)
        ),
        classes=tuple(await clubs_of(hall, player)),
        played=await hall.store.read(results.games_played, player.id),
    )


@router.post("/api/me/home/clear", status_code=204)
async def clear_games(body: Clearing, player: Caller, hall: TheHall) -> None:
    """Gives up those of these games, and closes those tables, that no other player is in."""
    await clear(hall, player, set(body.codes))


@router.put("/api/me/seen/{code}", status_code=204)
async def mark_result_seen(code: str, player: Caller, hall: TheHall) -> None:
    code = clean_code(code)
    if code in await hall.store.read(unseen.codes, player.id, None):
        await hall.store.write(unseen.mark_seen, player.id, code)


class GameWanted(Input):
    game: str


@router.post("/api/tables/quick", response_model=Table)
async def play_someone(body: GameWanted, player: TableMaker, app: TheServices) -> Response:
    """The public table at which you now sit. It starts by itself once someone else has asked."""
    refuse_at_school(app.hall, "matching with strangers")
    return shown(await app.matchmaker.seat(player, body.game), player)


class NewChallenge(Input):
    rival: str = Field(max_length=64, pattern=PRINTABLE, description="A player's id.")
    game: str
    pace: Pace = "live"


@router.post("/api/challenges")
async def challenge(
    body: NewChallenge, player: TableMaker, hall: TheHall, quotas: TheQuotas
) -> GameChallenge:
    """If the rival has made the same challenge to you, this accepts it."""
    refuse_at_school(hall, "challenges")
    quotas.challenges.count(player.id)
    return await challenges.challenge(hall, player, body.rival, body.game, body.pace)


@router.post("/api/challenges/{id}/accept")
async def accept_challenge(id: Id, player: TableMaker, hall: TheHall) -> GameChallenge:
    refuse_at_school(hall, "challenges")
    return await challenges.accept(hall, player, id)


@router.post("/api/challenges/{id}/decline", status_code=204)
async def decline_challenge(id: Id, player: Caller, hall: TheHall) -> None:
    await challenges.decline(hall, player, id)


@router.delete("/api/challenges/{id}", status_code=204)
async def withdraw_challenge(id: Id, player: Caller, hall: TheHall) -> None:
    """Also clears an answered challenge from the home page."""
    await challenges.withdraw(hall, player, id)


@router.put("/api/me/refused/{whom}", status_code=204)
async def refuse_challenges(whom: Id, player: Caller, hall: TheHall) -> None:
    """From the player with this id, or from `everyone`."""
    await challenges.set_refused(hall, player, whom, True)


@router.delete("/api/me/refused/{whom}", status_code=204)
async def take_challenges_again(whom: Id, player: Caller, hall: TheHall) -> None:
    await challenges.set_refused(hall, player, whom, False)
