"""Who is on a club's page or at its tables. It is stored now and then, for other processes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from tercet.clubs import roster, rounds, saved
from tercet.clubs.model import Club
from tercet.db.news import announce
from tercet.games.engine.model import Time
from tercet.tables.runtime.hall import Hall

HERE_SECONDS = 20
_STORING_SECONDS = 5

Visit = tuple[str, str]
"""A club's code and a player's id."""


class Attendance:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._on_page: Counter[Visit] = Counter()
        self._seen: dict[Visit, Time] = {}
        self._stored: dict[Visit, Time] = {}
        self._arrived: set[Visit] = set()

    def saw(self, code: str, player_id: str) -> None:
        if self._seen.get((code, player_id), 0) < self._hall.clock() - HERE_SECONDS:
            self._arrived.add((code, player_id))
            self._hall.store.news.tell([saved.news_of(code)])
        self._seen[code, player_id] = self._hall.clock()

    @contextmanager
    def on_page(self, code: str, player_id: str) -> Iterator[None]:
        self._on_page[code, player_id] += 1
        self.saw(code, player_id)
        try:
            yield
        finally:
            self._on_page -= Counter([(code, player_id)])

    def here(self, club: Club) -> set[str]:
        since = self._hall.clock() - HERE_SECONDS
        return {
            id
            for id, member in club.members.items()
            if club.has(id) and max(self._seen.get((club.code, id), 0), member.seen_at) >= since
        }

    async def store_forever(self) -> None:
        await self._hall.clock.repeat(self.store, _STORING_SECONDS)

    async def store(self) -> None:
        for visit in [*self._on_page, *self._at_tables()]:
            self.saw(*visit)
        since = self._hall.clock() - HERE_SECONDS
        self._seen = {visit: at for visit, at in self._seen.items() if at >= since}
        if (seen := dict(self._seen)) != self._stored:
            came_or_went = {code for code, _ in seen.keys() ^ self._stored.keys()}
            newer = dict(seen.items() - self._stored.items())
            await self._hall.store.write(_note, newer, came_or_went)
            self._stored = seen
        self._arrived &= self._seen.keys()
        if arrived := set(self._arrived):
            for visit in await self._hall.store.read(_with_held_byes, arrived):
                await self._hall.store.write(_grant_bye, *visit)
            self._arrived -= arrived

    def _at_tables(self) -> Iterator[Visit]:
        for table in self._hall.in_memory:
            if code := table.snapshot.record.organiser:
                yield from ((code, person) for person in table.watching if person)


def _note(connection: Connection, seen: dict[Visit, Time], changed: set[str]) -> None:
    if seen:
        roster.note_seen(connection, seen)
    for code in changed:
        announce(connection, [saved.news_of(code)])


def _with_held_byes(connection: Connection, visits: set[Visit]) -> list[Visit]:
    return [visit for visit in visits if rounds.has_held_bye(connection, *visit)]


def _grant_bye(connection: Connection, code: str, player_id: str) -> None:
    saved.update(connection, code)
    rounds.grant_held_bye(connection, code, player_id)
