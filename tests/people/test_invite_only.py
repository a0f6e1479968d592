"""A server at which newcomers need an invitation."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tercet.client import join
from tercet.db.database import opened, transaction
from tercet.people import invitations, keys
from tests.support.order import code_of, done, invited, link_from, operations_of, sign_up
from tests.support.server import Server, frame, ok

PUBLIC = "https://cards.example"


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def private(request, tmp_path_factory):
    if request.param == "sqlite":
        db = tmp_path_factory.mktemp("private") / "db"
    else:
        db = request.getfixturevalue("postgres").new_database()
    with Server(db, "--invite-only", "--public-url", PUBLIC) as server:
        server.first_link = server.process.stdout.readline().split()[-1]
        yield server


@pytest.fixture
def ann(private):
    host = invited(private, link_from("invite", private))
    return host.at(ok(host.post("/api/tables", {"game": "set"}))["code"])


def shared_link(place):
    return ok(place.get("/invitation"))["links"][0]["url"]


@pytest.mark.both_databases
def test_the_link_printed_at_the_start_lets_one_person_in(private):
    assert private.first_link.startswith(f"{PUBLIC}/#invite=")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(sign_up, [private] * 4, [private.first_link] * 4))
    assert sorted(each.status_code for each in answers) == [200, 401, 401, 401]


def test_an_outsider_gets_nothing_from_any_route(private, ann):
    with_their_own_keys = {
        "/api/session/preview",
        "/api/session/transfer",
        *(
            f"/api/email/{each}"
            for each in ("confirm", "unsubscribe", "unsubscribe/key", "sign-in")
        ),
    }
    asked = 0
    for method, path in operations_of(private):
        if path in {*with_their_own_keys, "/healthz"} or path.startswith("/api/operator/"):
            continue
        if (method, path) != ("DELETE", "/api/session"):
            body = {"name": "X"} if path == "/api/players" else {}
            answer = private.http.request(method, path.replace("code", ann.code), json=body)
            assert (answer.status_code, code_of(answer)) == (401, "invitation_needed"), path
            asked += 1
    assert asked > 80
    with pytest.raises(InvalidStatus, match="401"):
        ann.live(headers={}, query="?watch=true")
    with ann.live() as socket:
        assert frame(socket)["table"]["you"] == 0
    assert code_of(sign_up(private, ann.code)) == "invitation_expired"


def test_a_tables_link_admits_everyone_until_it_is_taken_back(private, ann):
    link = shared_link(ann)
    club = ok(ann.player.post("/api/classes", {"game": "set"}))["code"]
    to_club = ok(ann.player.get(f"/api/classes/{club}/invitation"))["links"][0]["url"]
    assert link == shared_link(ann) == to_club.replace(f"/c/{club}", f"/t/{ann.code}")
    ben = invited(private, link, "Ben")
    join(link.replace(PUBLIC, private.url), "Robin")
    assert [seat["name"] for seat in ann.table()["seats"]] == ["Ann", "Robin"]

    (live,) = ok(ann.player.get("/api/me/invitations"))
    assert (live["kind"], live["uses"]) == ("shared", 2)
    done(ben.request("DELETE", f"/api/me/invitations/{live['id']}"))
    assert ok(ann.player.get("/api/me/invitations")) == [live]
    done(ann.player.request("DELETE", f"/api/me/invitations/{live['id']}"))
    assert code_of(sign_up(private, link)) == "invitation_expired"
    ok(ben.get(ann.base))
    invited(private, shared_link(ann))


def test_invitations_die_with_a_ban_or_a_profile(private, ann):
    link = shared_link(ann)
    ben = invited(private, link, "Ben")
    from_ben = ok(ben.post("/api/me/invitations"))["key"]
    done(ben.request("DELETE", "/api/me"))
    link_from("ban", private, ann.id)
    link_from("unban", private, ann.id)
    for dead in (link, from_ben):
        assert code_of(sign_up(private, dead)) == "invitation_expired"


def test_the_command_takes_its_own_invitations_back(own_server):
    key = link_from("invite", own_server).rpartition("=")[2]
    link_from("invite", own_server, "--take-back")
    with opened(own_server.db) as engine, transaction(engine) as connection:
        assert not keys.use(connection, key, ["invitation"], 0)


def test_a_personal_link_needs_no_invitation(private, ann):
    key = ok(ann.player.post("/api/me/link"))["key"]
    with httpx.Client(base_url=private.url, trust_env=False) as phone:
        ok(phone.post("/api/session/transfer", json={"key": key}))
        assert ok(phone.post("/api/session"))["id"] == ann.id


def test_an_invitation_runs_out(db):
    with opened(db) as engine, transaction(engine) as connection:
        keys.add(connection, "key", "open_invitation", "ann", 0)
        assert keys.use(connection, "key", invitations.PURPOSES, 48 * 3600 - 1)
        assert not keys.use(connection, "key", invitations.PURPOSES, 48 * 3600)


def test_an_open_server_makes_no_invitations(server):
    assert code_of(server.player().post("/api/me/invitations")) == "not_invite_only"
