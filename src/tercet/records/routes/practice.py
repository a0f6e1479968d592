"""A player's own slow boards and missed hands. No table is made, so nothing here is a record."""

from typing import Annotated

from fastapi import APIRouter, Depends

from tercet.games.registry.offers import PRACTICE
from tercet.people.routes.callers import Caller
from tercet.records.practice import (
    PracticeOutcome,
    PracticeRound,
    PracticeStanding,
    PracticeTry,
)
from tercet.refusals import NotFound
from tercet.services import TheServices

router = APIRouter()


async def _game(game: str) -> str:
    if game not in PRACTICE:
        raise NotFound("There is no practice for that game.")
    return game


TheGame = Annotated[str, Depends(_game)]


@router.get("/api/me/practice/{game}")
async def practice_standing(player: Caller, game: TheGame, app: TheServices) -> PracticeStanding:
    return await app.schedules.standing(player.id, game, app.clock())


@router.get("/api/me/practice/{game}/round")
async def practice_round(player: Caller, game: TheGame, app: TheServices) -> PracticeRound:
    """What is due, disguised afresh each time. Whatever is left unanswered stays due."""
    return await app.schedules.round(player.id, game, app.clock())


@router.post("/api/me/practice/{game}/tries")
async def practice_try(
    player: Caller, game: TheGame, tried: PracticeTry, app: TheServices
) -> PracticeOutcome:
    """A wrong answer is refused, and changes nothing."""
    return await app.schedules.judge(player.id, game, tried, app.clock())
