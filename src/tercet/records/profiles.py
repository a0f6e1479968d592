"""Reading a profile. Every query here is bounded by an index, however many games there are."""

from collections import defaultdict
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection, Select, exists, func, select

from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.games.engine.offers.review import Grade
from tercet.games.registry.offers import ANY_INSIGHT, INSIGHTS, categories_of
from tercet.people.players import Player
from tercet.people.schema import players
from tercet.records import ratings
from tercet.records.ratings import OwnRating
from tercet.records.results import Outcome, games_played
from tercet.records.schema import bests, results, rivalries, tallies
from tercet.tables.schema import seats, tables
from tercet.tables.state.record import Reason

FEATS_SHOWN = 10
RIVALS_SHOWN = 50
PROGRESS_SHOWN = 50
RECENT = 10


class PastGame(Outcome):
    category_key: str
    grade: Grade | None = Field(description="Null until the game has been reviewed.")
    others: tuple[str, ...]
    bots: tuple[int, ...] = Field(description="Which of `others` are bots.")


class PersonalBest(Model):
    game: str
    kind: Measure | Literal["feat"]
    label: str
    category_key: str | None = Field(description="Null for a feat.")
    figure: float
    code: str


class Rivalry(Model):
    player: str
    name: str
    ahead: int
    level: int
    behind: int


class Comparison(Model):
    """A game beside the player's earlier ones of its category that count."""

    counts: bool
    best: float | None
    recent_average: float | None


class Counted(Model):
    counts: bool
    why_no_record: Reason | None
    held_back: bool
    rating_before: int | None
    rating_after: int | None


def counted(connection: Connection, player_id: str, code: str) -> Counted | None:
    own = select(*results.c[tuple(Counted.model_fields)]).where(
        results.c.player_id == player_id, results.c.code == code
    )
    row = connection.execute(own).mappings().first()
    return Counted(**row) if row else None


def past_games(
    connection: Connection,
    player_id: str,
    limit: int | None,
    before: Time | None = None,
    *,
    only_public: bool = False,
) -> list[PastGame]:
    """Newest first."""
    query = select(results).where(results.c.player_id == player_id)
    if before is not None:
        query = query.where(results.c.finished_at < before)
    if only_public:
        query = query.where(exists().where(tables.c.code == results.c.code, tables.c.public))
    newest = query.order_by(results.c.finished_at.desc()).limit(limit)
    others = defaultdict(list)
    names = select(seats.c.code, seats.c.name, seats.c.player_id).order_by(seats.c.position)
    for code, name, other_id in connection.execute(
        names.where(
            seats.c.code.in_(newest.with_only_columns(results.c.code)),
            seats.c.player_id.is_distinct_from(player_id) | seats.c.guest,
        )
    ):
        others[code].append((name, other_id))
    return [
        PastGame(
            **{k: v for k, v in row.items() if k not in ("player_id", "category")},
            category=_in_words(row["game"], row["category"]),
            category_key=row["category"],
            others=tuple(name for name, _ in others[row["code"]]),
            bots=tuple(at for at, (_, id) in enumerate(others[row["code"]]) if id is None),
        )
        for row in connection.execute(newest).mappings()
    ]


def bests_of(connection: Connection, player_id: str) -> list[PersonalBest]:
    """The best in each category, by game and label, and then the greatest feats."""

    def read(query: Select[Any]) -> list[PersonalBest]:
        return [
            PersonalBest(
                game=row.game,
                kind=row.kind,
                label=row.label if row.kind == "feat" else _in_words(row.game, row.label),
                category_key=None if row.kind == "feat" else row.label,
                figure=-row.merit if row.kind == "seconds" else row.merit,
                code=row.code,
            )
            for row in connection.execute(query)
        ]

    own = select(bests).where(bests.c.player_id == player_id)
    records = read(own.where(bests.c.kind.in_(["seconds", "points"])))
    feats = own.where(bests.c.kind == "feat").order_by(bests.c.merit.desc(), bests.c.label)
    records.sort(key=lambda best: (best.game, best.label))
    return records + read(feats.limit(FEATS_SHOWN))


def rivalries_of(connection: Connection, player_id: str) -> list[Rivalry]:
    meetings = (rivalries.c.ahead + rivalries.c.level + rivalries.c.behind).label("meetings")
    own = select(rivalries, meetings).where(rivalries.c.player_id == player_id)
    most_met = own.order_by(meetings.desc(), rivalries.c.rival_id).limit(RIVALS_SHOWN).subquery()
    query = (
        select(
            players.c.id.label("player"), players.c.name, *most_met.c["ahead", "level", "behind"]
        )
        .join_from(most_met, players, players.c.id == most_met.c.rival_id)
        .order_by(most_met.c.meetings.desc(), players.c.id)
    )
    return [Rivalry(**row) for row in connection.execute(query).mappings()]


def tallies_of(connection: Connection, player_id: str) -> dict[str, dict[str, float]]:
    """By game, then by name."""
    sums: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for row in connection.execute(select(tallies).where(tallies.c.player_id == player_id)):
        sums[row.game] = row.sums
    return sums


def progress(connection: Connection, player_id: str, game: str, category: str) -> list[float]:
    """The latest figures that count, oldest first."""
    query = _counted(player_id, game, category).order_by(results.c.finished_at.desc())
    return list(connection.scalars(query.limit(PROGRESS_SHOWN)))[::-1]


def comparison(connection: Connection, player_id: str, code: str) -> Comparison | None:
    own = select(results).where(results.c.player_id == player_id, results.c.code == code)
    if (this := connection.execute(own).first()) is None:
        return None
    earlier = _counted(player_id, this.game, this.category).where(
        results.c.finished_at < this.finished_at
    )
    recent = connection.scalars(earlier.order_by(results.c.finished_at.desc()).limit(RECENT)).all()
    best = (func.min if this.measure == "seconds" else func.max)(results.c.figure)
    return Comparison(
        counts=this.counts,
        best=connection.scalar(earlier.with_only_columns(best)),
        recent_average=sum(recent) / len(recent) if recent else None,
    )


def _counted(player_id: str, game: str, category: str) -> Select[float]:
    return select(results.c.figure).where(
        results.c.player_id == player_id,
        results.c.game == game,
        results.c.category == category,
        results.c.counts,
    )


class Profile(Model):
    name: str
    played: int
    won: int
    games: tuple[PastGame, ...]
    bests: tuple[PersonalBest, ...]
    rivalries: tuple[Rivalry, ...]
    ratings: tuple[OwnRating, ...]
    insights: dict[str, ANY_INSIGHT]
    games_played: tuple[str, ...] = Field(description="The games of which you have a result.")


def of_player(connection: Connection, player: Player, limit: int | None) -> Profile:
    sums = tallies_of(connection, player.id)
    return Profile(
        name=player.name,
        played=round(sum(each.get("games", 0) for each in sums.values())),
        won=round(sum(each.get("wins", 0) for each in sums.values())),
        games=tuple(past_games(connection, player.id, limit)),
        bests=tuple(bests_of(connection, player.id)),
        rivalries=tuple(rivalries_of(connection, player.id)),
        ratings=tuple(ratings.ratings_of(connection, player.id)),
        insights={game: offered.insight(sums[game]) for game, offered in INSIGHTS.items()},
        games_played=games_played(connection, player.id),
    )


def _in_words(game: str, key: str) -> str:
    return categories_of(game).in_words(key)
