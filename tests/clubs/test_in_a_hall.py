"""Clubs, on a hall in this process."""

from contextlib import asynccontextmanager, contextmanager
from functools import partial

import pytest
from sqlalchemy import Engine, event

from tercet import services
from tercet.clubs import founding, membership, rounds, saved
from tercet.clubs.attendance import Attendance
from tercet.clubs.playing import events, starting
from tercet.clubs.playing.overview import overviews
from tercet.clubs.saved import change
from tercet.clubs.viewers import Viewer
from tercet.db.errors import StoreError
from tercet.db.store import Store
from tercet.people import players
from tercet.people.players import Player
from tercet.tables import saved as tables
from tercet.workers import Workers
from tests.support.clubs import enrol, place_in
from tests.support.in_process import InProcess
from tests.support.room import SimulatedClock, add_player
from tests.support.server import ok
from tests.support.sets import a_set, play_out

pytestmark = pytest.mark.anyio

LEADER = Player("leader", "Leader")


@asynccontextmanager
async def hall_on(db):
    hall = services.hall_on(Store(db), SimulatedClock(1_800_000_000.0), Workers())
    try:
        yield hall
    finally:
        await hall.close()


@contextmanager
def recorded_queries():
    queries = []

    def record(connection, cursor, statement, *_):
        if statement.startswith("SELECT"):
            queries.append(statement)

    event.listen(Engine, "before_cursor_execute", record)
    try:
        yield queries
    finally:
        event.remove(Engine, "before_cursor_execute", record)


def draw_codes(monkeypatch, module, *codes):
    monkeypatch.setattr(module, "new_code", iter(codes).__next__)


async def club_of(hall, *names, **settings):
    if not await hall.store.read(players.named, [LEADER.id]):
        await hall.store.write(add_player, LEADER, LEADER.id)
    club = await founding.found(hall, LEADER, game="set", options={}, table_size=1, **settings)
    for name in names:
        await hall.store.write(add_player, Player(name, name), name)
        await change(hall, club.code, partial(membership.join, player=Player(name, name)))
    return await hall.store.read(saved.find, club.code)


async def table_codes(hall, club):
    return (await hall.store.read(events.current, club.code)).table_codes


async def test_a_club_whose_code_is_taken_gets_another(db, monkeypatch):
    draw_codes(monkeypatch, founding, "CCCCCC", "CCCCCC", "FFFFFF")
    async with hall_on(db) as hall:
        made = [await club_of(hall, name) for name in ("Ann", "Ben")]
    assert [club.code for club in made] == ["ZCCCCC", "ZFFFFF"]


async def test_a_round_starts_though_a_tables_code_is_taken(db, monkeypatch):
    async with hall_on(db) as hall:
        made = [await club_of(hall, name) for name in ("Ann", "Ben")]
        draw_codes(monkeypatch, starting, "CCCCCC", "CCCCCC", "FFFFFF")
        for club in made:
            await starting.start(Viewer(hall, Attendance(hall), club, LEADER))
        assert [await table_codes(hall, club) for club in made] == [["CCCCCC"], ["FFFFFF"]]
        assert (await hall.open("FFFFFF")).snapshot.record.status == "playing"


async def test_a_round_that_fails_at_its_last_write_leaves_no_table(db, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    async with hall_on(db) as hall:
        club = await club_of(hall, "Ann", "Ben")
        monkeypatch.setattr(rounds, "add_entries", fail)
        with pytest.raises(StoreError):
            await starting.start(Viewer(hall, Attendance(hall), club, LEADER))
        assert await hall.store.read(events.current, club.code) == events.Current(None, None)
        assert await hall.store.read(tables.unfinished_of, "Ann", None) == []


async def test_a_round_whose_server_stops_before_it_deals_is_dealt_as_its_players_come(
    db, monkeypatch
):
    async def stop(*_, **__):
        raise ConnectionAbortedError

    async with hall_on(db) as hall:
        club = await club_of(hall, "Ann", "Ben")
        monkeypatch.setattr(starting, "at_each_table", stop)
        with pytest.raises(ConnectionAbortedError):
            await starting.start(Viewer(hall, Attendance(hall), club, LEADER))
    async with hall_on(db) as hall:
        codes = await table_codes(hall, club)
        assert len(codes) == 2
        for code in codes:
            table = await hall.open(code)
            await table.visit(Player(table.snapshot.record.people[0], ""))
            assert table.snapshot.running


async def test_only_a_club_that_its_founder_left_empty_expires(db):
    async with hall_on(db) as hall:
        empty, joined = await club_of(hall), await club_of(hall, "Ann", "Ben")
        named = await club_of(hall, name="Year 6")
        later = hall.clock() + 1
        await hall.store.write(saved.delete_unused, later)
        left = [await hall.store.read(saved.find, each.code) for each in (empty, joined, named)]
        assert list(map(bool, left)) == [False, True, True]


async def test_an_overview_takes_three_queries_loads_no_table_and_folds_only_what_is_new(
    db, monkeypatch
):
    with InProcess(db) as site:
        leader = site.player()
        plan = {"game": "set", "options": {"mode": "easy"}, "table_size": 1}
        code = ok(leader.post("/api/classes", plan))["code"]
        members = enrol(site, code, 6)
        ok(leader.post(f"/api/classes/{code}/start"))
        places = [place_in(code, member) for member in members]
        codes, result = [place.code for place in places], play_out(places[0])["result"]

        async with hall_on(db) as hall:
            with recorded_queries() as queries:
                first = await overviews(hall, codes)
            assert (len(queries), hall.in_memory) == (3, [])
            assert [list(each.scores) for each in first] == [result["scores"], *[[0]] * 5]
            assert list(first[0].winners) == result["winners"]

            ok(places[1].move("claim", cards=a_set(places[1].view()["board"])))
            assert (await overviews(hall, codes))[1].scores == (1,)

            folded = []

            def fold_nothing(apply, state, events):
                folded.extend(events)
                return state

            monkeypatch.setattr("tercet.clubs.playing.overview.fold", fold_nothing)
            assert (await overviews(hall, codes))[1].scores == (1,)
            assert folded == []
