"""Ratings for each game and mode, by openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import Connection, select

from tercet.db.plain_sql import insert_rows
from tercet.games.engine.model import Json, Model, Time
from tercet.records.counts import Finisher
from tercet.records.results import Skill
from tercet.records.schema import rated_rivals, ratings

RIVALS_NEEDED = 3
"""A rating won against fewer people is provisional."""
_ABOVE_ANY_RATING = 1_000_000

_MODEL = PlackettLuce()

# An update that changes nothing locks the row, and returns it whether it is new or not.
_HOLD_THE_SKILL = """
    ON CONFLICT (player_id, game, mode) DO UPDATE SET games = ratings.games
    RETURNING player_id, mu, sigma, rating, games, provisional
"""
_REPLACE_THE_SKILL = """
    ON CONFLICT (player_id, game, mode) DO UPDATE
    SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,
        games = excluded.games, rated_at = excluded.rated_at,
        provisional = excluded.provisional, merit = excluded.merit
"""


def _skill(rating: PlackettLuceRating, games: int) -> Skill:
    # The figure shown is the skill that a player almost surely has, so one lucky win tops no list.
    return Skill(rating.mu, rating.sigma, round(1000 + 40 * rating.ordinal()), games)


NEWCOMER = _skill(_MODEL.rating(), games=0)


def skills_after(finishers: Sequence[Finisher], before: dict[str, Skill]) -> dict[str, Skill]:
    """By player's id."""
    standings = {finisher.player_id: finisher.standing for finisher in finishers}
    places = [float(sum(other > standings[id] for other in standings.values())) for id in before]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    return {
        id: _skill(rating, before[id].games + 1)._replace(provisional=before[id].provisional)
        for id, (rating,) in zip(before, _MODEL.rate(teams, ranks=places), strict=True)
    }


class OwnRating(Model):
    game: str
    mode: str
    rating: int
    games: int
    provisional: bool


def hold_skills(
    connection: Connection, game: str, mode: str, player_ids: Iterable[str], newcomer: Skill
) -> dict[str, Skill]:
    """By player's id. Rows are locked in order of id, so that two processes cannot deadlock."""
    rows = _rows(game, mode, dict.fromkeys(sorted(player_ids), newcomer))
    held = insert_rows(connection, ratings, rows, _HOLD_THE_SKILL)
    return {id: Skill(*skill) for id, *skill in held}


def with_rivals_counted(
    connection: Connection, game: str, mode: str, skills: Mapping[str, Skill]
) -> dict[str, Skill]:
    """`skills` are those of one game's rated players, who have now all met each other."""
    if not (new := [id for id, skill in skills.items() if skill.provisional]):
        return dict(skills)
    meetings = [
        {"player_id": id, "game": game, "mode": mode, "rival_id": rival}
        for id, rival in product(new, skills)
        if rival != id
    ]
    insert_rows(connection, rated_rivals, meetings, "ON CONFLICT DO NOTHING")
    met = select(rated_rivals.c.player_id).filter_by(game=game, mode=mode)
    rivals = Counter(connection.scalars(met.where(rated_rivals.c.player_id.in_(new))))
    return {
        id: skill._replace(provisional=id in new and rivals[id] < RIVALS_NEEDED)
        for id, skill in skills.items()
    }


def replace_skills(
    connection: Connection, game: str, mode: str, skills: Mapping[str, Skill], at: Time
) -> None:
    rows = [row | {"rated_at": at} for row in _rows(game, mode, skills)]
    insert_rows(connection, ratings, rows, _REPLACE_THE_SKILL)


def ratings_of(connection: Connection, player_id: str) -> list[OwnRating]:
    query = select(*ratings.c["game", "mode", "rating", "games", "provisional"])
    own = query.where(ratings.c.player_id == player_id).order_by(
        ratings.c.games.desc(), ratings.c.game, ratings.c.mode
    )
    return [OwnRating(**row) for row in connection.execute(own).mappings()]


def _rows(game: str, mode: str, skills: Mapping[str, Skill]) -> list[Json]:
    return [
        {"player_id": id, "game": game, "mode": mode, **skill._asdict()}
        | {"merit": skill.rating + (0 if skill.provisional else _ABOVE_ANY_RATING)}
        for id, skill in skills.items()
    ]


def reset(connection: Connection, player_id: str, game: str, mode: str) -> bool:
    """False if they had no such rating."""
    own = {"player_id": player_id, "game": game, "mode": mode}
    connection.execute(rated_rivals.delete().filter_by(**own))
    return connection.execute(ratings.delete().filter_by(**own)).rowcount > 0
