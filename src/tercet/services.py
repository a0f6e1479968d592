"""Everything that a running Tercet is made of, and how a route reaches it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tercet.clock import Clock
from tercet.clubs import belongings as clubs
from tercet.clubs.attendance import Attendance
from tercet.clubs.founding import ClubsAsOrganisers
from tercet.clubs.house_words import note_agreed_words
from tercet.clubs.misses import Misses
from tercet.clubs.playing.results import keep_club_result
from tercet.clubs.standings import Tallies
from tercet.clubs.topics import ClubTopics, tell_leaders
from tercet.days import belongings as days
from tercet.days.challenges import challenge_to_rematch, settle_rematch_challenges
from tercet.days.home import Positions
from tercet.days.matchmaker import Matchmaker
from tercet.days.notices.courier import Channels
from tercet.days.notices.occasions import tell_players
from tercet.days.unseen import keep_result_for_the_absent
from tercet.db.store import Store
from tercet.http.limits import Limits, Quotas
from tercet.http.live.heartbeat import Heartbeat
from tercet.http.live.polls import Stays
from tercet.http.live.topics import NoSuchTopic, Topic, Topics
from tercet.http.network import Network
from tercet.http.proxies import ProxyMistakes
from tercet.moderation import belongings as moderation
from tercet.people import belongings as people
from tercet.people import devices
from tercet.people.belongings import Belongings
from tercet.people.in_use import DevicesInUse
from tercet.people.players import Player
from tercet.records import belongings as records
from tercet.records.carrying.arriving import Arrivals
from tercet.records.outcomes import keep_records
from tercet.records.practice import Schedules
from tercet.records.public_profiles import show_public_players
from tercet.records.reviews import Reviews
from tercet.records.rivals import climb_ladder
from tercet.tables import belongings as tables
from tercet.tables import lobby
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.storage import FollowUp
from tercet.tools import score_sheets
from tercet.tools.photo_queue import PhotoQueue
from tercet.workers import Workers

BELONGINGS: Sequence[Belongings] = [
    people.BELONGINGS,
    score_sheets.BELONGINGS,
    moderation.BELONGINGS,
    clubs.BELONGINGS,
    days.BELONGINGS,
    records.BELONGINGS,
    tables.BELONGINGS,  # Last, because the others' rows point to its own.
]


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    clock: Clock
    workers: Workers
    school: bool
    invite_only: bool
    installation: str
    """In the names of its cookies."""
    metrics_token: str | None
    network: Network
    proxy_mistakes: ProxyMistakes
    quotas: Quotas
    heartbeat: Heartbeat
    stays: Stays
    topics: Topics
    devices: DevicesInUse
    hall: Hall
    reviews: Reviews
    schedules: Schedules
    arrivals: Arrivals
    positions: Positions
    matchmaker: Matchmaker
    channels: Channels
    attendance: Attendance
    tallies: Tallies
    club_topics: ClubTopics
    misses: Misses
    photo_queue: PhotoQueue

    async def topic_called(self, name: str, player: Player, address: str) -> Topic:
        """All that a page can follow, besides its player's news and a table."""
        if name == "/tables":
            return lobby.topic(self.hall)
        if name.startswith("/classes/"):
            return await self.club_topics.called(name.removeprefix("/classes/"), player, address)
        raise NoSuchTopic


def follow_ups(*, school: bool = False) -> list[FollowUp]:
    """All that follows from a change at a table. Each is written in that change's commit."""
    return [
        keep_records,
        climb_ladder,
        show_public_players,
        keep_result_for_the_absent,
        keep_club_result,
        note_agreed_words,
        tell_leaders,
        *([] if school else [tell_players, challenge_to_rematch, settle_rematch_challenges]),
    ]


def hall_on(store: Store, clock: Clock, workers: Workers, *, school: bool = False) -> Hall:
    return Hall(
        store,
        clock,
        workers,
        school=school,
        follow_ups=follow_ups(school=school),
        organisers=ClubsAsOrganisers(school),
    )


def put_together(
    store: Store,
    clock: Clock,
    workers: Workers,
    network: Network,
    limits: Limits,
    channels: Channels,
    *,
    school: bool = False,
    invite_only: bool = False,
    metrics_token: str | None = None,
) -> Services:
    hall = hall_on(store, clock, workers, school=school)
    quotas, attendance, tallies = Quotas(limits), Attendance(hall), Tallies(store)
    return Services(
        store=store,
        clock=clock,
        workers=workers,
        school=school,
        invite_only=invite_only,
        installation=store.write_now(devices.installation_name),
        metrics_token=metrics_token,
        # http
        network=network,
        proxy_mistakes=ProxyMistakes(network),
        quotas=quotas,
        heartbeat=Heartbeat(clock),
        stays=Stays(),
        topics=Topics(store.news, clock),
        # people
        devices=DevicesInUse(store, clock),
        # tables
        hall=hall,
        # records
        reviews=Reviews(store, workers),
        schedules=Schedules(store, workers),
        arrivals=Arrivals(hall),
        # days
        positions=Positions(store, workers),
        matchmaker=Matchmaker(hall),
        channels=channels,
        # clubs
        attendance=attendance,
        tallies=tallies,
        club_topics=ClubTopics(hall, attendance, tallies, quotas),
        misses=Misses(store, workers),
        # tools
        photo_queue=PhotoQueue(),
    )


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


# FastAPI would run a dependency that is not `async` on a thread.
async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def _hall(connection: HTTPConnection) -> Hall:
    return services_of(connection).hall


async def _quotas(connection: HTTPConnection) -> Quotas:
    return services_of(connection).quotas


TheServices = Annotated[Services, Depends(_services)]
TheHall = Annotated[Hall, Depends(_hall)]
TheQuotas = Annotated[Quotas, Depends(_quotas)]
