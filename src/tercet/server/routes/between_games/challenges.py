"""Challenging someone whom you have played, and answering."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from tercet.games.engine.model import Input
from tercet.home import challenges
from tercet.server.context import Caller, TableMaker, TheHall, TheQuotas, refuse_at_school
from tercet.store.queries.play.challenges import GameChallenge, Pace
from tercet.tables.actions.opening import PRINTABLE

router = APIRouter(prefix="/api")

Id = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]


class NewChallenge(Input):
    rival: str = Field(max_length=64, pattern=PRINTABLE, description="A player's id.")
    game: str
    pace: Pace = "live"


@router.post("/challenges")
async def challenge(
    body: NewChallenge, player: TableMaker, hall: TheHall, quotas: TheQuotas
) -> GameChallenge:
    """If the rival has made the same challenge to you, this accepts it."""
    refuse_at_school(hall, "challenges")
    quotas.challenges.count(player.id)
    return await challenges.challenge(hall, player, body.rival, body.game, body.pace)


@router.post("/challenges/{id}/accept")
async def accept_challenge(id: Id, player: TableMaker, hall: TheHall) -> GameChallenge:
    refuse_at_school(hall, "challenges")
    return await challenges.accept(hall, player, id)


@router.post("/challenges/{id}/decline", status_code=204)
async def decline_challenge(id: Id, player: Caller, hall: TheHall) -> None:
    await challenges.decline(hall, player, id)


@router.delete("/challenges/{id}", status_code=204)
async def withdraw_challenge(id: Id, player: Caller, hall: TheHall) -> None:
    """Also puts its answer away."""
    await challenges.withdraw(hall, player, id)


@router.put("/me/refused/{whom}", status_code=204)
async def refuse_challenges(whom: Id, player: Caller, hall: TheHall) -> None:
    """From the player with this id, or from `everyone`."""
    await challenges.set_refused(hall, player, whom, True)


@router.delete("/me/refused/{whom}", status_code=204)
async def take_challenges_again(whom: Id, player: Caller, hall: TheHall) -> None:
    await challenges.set_refused(hall, player, whom, False)
