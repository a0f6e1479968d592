"""All that a player's home page shows, in one answer."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.model import Input, Model, Time
from tercet.home import games
from tercet.home.games import LISTED_IN_A_GROUP, HomeGames
from tercet.server.context import Caller, TheHall
from tercet.server.routes.clubs.club import own_classes
from tercet.server.routes.clubs.shapes import ClassSummary
from tercet.store.queries.people import players
from tercet.store.queries.play import challenges, rivals, unseen
from tercet.store.queries.play.challenges import GameChallenge
from tercet.store.rows import Commit, HomeNews
from tercet.tables.actions.opening import clean_code

router = APIRouter(prefix="/api/me")


class Challenges(Model):
    received: tuple[GameChallenge, ...] = ()
    sent: tuple[GameChallenge, ...] = Field(default=(), description="With any answers.")
    rivals: tuple[str, ...] = Field(default=(), description="Ids, with the latest first.")
    refused: tuple[str, ...] = Field(default=(), description="Players' ids, or `everyone`.")
    names: dict[str, str] = Field(default_factory=dict, description="For all these ids.")


class Home(Model):
    now: Time
    games: HomeGames
    challenges: Challenges
    classes: tuple[ClassSummary, ...]


class Clearing(Input):
    codes: Annotated[list[str], Field(max_length=LISTED_IN_A_GROUP)]


@router.get("/home")
async def home(request: Request, player: Caller, hall: TheHall) -> Home:
    now = hall.clock()
    return Home(
        now=now,
        games=await games.games_of(hall, request.app.state.positions, player.id),
        challenges=(
            Challenges() if hall.school else await hall.store.read(_challenges, player.id, now)
        ),
        classes=tuple(await own_classes(player, hall)),
    )


@router.post("/home/clear", status_code=204)
async def clear_games(body: Clearing, player: Caller, hall: TheHall) -> None:
    """Gives up those of these games, and closes those tables, that no other player is in."""
    await games.clear(hall, player, set(body.codes))


@router.put("/seen/{code}", status_code=204)
async def mark_result_seen(code: str, player: Caller, hall: TheHall) -> None:
    code = clean_code(code)
    if code in await hall.store.read(unseen.codes, player.id, None):
        seen = partial(unseen.mark_seen, player_id=player.id, code=code)
        await hall.store.commit(Commit(follow_ups=(seen,), home_news=(HomeNews(player.id),)))


def _challenges(connection: Connection, player_id: str, now: Time) -> Challenges:
    received = challenges.open_to(connection, player_id, now)[:LISTED_IN_A_GROUP]
    sent = challenges.made_by(connection, player_id, now)
    played, refused = rivals.recent(connection, player_id), rivals.refused_by(connection, player_id)
    ids = {*played, *refused, *(c.challenger_id for c in received), *(c.rival_id for c in sent)}
    return Challenges(
        received=tuple(received),
        sent=tuple(sent),
        rivals=tuple(played),
        refused=tuple(refused),
        names={each.id: each.name for each in players.named(connection, ids)},
    )
