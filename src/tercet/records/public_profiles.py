"""What anyone can see of a player, once they have played at a public table."""

from collections.abc import Collection
from functools import partial

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.db.database import Write, holding_and_replacing, upsert
from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.games.registry.offers import categories_of
from tercet.people import players
from tercet.records import profiles, ratings
from tercet.records.profiles import PastGame
from tercet.records.ratings import OwnRating
from tercet.records.schema import bests, public_profiles, results, rivalries
from tercet.refusals import NotFound
from tercet.tables.state.snapshot import Snapshot

BESTS_SHOWN = 6
GAMES_SHOWN = 5


class PublicBest(Model):
    """It names no table, since its game may have been private."""

    game: str
    label: str
    category_key: str
    measure: Measure
    figure: float


class PublicGame(Model):
    code: str
    game: str
    finished_at: Time
    won: bool
    others: tuple[str, ...]
    bots: tuple[int, ...] = Field(description="Which of `others` are bots.")


class YourTally(Model):
    ahead: int = 0
    level: int = 0
    behind: int = 0


class PublicProfile(Model):
    name: str
    ratings: tuple[OwnRating, ...]
    bests: tuple[PublicBest, ...]
    games: tuple[PublicGame, ...] = Field(description="At public tables, newest first.")
    tally: YourTally = Field(description="How often you ended ahead of them, level and behind.")


def seen_by(connection: Connection, viewer_id: str, player_id: str) -> PublicProfile:
    """A hidden profile is refused just as one that does not exist."""
    if not is_shown(connection, player_id) or players.gone(connection, [player_id]):
        raise NotFound("That player has no public profile.", code="no_public_profile")
    ours = select(*rivalries.c[tuple(YourTally.model_fields)])
    tally = connection.execute(ours.filter_by(player_id=viewer_id, rival_id=player_id)).first()
    listed = _listed_bests(connection, player_id)
    games = profiles.past_games(connection, player_id, GAMES_SHOWN, only_public=True)
    (player,) = players.named(connection, [player_id])
    return PublicProfile(
        name=players.in_public(player.name, player.id),
        ratings=tuple(ratings.ratings_of(connection, player_id)),
        # The shortest labels are those of the usual rules.
        bests=tuple(sorted(listed, key=lambda best: len(best.label))[:BESTS_SHOWN]),
        games=tuple(map(_public_game, games)),
        tally=YourTally(**tally._asdict()) if tally else YourTally(),
    )


def _public_game(game: PastGame) -> PublicGame:
    others = tuple(players.in_public(name, None) for name in game.others)
    return PublicGame(
        code=game.code,
        game=game.game,
        finished_at=game.finished_at,
        won=game.won,
        others=others,
        bots=game.bots,
    )


def _listed_bests(connection: Connection, player_id: str) -> list[PublicBest]:
    its_result = (results.c.player_id == bests.c.player_id) & (results.c.code == bests.c.code)
    query = select(*results.c["game", "category", "measure", "figure"]).join(bests, its_result)
    rows = connection.execute(query.where(bests.c.player_id == player_id, bests.c.kind == "listed"))
    return [
        PublicBest(
            game=game,
            label=categories_of(game).in_words(key),
            category_key=key,
            measure=measure,
            figure=figure,
        )
        for game, key, measure, figure in rows
    ]


def is_shown(connection: Connection, player_id: str) -> bool:
    query = select(public_profiles.c.shown).filter_by(player_id=player_id)
    return bool(connection.scalar(query))


def set_shown(connection: Connection, player_id: str, shown: bool) -> None:
    """Their own choice, which no later game changes."""
    _, replacing = holding_and_replacing(connection.dialect.name, public_profiles)
    connection.execute(replacing, {"player_id": player_id, "shown": shown})


def show_public_players(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """A `FollowUp`. A host who makes a table public around someone does not show their profile."""
    old, new = before.record, after.record
    if not new.public or new.status == "finished":
        return None
    willing = set(new.people) - set(old.people)
    if old.status == "waiting" and new.status == "playing":
        willing |= set(new.people) if new.matched else {new.host_id} & set(new.people)
    elif not willing:
        return None
    return partial(_note, willing=willing, playing=new.people if new.status == "playing" else ())


def _note(connection: Connection, willing: Collection[str], playing: Collection[str]) -> None:
    adding = upsert(connection.dialect.name, public_profiles).on_conflict_do_nothing()
    for player_id in sorted(willing):
        connection.execute(adding, {"player_id": player_id})
    undecided = public_profiles.c.player_id.in_(playing) & public_profiles.c.shown.is_(None)
    connection.execute(public_profiles.update().where(undecided), {"shown": True})
