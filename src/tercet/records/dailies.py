"""Daily puzzles: attempts, streaks and each day's list."""

from contextlib import closing, suppress
from datetime import date, timedelta
from functools import partial

from pydantic import Field
from sqlalchemy import Connection, ScalarResult, bindparam, case, func, select

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json, Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.games.registry.setup import set_up
from tercet.people.players import IS_BANNED, Player
from tercet.people.schema import players
from tercet.records.places import Ranking
from tercet.records.results import IS_LISTED, WHY_NOT_LISTED
from tercet.records.schema import rehearsals, results
from tercet.tables.actions import hosting
from tercet.tables.actions.opening import has_ended_everywhere
from tercet.tables.runtime.hall import Hall, open_once
from tercet.tables.runtime.table import LiveTable
from tercet.tables.schema import attempts
from tercet.tables.state.record import Reason

LEADERS_SHOWN = 10

_ITS_RESULT = (results.c.player_id == attempts.c.player_id) & (results.c.code == attempts.c.code)
_MERIT = case((results.c.measure == "seconds", -results.c.figure), else_=results.c.figure)
_THAT_COUNT = (
    select(attempts.c.player_id.label("player"), *results.c["measure", "figure", "finished_at"])
    .join_from(attempts, results, _ITS_RESULT)
    .where(attempts.c.game == bindparam("game"), attempts.c.day == bindparam("day"))
    .where(IS_LISTED)
)
_RANKING = Ranking(
    _THAT_COUNT.add_columns(_MERIT.label("merit"), (-results.c.finished_at).label("tie_break")),
    LEADERS_SHOWN,
    indexed=False,
)


class DailyAttempt(Model):
    day: str
    code: str
    finished: bool
    solved: bool
    on_its_day: bool


class Leader(Model):
    player: str
    name: str
    measure: Measure
    figure: float
    finished_at: Time = Field(description="With `player`, it names the game's replay.")
    rank: int = Field(description="Equal figures share one.")


class DailyRank(Model):
    rank: int
    of: int
    measure: Measure
    figure: float


class DailyList(Model):
    leaders: tuple[Leader, ...] = ()
    own: DailyRank | None = None
    above: tuple[Leader, ...] = ()


def attempts_of(
    connection: Connection,
    player_id: str,
    game: str,
    day: str | None = None,
    *,
    most: int | None = None,
) -> list[DailyAttempt]:
    """Newest first."""
    query = (
        select(attempts.c.day, attempts.c.code, attempts.c.on_its_day, results.c.completed)
        .outerjoin(results, _ITS_RESULT)
        .where(attempts.c.player_id == player_id, attempts.c.game == game)
        .order_by(attempts.c.day.desc())
        .limit(most)
    )
    return [
        DailyAttempt(
            day=row.day,
            code=row.code,
            finished=row.completed is not None or row.on_its_day is not None,
            solved=bool(row.completed),
            on_its_day=bool(row.on_its_day),
        )
        for row in connection.execute(query.where(attempts.c.day == day) if day else query)
    ]


def was_seen_offline(connection: Connection, player_id: str, game: str, day: str) -> bool:
    query = select(rehearsals).filter_by(player_id=player_id, game=game, day=day)
    return connection.execute(query).first() is not None


def days_solved_in_time(
    connection: Connection, player_id: str, game: str, until: str
) -> ScalarResult[str]:
    """Newest first, and read only as far as they are asked for."""
    query = (
        select(attempts.c.day)
        .join(results, _ITS_RESULT)
        .where(attempts.c.player_id == player_id, attempts.c.game == game, attempts.c.day <= until)
        .where(attempts.c.on_its_day, results.c.completed)
    )
    return connection.scalars(query.order_by(attempts.c.day.desc()))


def list_for(connection: Connection, player_id: str, game: str, day: str) -> DailyList:
    """It reads that day's attempts and no others."""
    places = _RANKING.read(connection, player_id, game=game, day=day)
    own = None
    if line := places.own:
        own = DailyRank(
            rank=line["rank"], of=places.of, measure=line["measure"], figure=line["figure"]
        )
    return DailyList(
        leaders=tuple(map(_leader, places.top)),
        own=own,
        above=tuple(map(_leader, places.above)),
    )


def rank_of(connection: Connection, player_id: str, game: str, day: str) -> DailyRank | None:
    return list_for(connection, player_id, game, day).own


def why_no_rank(connection: Connection, player_id: str, game: str, day: str) -> Reason | None:
    """None if they have one, or have not finished an attempt."""
    query = (
        select(attempts.c.on_its_day, results.c.counts, WHY_NOT_LISTED.label("why_not"))
        .outerjoin(results, _ITS_RESULT)
        .where(attempts.c.player_id == player_id, attempts.c.game == game, attempts.c.day == day)
    )
    if (attempt := connection.execute(query).first()) is None:
        return None
    ended_with_no_result = attempt.on_its_day is not None and attempt.counts is None
    return "given_up" if ended_with_no_result else attempt.why_not


def leaders_among(connection: Connection, game: str, day: str, ids: list[str]) -> list[Leader]:
    rank = func.rank().over(order_by=_MERIT.desc()).label("rank")
    query = (
        _THAT_COUNT.add_columns(players.c.name, rank)
        .join(players, players.c.id == attempts.c.player_id)
        .where(attempts.c.player_id.in_(ids), ~IS_BANNED)
        .order_by(_MERIT.desc(), results.c.finished_at)
    )
    rows = connection.execute(query, {"game": game, "day": day})
    return [Leader(**row) for row in rows.mappings()]


def _leader(line: Json) -> Leader:
    return Leader(**{name: line[name] for name in Leader.model_fields})


def streak(connection: Connection, player_id: str, game: str, today: str) -> int:
    """Days in a row solved on their day. Today's puzzle may still be to come."""
    days, later = 0, date.fromisoformat(today)
    with closing(days_solved_in_time(connection, player_id, game, until=today)) as solved:
        for day in map(date.fromisoformat, solved):
            if later - day > timedelta(days=1):
                break
            days, later = days + 1, day
    return days


def news_of(game: str, day: str) -> str:
    """The news topic on which a day's results are announced."""
    return f"daily/{game}/{day}"


class DailyStanding(Model):
    streak: int
    attempts: tuple[DailyAttempt, ...]
    leaders: tuple[Leader, ...]
    own: DailyRank | None
    above: tuple[Leader, ...] = Field(description="The nearest who rank higher than you.")
    why_no_rank: Reason | None
    over: bool = Field(description="The day has ended everywhere, so its replays are open.")


def standing_of(
    connection: Connection,
    player_id: str,
    game: str,
    day: str,
    latest: int | None,
    now: Time,
    *,
    ranked: bool,
) -> DailyStanding:
    listed = list_for(connection, player_id, game, day) if ranked else DailyList()
    unranked = ranked and listed.own is None
    return DailyStanding(
        streak=streak(connection, player_id, game, day),
        attempts=tuple(attempts_of(connection, player_id, game, most=latest)),
        why_no_rank=why_no_rank(connection, player_id, game, day) if unranked else None,
        over=has_ended_everywhere(day, now),
        **dict(listed),
    )


async def open_attempt(hall: Hall, player: Player, game: str, day: str) -> LiveTable:
    set_up(game, {"daily": day})
    if not await hall.store.read(attempts_of, player.id, game, day):
        create = partial(hall.create, player, game, {"daily": day})
        # No id that a player sends can hold a tab.
        await open_once(hall, player, f"{game}\t{day}", lambda key: create(access=key))
    (first,) = await hall.store.read(attempts_of, player.id, game, day)
    table = await hall.open(first.code)
    with suppress(IllegalMove):  # It has been started before.
        await table.act(hosting.start, player)
    hall.hand_back(table)
    return table
