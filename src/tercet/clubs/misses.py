"""What a club's members miss, for its leaders. It is read from the club's own games alone.

Nothing is stored, so a corrected result, a deleted game or a removed member needs no more work.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache
from pydantic import Field
from sqlalchemy import Connection, select

from tercet.clubs.schema import club_entries
from tercet.clubs.viewers import Viewer
from tercet.db.store import Store
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json, Model, Seat
from tercet.games.registry.offers import ANY_MISSES, MISSES
from tercet.games.registry.setup import games_called
from tercet.records.jobs import SeatTallies, StoredGame, miss_tallies
from tercet.tables.schema import changes, seats, tables
from tercet.workers import Workers

LATEST_SEATS = 1000
_GAMES_KEPT = 2 * LATEST_SEATS
_GAMES_AT_ONCE = 25


class MemberMisses(Model):
    player: str
    name: str
    misses: ANY_MISSES


class ClubMisses(Model):
    games: int = Field(description="How many games had something to show.")
    everyone: ANY_MISSES
    members: tuple[MemberMisses, ...] = Field(description="Those who played in them, by name.")


class _PlayedSeat(NamedTuple):
    player_id: str
    table_code: str
    seat: Seat


class Misses:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        # A finished game never changes.
        self._by_table: LRUCache[str, SeatTallies] = LRUCache(_GAMES_KEPT)
        # One at a time, so that the pool always has a process for hints and deals.
        self._one_at_a_time = asyncio.Lock()

    async def of(self, viewer: Viewer, game: str) -> ClubMisses:
        games_called(game)
        if (offered := MISSES.get(game)) is None:
            raise IllegalMove("Misses are not counted in this game.", code="no_misses")
        latest = await self._store.read(_latest_seats, viewer.club.code, game)
        played = [each for each in latest if viewer.club.has(each.player_id)]
        by_table = await self._tallies(list({each.table_code for each in played}))
        everyone: Counter[str] = Counter()
        by_member: defaultdict[str, Counter[str]] = defaultdict(Counter)
        counted = set()
        for player_id, code, seat in played:
            if tallies := by_table[code].get(seat):
                everyone.update(tallies)
                by_member[player_id].update(tallies)
                counted.add(code)
        members = (
            MemberMisses(player=id, name=viewer.member_name(id), misses=offered.misses(sums))
            for id, sums in by_member.items()
        )
        return ClubMisses(
            games=len(counted),
            everyone=offered.misses(everyone),
            members=tuple(sorted(members, key=lambda each: each.name.casefold())),
        )

    async def _tallies(self, codes: Sequence[str]) -> dict[str, SeatTallies]:
        async with self._one_at_a_time:
            known = {code: self._by_table[code] for code in codes if code in self._by_table}
            unread = [code for code in codes if code not in known]
            for start in range(0, len(unread), _GAMES_AT_ONCE):
                games = await self._store.read(_stored, unread[start : start + _GAMES_AT_ONCE])
                read = await self._workers.in_process(miss_tallies, games)
                self._by_table.update(read)
                known |= read
        return known


def _latest_seats(connection: Connection, club: str, game: str) -> list[_PlayedSeat]:
    """Where a result and its table agree on who played. A correction may reorder the entries."""
    entry = club_entries.c
    sat = (seats.c.code == entry.table_code) & (seats.c.player_id == entry.player_id)
    query = (
        select(entry.player_id, entry.table_code, seats.c.position)
        .join_from(club_entries, seats, sat)
        .join(tables, tables.c.code == entry.table_code)
        .where(entry.club == club, entry.state == "played", ~seats.c.guest)
        .where(tables.c.game == game, tables.c.status == "finished")
        .order_by(entry.round.desc(), entry.game, entry.position)
    )
    return [_PlayedSeat(*row) for row in connection.execute(query.limit(LATEST_SEATS))]


def _stored(connection: Connection, codes: Sequence[str]) -> dict[str, StoredGame]:
    events: defaultdict[str, list[Json]] = defaultdict(list)
    logs = select(changes.c.code, changes.c.events).where(changes.c.code.in_(codes))
    for code, some in connection.execute(logs.order_by(changes.c.code, changes.c.seq)):
        events[code] += some
    query = select(*tables.c["code", "game", "options"]).where(tables.c.code.in_(codes))
    rows = connection.execute(query)
    return {code: StoredGame(game, options, events[code]) for code, game, options in rows}
