"""Players' stored schedules of exercises. A game is read only when its player asks to practise."""

import asyncio
from collections.abc import Sequence
from secrets import token_hex

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.db.database import holding_and_replacing
from tercet.db.store import Store
from tercet.games.engine.model import Input, Json, Model, Time
from tercet.games.engine.offers.review import Exercise
from tercet.games.registry.offers import ANY_QUESTION, ANY_SOLUTION
from tercet.people import players
from tercet.records import jobs
from tercet.records.schedule import Schedule, Verdict, after_a_try, with_games
from tercet.records.schema import practice, results
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.workers import Workers

RECENT_GAMES = 20
RECENT_SECONDS = 30 * 86400


QUESTIONS_A_ROUND = 10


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


def schedules_of(connection: Connection, player_id: str) -> dict[str, Json]:
    """By game."""
    rows = connection.execute(select(practice).filter_by(player_id=player_id))
    return {row.game: row.schedule for row in rows}


def schedule_of(connection: Connection, player_id: str, game: str) -> Json:
    query = select(practice.c.schedule).filter_by(player_id=player_id, game=game)
    return connection.scalar(query) or {}


def hold(connection: Connection, player_id: str, game: str) -> Json:
    """No other process can change it until this transaction ends."""
    holding, _ = holding_and_replacing(connection.dialect.name, practice)
    row = {"player_id": player_id, "game": game, "schedule": {}}
    schedule: Json = connection.execute(holding, row).one().schedule
    return schedule


def replace(connection: Connection, player_id: str, game: str, schedule: Model) -> None:
    """Nothing is kept for a player who has deleted their profile meanwhile."""
    own = (practice.c.player_id == player_id) & (practice.c.game == game)
    if players.deleted(connection, [player_id]):
        connection.execute(practice.delete().where(own))
    else:
        connection.execute(practice.update().where(own), {"schedule": schedule.model_dump()})


def recent_games(
    connection: Connection, player_id: str, game: str, since: Time, limit: int
) -> list[str]:
    """The codes of finished games, newest first."""
    own = select(results.c.code).filter_by(player_id=player_id, game=game)
    query = own.where(results.c.finished_at > since).order_by(results.c.finished_at.desc())
    return list(connection.scalars(query.limit(limit)))


class Schedules:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        # One game at a time, so that hints and deals never queue behind a night's games.
        self._one_at_a_time = asyncio.Lock()

    async def standing(self, player_id: str, game: str, now: Time) -> PracticeStanding:
        schedule = await self.up_to_date(player_id, game, now)
        waits = [each.due_at - now for each in schedule.kept(now) if each.due_at > now]
        return PracticeStanding(
            due=len(schedule.due(now)),
            later=len(waits),
            next_in=min(waits, default=None),
            retired=schedule.retired,
        )

    async def round(self, player_id: str, game: str, now: Time) -> PracticeRound:
        seed = token_hex(8)
        due = (await self.up_to_date(player_id, game, now)).due(now)[:QUESTIONS_A_ROUND]
        posed = await self._workers.in_process(
            jobs.questions, game, [each.position for each in due], seed
        )
        questions = (
            PracticeQuestion(id=each.id, quick_seconds=each.quick_seconds, question=question)
            for each, question in zip(due, posed, strict=True)
        )
        return PracticeRound(seed=seed, questions=tuple(questions))

    async def judge(
        self, player_id: str, game: str, tried: PracticeTry, now: Time
    ) -> PracticeOutcome:
        if (exercise := (await self.as_stored(player_id, game)).find(tried.id)) is None:
            raise NotFound("That is no longer among your exercises.", code="exercise_gone")
        solution = await self._workers.in_process(
            jobs.solution, game, exercise.position, tried.seed, tried.answer
        )
        seconds = None if tried.answer is None else tried.seconds
        schedule, verdict = await self.note_try(player_id, game, tried.id, seconds, now)
        back_in = again.due_at - now if (again := schedule.find(tried.id)) else None
        return PracticeOutcome(verdict=verdict, back_in=back_in, solution=solution)

    async def as_stored(self, player_id: str, game: str) -> Schedule:
        return Schedule(**await self._store.read(schedule_of, player_id, game))

    async def up_to_date(self, player_id: str, game: str, now: Time) -> Schedule:
        schedule = await self.as_stored(player_id, game)
        recent = await self._store.read(
            recent_games, player_id, game, now - RECENT_SECONDS, RECENT_GAMES
        )
        found = {}
        for code in recent:
            if code not in schedule.games_read:
                exercises = await self._exercises_in(code, player_id)
                if exercises is not None:
                    found[code] = exercises
        if not found:
            return schedule

        def take_in(connection: Connection) -> None:
            held = Schedule(**hold(connection, player_id, game))
            replace(connection, player_id, game, with_games(held, found, recent, now))

        await self._store.write(take_in)
        return await self.as_stored(player_id, game)

    async def note_try(
        self, player_id: str, game: str, id: str, seconds: float | None, now: Time
    ) -> tuple[Schedule, Verdict]:
        def note(connection: Connection) -> tuple[Schedule, Verdict]:
            held = Schedule(**hold(connection, player_id, game))
            schedule, verdict = after_a_try(held, id, seconds, now)
            replace(connection, player_id, game, schedule)
            return schedule, verdict

        return await self._store.write(note)

    async def _exercises_in(self, code: str, player_id: str) -> Sequence[Exercise] | None:
        """None while others in a round are still playing the same cards."""
        async with self._one_at_a_time:
            if (stored := await self._store.read(saved.with_history, code)) is None:
                return ()
            record, changes = stored
            if record.directed and await self._store.read(saved.round_still_plays, record):
                return None
            own = (at for at in record.seats_of(player_id) if not record.seats[at].guest)
            if (seat := next(own, None)) is None:
                return ()
            events = [event for change in changes for event in change.events]
            return await self._workers.in_process(
                jobs.exercises, record.game, record.options, events, seat
            )
