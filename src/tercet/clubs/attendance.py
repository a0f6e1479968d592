"""Who is on a club's page or at its tables. It is stored now and then, for other processes."""

from tercet.clubs import roster
from tercet.clubs.model import Club
from tercet.games.engine.model import Time
from tercet.tables.runtime.hall import Hall

HERE_SECONDS = 20
_STORING_SECONDS = 5


class Attendance:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._unstored: dict[tuple[str, str], Time] = {}

    def saw(self, code: str, player_id: str) -> None:
        self._unstored[code, player_id] = self._hall.clock()

    def here(self, club: Club) -> set[str]:
        since = self._hall.clock() - HERE_SECONDS
        return {
            id
            for id, member in club.members.items()
            if club.has(id) and self._unstored.get((club.code, id), member.seen_at) >= since
        }

    async def store_forever(self) -> None:
        await self._hall.clock.repeat(self._store, _STORING_SECONDS)

    async def _store(self) -> None:
        hall = self._hall
        for table in hall.in_memory:
            if code := table.snapshot.record.club:
                for person in filter(None, table.watching):
                    self.saw(code, person)
        if seen := dict(self._unstored):
            await hall.store.write(roster.note_seen, seen)
            self._unstored = dict(self._unstored.items() - seen.items())
