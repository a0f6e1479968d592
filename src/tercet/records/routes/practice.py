"""A player's own slow boards and missed hands. No table is made, so nothing here is a record."""

from secrets import token_hex
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from tercet.games.engine.model import Input, Json, Model, Time
from tercet.games.registry.offers import ANY_QUESTION, ANY_SOLUTION, PRACTICE
from tercet.people.routes.callers import Caller
from tercet.records import jobs
from tercet.records.practice import Schedules
from tercet.records.schedule import Schedule, Verdict
from tercet.refusals import NotFound
from tercet.services import TheHall, services_of

QUESTIONS_A_ROUND = 10

router = APIRouter()


class PracticeStanding(Model):
    due: int
    later: int
    next_in: float | None = Field(description="Seconds until the first of the later ones is due.")
    retired: int


class PracticeQuestion(Model):
    id: str
    quick_seconds: float
    question: ANY_QUESTION


class PracticeRound(Model):
    seed: str = Field(description="Says how these questions were disguised. Send it with each try.")
    questions: tuple[PracticeQuestion, ...]


class PracticeTry(Input):
    id: str = Field(max_length=200)
    seed: str = Field(pattern="^[0-9a-f]{1,32}$")
    answer: Json | None = Field(description="A move of the game, or null to be shown.")
    seconds: float = Field(ge=0, allow_inf_nan=False, description="As the player's page timed it.")


class PracticeOutcome(Model):
    verdict: Verdict
    back_in: float | None = Field(description="In seconds; null once it has retired.")
    solution: ANY_SOLUTION


async def _schedules(request: Request) -> Schedules:
    return services_of(request).schedules


async def _game(game: str) -> str:
    if game not in PRACTICE:
        raise NotFound("There is no practice for that game.")
    return game


TheSchedules = Annotated[Schedules, Depends(_schedules)]
TheGame = Annotated[str, Depends(_game)]


@router.get("/api/me/practice/{game}")
async def practice_standing(
    player: Caller, game: TheGame, hall: TheHall, schedules: TheSchedules
) -> PracticeStanding:
    now = hall.clock()
    return _standing(await schedules.up_to_date(player.id, game, now), now)


@router.get("/api/me/practice/{game}/round")
async def practice_round(
    player: Caller, game: TheGame, hall: TheHall, schedules: TheSchedules
) -> PracticeRound:
    """What is due, disguised afresh each time. Whatever is left unanswered stays due."""
    now, seed = hall.clock(), token_hex(8)
    due = (await schedules.up_to_date(player.id, game, now)).due(now)[:QUESTIONS_A_ROUND]
    posed = await hall.workers.in_process(
        jobs.questions, game, [each.position for each in due], seed
    )
    questions = (
        PracticeQuestion(id=each.id, quick_seconds=each.quick_seconds, question=question)
        for each, question in zip(due, posed, strict=True)
    )
    return PracticeRound(seed=seed, questions=tuple(questions))


@router.post("/api/me/practice/{game}/tries")
async def practice_try(
    player: Caller, game: TheGame, tried: PracticeTry, hall: TheHall, schedules: TheSchedules
) -> PracticeOutcome:
    """A wrong answer is refused, and changes nothing."""
    if (exercise := (await schedules.as_stored(player.id, game)).find(tried.id)) is None:
        raise NotFound("That is no longer among your exercises.", code="exercise_gone")
    solution = await hall.workers.in_process(
        jobs.solution, game, exercise.position, tried.seed, tried.answer
    )
    now, seconds = hall.clock(), None if tried.answer is None else tried.seconds
    schedule, verdict = await schedules.note_try(player.id, game, tried.id, seconds, now)
    back_in = again.due_at - now if (again := schedule.find(tried.id)) else None
    return PracticeOutcome(verdict=verdict, back_in=back_in, solution=solution)


def _standing(schedule: Schedule, now: Time) -> PracticeStanding:
    waits = [each.due_at - now for each in schedule.kept(now) if each.due_at > now]
    return PracticeStanding(
        due=len(schedule.due(now)),
        later=len(waits),
        next_in=min(waits, default=None),
        retired=schedule.retired,
    )
