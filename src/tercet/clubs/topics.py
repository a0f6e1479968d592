"""What a page can follow of a club. Each topic is named by its route's path."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Annotated
from urllib.parse import parse_qsl

from pydantic import Field, TypeAdapter

from tercet.clubs import house_words, lists, saved
from tercet.clubs.attendance import Attendance
from tercet.clubs.shapes import LARGEST_NUMBER
from tercet.clubs.shown import Activity
from tercet.clubs.standings import Tallies
from tercet.clubs.viewers import Viewer, club_called
from tercet.db.database import Write
from tercet.db.news import announce
from tercet.games.engine.errors import parse
from tercet.games.engine.model import Input, Time
from tercet.http.limits import Quotas
from tercet.http.live.topics import NoSuchTopic, Reading, Share, Topic
from tercet.people import players
from tercet.people.players import Player
from tercet.people.ways_in import refuse_if_banned
from tercet.records import dailies
from tercet.tables.headlines import tables_of
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.snapshot import Snapshot

Part = Callable[[Viewer], Awaitable[object]]
_Number = Annotated[int | None, Field(ge=1, le=LARGEST_NUMBER, strict=False)]


class _Query(Input):
    screen: bool = Field(False, strict=False)
    event: _Number = None
    season: _Number = None
    before: _Number = None


_QUERY = TypeAdapter(_Query)


@dataclass(frozen=True, slots=True)
class ClubTopics:
    hall: Hall
    attendance: Attendance
    tallies: Tallies
    quotas: Quotas

    async def called(self, name: str, player: Player, address: str) -> Topic:
        """`name` is what follows /classes/."""
        path, _, query_text = name.partition("?")
        typed_code, *rest = path.split("/")
        query = parse(_QUERY, dict(parse_qsl(query_text)))
        code = (await club_called(self.hall, typed_code, player, self.quotas, address)).code
        news, read = [saved.news_of(code)], partial(self._read, code, query.screen)
        match rest:
            case []:
                seen = nullcontext() if query.screen else self.attendance.on_page(code, player.id)
                return Topic([*news, tables_of(code)], partial(read, None), seen)
            case ["standings"]:
                part: Part = partial(
                    lists.standings, tallies=self.tallies, event=query.event, season=query.season
                )
            case ["rounds"]:
                part = partial(lists.history, **query.model_dump(exclude={"screen"}))
            case ["events"]:
                part = lists.all_events
            case ["words", game]:
                part = partial(house_words.shown, game=game)
            case ["daily", game, day]:
                part = partial(lists.daily, game=game, day=day)
                news.append(dailies.news_of(game, day))
            case _:
                raise NoSuchTopic
        return Topic(news, partial(read, part))

    async def _read(self, code: str, big_screen: bool, part: Part | None) -> Reading:
        """With no `part`, it is the club's own page."""
        if (club := await self.hall.store.read(saved.find, code)) is None:
            raise saved.no_such_club(code)
        banned = await self.hall.store.read(players.banned)

        def admitted(player_id: str) -> Viewer:
            refuse_if_banned(player := Player(player_id, "", player_id in banned))
            viewer = Viewer(self.hall, self.attendance, club, player, big_screen)
            viewer.require_admitted()
            return viewer

        if part:
            return lambda id: Share((viewer := admitted(id)).audience, partial(part, viewer))
        now = await Activity.at(self.hall, self.attendance, club)

        def page(player_id: str) -> Share:
            viewer = admitted(player_id)
            content = partial(now.for_audience_of, viewer)
            return Share(viewer.audience, content, now.own_fields_of(viewer))

        return page


def tell_leaders(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """Their page shows the scores at a round's tables, who has come, and any hold-up."""
    record = after.record
    same = after.state is before.state and record.yet_to_come == before.record.yet_to_come
    if same or not (record.organiser and record.directed):
        return None
    return partial(announce, topics=[tables_of(record.organiser)])
