"""A server takes in what was played offline. It trusts only what the rules give again."""

import asyncio

from sqlalchemy import Connection, select

from tercet.db.database import upsert
from tercet.db.news import announce
from tercet.games.engine.model import Time
from tercet.games.registry.setup import for_school, set_up
from tercet.people import players
from tercet.people.players import Player, assigned_name
from tercet.records import dailies, judging
from tercet.records.carrying import storing
from tercet.records.carrying.format import MOST_EVENTS, CarriedGame, DailyBegun
from tercet.records.carrying.retracing import retraced
from tercet.records.carrying.storing import Arrived
from tercet.records.outcomes import keep_records
from tercet.records.schema import rehearsals, results
from tercet.refusals import NotYours, TooLarge
from tercet.tables.actions.opening import check_has_come, with_fresh_codes
from tercet.tables.commits import Commit
from tercet.tables.runtime.hall import Hall
from tercet.tables.schema import attempts

_CLOCK_MAY_BE_AHEAD_SECONDS = 86400


class Arrivals:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        # So that the pool always has a process for hints and deals.
        self._one_at_a_time = asyncio.Lock()

    async def take_in(self, game: CarriedGame, player: Player) -> Arrived:
        hall = self._hall
        if code := await hall.store.read(storing.code_of, player.id, game.seed, game.created_at):
            return Arrived(code=code, new=False)
        if day := set_up(game.game, game.options).day:
            # First, because the cards have been seen even if the game is refused.
            await self.note_daily(DailyBegun(game=game.game, day=day, at=game.created_at), player)
        checked = await self._checked(game)

        async def store() -> Arrived:
            commit = await hall.workers.on_thread(_as_a_commit, checked, player)
            return await hall.store.write(storing.store_once, commit)

        return await with_fresh_codes(store)

    async def note_daily(self, daily: DailyBegun, player: Player) -> None:
        set_up(daily.game, {"daily": daily.day})
        check_has_come(daily.day, self._hall.clock())
        await self._hall.store.write(_note_rehearsal, player.id, daily)

    async def _checked(self, game: CarriedGame) -> CarriedGame:
        hall, options = self._hall, set_up(game.game, game.options).options
        if len(game.events) > MOST_EVENTS:
            detail = f"That game has {len(game.events)} events, and the limit is {MOST_EVENTS}."
            raise TooLarge(detail)
        seats = game.seats
        if hall.school:
            if any(getattr(options, k) != v for k, v in for_school(game.game).items()):
                raise NotYours(
                    "This game was not made for a school's server.", code="not_a_school_game"
                )
            seats = tuple(
                s.model_copy(update={"guest": s.guest and assigned_name()}) for s in seats
            )
        latest: Time = hall.clock() + _CLOCK_MAY_BE_AHEAD_SECONDS
        async with self._one_at_a_time:
            events = await hall.workers.in_process(
                retraced, game.game, game.options, len(seats), game.seed, game.events, latest
            )
        checked = {"options": options.model_dump(mode="json"), "seats": seats, "events": events}
        return game.model_copy(update=checked)


def _as_a_commit(game: CarriedGame, player: Player) -> Commit:
    return storing.as_a_commit(game, player, [keep_records], offline=True)


def _note_rehearsal(connection: Connection, player_id: str, daily: DailyBegun) -> None:
    """An attempt here that ends after the cards were seen offline is on no list."""
    if players.deleted(connection, [player_id]):
        return
    own = {"player_id": player_id, "game": daily.game, "day": daily.day}
    connection.execute(upsert(connection.dialect.name, rehearsals).on_conflict_do_nothing(), own)
    ended_since = select(results.c.code).where(
        results.c.player_id == player_id,
        results.c.code.in_(select(attempts.c.code).filter_by(**own)),
        results.c.finished_at > daily.at,
    )
    if code := connection.scalar(ended_since):
        judging.take_off(connection, player_id, code, "repeated_daily")
        announce(connection, [dailies.news_of(daily.game, daily.day)])
