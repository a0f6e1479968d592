"""The names that a leader types stay inside the club."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from tercet.db.database import metadata, opened, transaction
from tercet.people.players import is_assigned
from tercet.people.schema import players
from tests.support.clubs import Club, scan
from tests.support.in_process import InProcess
from tests.support.polls import poll, waiting_poll
from tests.support.releases import copy_unmigrated
from tests.support.server import Server, frame, ok, refused


def rename(leader, member, name):
    return ok(leader.request("PATCH", f"/members/{member.id}", {"name": name}))


def open_table(host, *others):
    code = ok(host.post("/tables", {"game": "set"}))["code"]
    for other in others:
        ok(other.at(code).post("/seats", {}))
    return code


def seat_names(place):
    return [seat["name"] for seat in place.table()["seats"]]


def until_cut_off(socket):
    with pytest.raises(ConnectionClosed):
        frame(socket, "no frame has this type")


def test_typing_a_name_closes_the_club_for_good_and_cuts_its_spectators_off(server):
    club = Club(server, "Ann")
    code = open_table(club["Ann"])
    with server.player("Eve").at(code).live() as stranger:
        frame(stranger, "table")
        assert rename(club.leader, club["Ann"], "Ann Berg")["by_approval"]
        until_cut_off(stranger)
    ok(club.leader.request("DELETE", f"/pupils/{club['Ann'].id}"))
    reopening = club.leader.request("PATCH", "", {"by_approval": False})
    assert reopening.json()["code"] == "names_need_approval"


def test_a_clubs_tables_show_typed_names_and_store_none(site):
    club = Club(site, "Ann Ben")
    ann, ben = club["Ann"], club["Ben"]
    rename(club.leader, ann, "Ann Berg")
    table = ben.at(open_table(ann, ben))
    ok(ann.at(table.code).post("/chat", {"text": "Hello"}))
    assert seat_names(table) == ok(ben.get())["open_tables"][0]["names"] == ["Ann Berg", "Ben"]
    assert ok(table.get("/chat"))[0]["name"] == "Ann Berg"
    club.start()
    assert sorted(seat_names(club.place("Ben"))) == ["Ann Berg", "Ben"]
    assert tables_holding("Ann Berg", site.db) == {"club_members"}

    assert club.leader.request("DELETE", "").status_code == 204
    assert seat_names(table) == ["Ann", "Ben"]
    refused(site.player("Eve").at(table.code).get("/chat"), 403)


def test_a_member_is_greeted_by_their_typed_name_until_they_choose_one(site):
    club = Club(site)
    members = ok(club.leader.post("/members", {"names": ["Ida"]}))["members"]
    made = [each["id"] for each in members if each["may_get_card"]]
    (card,) = ok(club.leader.post("/cards", {"members": made}))
    ida = scan(site, card)
    session = ok(ida.post("/api/session"))
    assert (ida.name, session["roster_name"], is_assigned(session["name"])) == ("Ida", "Ida", True)
    ok(ida.request("PATCH", "/api/me", {"name": "Ace"}))
    assert (scan(site, card).name, ok(ida.post("/api/session"))["roster_name"]) == ("Ace", None)


def tables_holding(text, db):
    with opened(str(db)) as engine, transaction(engine) as connection:
        rows = {name: connection.execute(select(t)).all() for name, t in metadata.tables.items()}
    return {name for name, found in rows.items() if any(text in str(tuple(r)) for r in found)}


def test_an_outsider_who_sat_down_before_the_club_closed_plays_on_without_its_names(site):
    club, eve = Club(site, "Ann"), site.player("Eve")
    code = open_table(club["Ann"], eve)
    rename(club.leader, club["Ann"], "Ann Berg")
    assert seat_names(eve.at(code)) == ["Ann", "Eve"]


def test_a_removed_host_leaves_the_clubs_open_tables_to_those_who_stay(site):
    club = Club(site, "Ann Ben")
    shared, alone = open_table(club["Ann"], club["Ben"]), open_table(club["Ann"])
    ok(club["Ann"].at(shared).post("/start"))
    ok(club.leader.request("DELETE", f"/pupils/{club['Ann'].id}"))
    hosts = [club["Ben"].at(code).table()["host"] for code in (shared, alone)]
    assert hosts == [club["Ben"].id, club.leader.id]
    assert ok(club["Ann"].at("").player.get("/api/me/tables")) == []


def test_a_removed_member_is_cut_off_by_whichever_process_they_watch_through(postgresql_server):
    club = Club(postgresql_server, "Ann Ben")
    rename(club.leader, club["Ann"], "Ann Berg")
    code = open_table(club["Ann"])
    with Server(postgresql_server.db) as other:
        ann, ben = (club[name].at(code) for name in ("Ann", "Ben"))
        ann.server = ben.server = other
        with ann.live() as stays, ben.live() as socket, ben.live(query="?watch=true") as screen:
            frame(socket, "table")
            waiting = waiting_poll(ben, after=ok(poll(ben))["seq"])
            ok(club.leader.request("DELETE", f"/pupils/{ben.id}"))
            until_cut_off(socket)
            until_cut_off(screen)
            assert (waiting.result().status_code, poll(ben).status_code) == (204, 403)
            ok(ann.post("/chat", {"text": "Gone?"}))
            frame(stays, "table", until=lambda each: each["table"]["chat_seq"] > 1)


def test_at_a_school_each_leader_keeps_the_names_that_they_typed(db):
    with InProcess(db, school=True) as school:
        club = Club(school, "Second Ida Double")
        first, second, ida = club.leader, club["Second"], club["Ida"]
        ok(first.request("PATCH", f"/members/{second.id}", {"leader": True}))
        for leader, member, name in [(first, club["Double"], "Ida"), (second, ida, "Ida B")]:
            rename(leader, member, name)
            ok(leader.request("PATCH", "", {"name": f"{name}'s club"}))
            ok(leader.post("/events", {"name": f"{name}'s cup"}))
        ok(second.post(f"/members/{club['Double'].id}/merge", {"into": ida.id}))
        rename(second, ida, "Ida C")

        def seen_by(reader):
            shown = ok(reader.get())
            (member,) = (each for each in shown["members"] if each["id"] == ida.id)
            return member["name"], shown["name"], shown["event"]["name"]

        assert seen_by(first) == ("Ida", "Ida's club", "Ida's cup")
        assert seen_by(second) == ("Ida C", "Ida B's club", "Ida B's cup")
        assert seen_by(ida) == (ida.name, "", "")


@pytest.mark.both_databases
@pytest.mark.parametrize("at_school", [False, True])
def test_a_stored_club_closes_and_its_typed_names_leave_profiles_and_seats(
    unmigrated_db, tmp_path, at_school
):
    hal, ann = "6f7fecaf51a0f3c0", "a056d5958dc24813"
    release = Path(__file__).parents[1] / "db/releases/0.2.0/stored.sql"
    with closing(sqlite3.connect(old := tmp_path / "old.db")) as connection:
        connection.executescript(release.read_text("utf-8"))
        connection.executescript(f"""
            UPDATE clubs SET by_approval = 0;
            UPDATE club_members SET name = 'Hal Berg' WHERE player_id = '{hal}';
            UPDATE players SET name = 'Hal Brg' WHERE id = '{hal}';
            UPDATE club_members SET name = 'Ann Berg' WHERE player_id = '{ann}';
            UPDATE seats SET name = 'Ann Berg' WHERE player_id = '{ann}'
                AND code IN (SELECT code FROM tables WHERE club IS NOT NULL);
            UPDATE players SET name = 'Annie' WHERE id = '{ann}';
        """)
        if at_school:
            connection.executescript(f"""
                INSERT INTO set_aside VALUES ('name', '{hal}', 0, 'Hal Brg');
                UPDATE players SET name = 'Keen Owl 12' WHERE id = '{hal}';
            """)
        assert connection.execute("SELECT 1 FROM seats WHERE name = 'Ann Berg'").fetchall()
    copy_unmigrated(old, unmigrated_db)
    assert tables_holding("Berg", unmigrated_db) == {"club_members"}
    assert tables_holding("Hal Brg", unmigrated_db) == set()
    with opened(unmigrated_db) as engine, transaction(engine) as connection:
        names = dict(connection.execute(select(*players.c["id", "name"])).all())
        closed = select(*metadata.tables["clubs"].c["code", "by_approval"])
        assert dict(connection.execute(closed).all()) == {"ZWMXMW": True, "ZM3FS4": True}
    assert (is_assigned(names[hal]), names[ann]) == (True, "Annie")
