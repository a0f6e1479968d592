import pytest
from sqlalchemy import select

from tercet import services
from tercet.db.database import opened, transaction
from tercet.db.store import Store
from tercet.hosts.server import pruning
from tercet.hosts.server.pruning import prune
from tercet.moderation import reports
from tercet.moderation.reports import Reported
from tercet.moderation.schema import reports as report_rows
from tercet.people import keys
from tercet.people import schema as people
from tercet.people.devices import Sighting
from tercet.people.invitations import sign_up
from tercet.people.players import Player
from tercet.people.schema import players, tokens
from tercet.records.profiles import PROGRESS_SHOWN
from tercet.records.schema import results
from tercet.tables import schema
from tercet.workers import Workers
from tests.support.clubs import enrol
from tests.support.room import SimulatedClock
from tests.support.server import UNLIMITED, Server, ok, refused
from tests.support.sets import a_set, play_out

pytestmark = pytest.mark.anyio

FAR_FUTURE = 1e10


class HurriedClock(SimulatedClock):
    async def sleep(self, seconds):
        self.now += seconds


async def prune_at(db, now, days=30, in_use=(), keep_visitors=False):
    hall = services.hall_on(Store(db), HurriedClock(now), Workers())
    for code in in_use:
        await hall.open(code)
    await prune(hall, days, keep_visitors=keep_visitors)
    await hall.close()


def ended(place):
    ok(place.post("/end"))
    return place


def bot_game(player, *guests):
    place = player.at(ok(player.post("/api/tables", {"game": "set"}))["code"])
    for guest in guests:
        ok(guest.at(place.code).post("/seats", {}))
    ok(place.post("/seats", {"bot": 1}))
    ok(place.post("/start"))
    return place


def stored(db, column):
    with opened(db) as engine, transaction(engine) as connection:
        return set(connection.scalars(select(column)))


async def test_only_what_nobody_will_miss_is_pruned(db):
    with Server(db, *UNLIMITED, "--backups=0") as server:
        ann, ben, talker, leader, linked = (server.player(name) for name in "ABCDE")
        visitors = {server.player(f"Visitor {n}").id for n in range(25)}
        ok(linked.post("/api/me/link"))
        enrol(server, ok(leader.post("/api/classes", {"game": "set"}))["code"], 2)
        play_out(record := bot_game(ann))
        rematch = ann.at(ok(record.post("/rematch", {}))["rematch"])
        rematch.post("/start")
        plain, talked_at, watched = (ended(bot_game(ann)) for _ in range(3))
        ended(rematch)
        ok((shared := bot_game(ann, ben)).move("claim", cards=a_set(shared.view()["board"])))
        ended(shared)
        bot_game(ann)
        ok(talker.at(talked_at.code).post("/chat", {"text": "Well played"}))
        now, profile = shared.table()["now"], ok(ann.get("/api/me/profile"))
    codes, ids = stored(db, schema.tables.c.code), stored(db, players.c.id)

    await prune_at(db, now + 29 * 86400)
    assert (stored(db, schema.tables.c.code), stored(db, players.c.id)) == (codes, ids)
    await prune_at(db, now + 31 * 86400, in_use=[watched.code])
    assert codes - stored(db, schema.tables.c.code) == {plain.code, rematch.code}
    assert ids - stored(db, players.c.id) == visitors - {max(ids)}

    with Server(db, "--backups=0") as server:
        ann.server = record.server = plain.server = server
        refused(plain.get(), 404)
        assert record.table()["rematch"] is None
        after = ok(ann.get("/api/me/profile"))
        assert after | {"games": None} == profile | {"games": None}
        linked_to = {each["code"] for each in (*after["games"], *after["bests"])}
        assert record.code in linked_to
        for code in linked_to:
            ok(ann.at(code).get("/review"))


def add_bot_game(connection, code, at, *, counts=False, **columns):
    table = {"code": code, "game": "set", "options": {}, "seed": "", "chosen_deal": False}
    table |= {"host_id": "a", "created_at": at, "status": "finished", "paused_by_host": False}
    connection.execute(schema.tables.insert(), table | columns)
    seat = {"code": code, "position": 0, "name": "Bot", "bot": 1, "left": False}
    connection.execute(schema.seats.insert(), seat)
    result = {"player_id": "a", "code": code, "game": "set", "finished_at": at, "category": "c"}
    result |= {"measure": "points", "figure": 1, "completed": True, "won": True, "counts": counts}
    connection.execute(results.insert(), result)


def test_a_game_stays_while_anything_shows_or_links_to_it(db):
    with opened(db) as engine, transaction(engine) as connection:
        for number in range(PROGRESS_SHOWN + 1):
            add_bot_game(connection, f"charted {number}", number, counts=True)
        for column in ("day", "organiser"):
            add_bot_game(connection, column, 0, **{column: "x"})
        for code in ("original", "taken over", "late original"):
            add_bot_game(connection, code, 0)
        add_bot_game(connection, "copy", FAR_FUTURE, to_beat={"code": "original"})
        move = {"code": "taken over", "seq": 1, "at": 0, "events": [], "player_id": "b"}
        connection.execute(schema.changes.insert(), move)

        found = pruning.old_bot_games(connection, 1000)
        assert {game.code for game in found} == {"charted 0", "late original"}
        add_bot_game(connection, "late copy", FAR_FUTURE, to_beat={"code": "late original"})
        for game in found:
            pruning.delete_game(connection, game, 2000)
    assert {"charted 0", "late original"} & stored(db, results.c.code) == {"late original"}


def test_a_visitor_who_comes_back_during_the_pruning_stays_and_so_does_the_last_player(db):
    with opened(db) as engine, transaction(engine) as connection:
        for id in "abc":
            connection.execute(players.insert(), {"id": id, "name": id})
            token = {"digest": id, "player_id": id, "last_seen": 0}
            connection.execute(tokens.insert(), token)
        found = pruning.idle_visitors(connection, 1000)
        connection.execute(tokens.update().filter_by(player_id="b").values(last_seen=2000))
        pruning.delete_visitors(connection, found, 1000)
    assert stored(db, players.c.id) == {"b", "c"}


@pytest.mark.both_databases
async def test_only_live_keys_and_kept_reports_protect_anything(db):
    now = 40 * 86400
    with opened(db) as engine, transaction(engine) as connection:
        for id in ("inviting", "invited once", "waiting", "dismissed", "zoe"):
            sign_up(connection, Player(id, id), Sighting(id, "", 0))
        for id in ("waiting", "dismissed"):
            add_bot_game(connection, id, 0)
            reports.add(connection, id, Reported(kind="title", text=id, author_id="a", code=id), 0)
        (closed,) = [each for each in reports.waiting(connection) if each.text == "dismissed"]
        reports.dismiss(connection, closed.id, 0)
        reports.delete_old(connection, now)
        for id, at in {"inviting": now, "invited once": 0}.items():
            keys.add(connection, id, "invitation", id, at)

    await prune_at(db, now, keep_visitors=True)
    assert len(stored(db, players.c.id)) == 5
    await prune_at(db, now)
    assert stored(db, players.c.id) == {"inviting", "waiting", "zoe"}
    assert stored(db, schema.tables.c.code) == stored(db, report_rows.c.text) == {"waiting"}
    assert stored(db, people.keys.c.owner_id) == {"inviting"}
