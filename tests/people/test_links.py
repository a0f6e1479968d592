"""Personal links, devices and the download."""

from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tercet.db.database import metadata, opened, transaction
from tercet.people.keys import digest_of
from tercet.people.schema import tokens
from tests.support.order import link_from
from tests.support.server import Player, Server, frame, ok, refused, token_in

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"


@pytest.fixture
def phone():
    with ExitStack() as stack:
        yield lambda site: stack.enter_context(
            httpx.Client(base_url=site.url, trust_env=False, headers={"User-Agent": IPHONE})
        )


def link_of(player, **request):
    return {"key": ok(player.post("/api/me/link", request))["key"]}


def signed_in(site, browser, key):
    known = ok(browser.post("/api/session/transfer", json=key))
    return Player(site, **known, token=token_in(browser.cookies))


def wait_until_closed(socket):
    with pytest.raises(ConnectionClosed):
        frame(socket, "no such frame")


def test_a_personal_link_works_again_and_again_until_it_is_replaced(server, phone):
    ann = server.player()
    first = link_of(ann)
    once = {"key": ok(ann.post("/api/me/transfer"))["key"]}
    for key in (once, once, first):
        assert ok(phone(server).post("/api/session/preview", json=key))["name"] == "Ann"
    devices = [signed_in(server, phone(server), key) for key in (first, once, first)]
    assert [device.id for device in devices] == [ann.id] * 3

    second = link_of(ann)
    refused(phone(server).post("/api/session/transfer", json=first), 404)
    ok(devices[0].get("/api/me/profile"))
    third = link_of(ann, sign_out_others=True)
    refused(phone(server).post("/api/session/preview", json=second), 404)
    refused(devices[0].get("/api/me/profile"), 401)
    assert ann.request("DELETE", "/api/me").status_code == 204
    refused(phone(server).post("/api/session/transfer", json=third), 404)


def test_a_browser_that_changes_player_is_no_longer_a_device_of_the_first(server, phone):
    ann, ben, browser = server.player(), server.player("Ben"), phone(server)
    key = link_of(ann)
    assert signed_in(server, browser, key).token == signed_in(server, browser, key).token
    assert len(ok(ann.get("/api/me/devices"))) == 2
    signed_in(server, browser, link_of(ben))
    assert len(ok(ann.get("/api/me/devices"))) == 1


def test_signing_a_device_out_ends_its_sockets_and_keys_and_no_others(server, phone):
    ann, ben = server.table()
    lost = signed_in(server, phone(server), link_of(ann.player))
    here, there = ok(ann.player.get("/api/me/devices"))
    assert (here["label"], here["current"]) == ("A program", True)
    assert (there["label"], there["current"]) == ("Safari on iPhone", False)
    assert here["first_seen"] < here["last_seen"]
    path = f"/api/me/devices/{there['id']}"
    ben.player.request("DELETE", path)
    way_back = {"key": ok(lost.post("/api/me/transfer"))["key"]}

    with lost.at(ann.code).live() as table, lost.news() as news, ann.live() as kept:
        assert ann.player.request("DELETE", path).status_code == 204
        wait_until_closed(table)
        wait_until_closed(news)
        kept.send('{"type": "ping"}')
        frame(kept, "pong")
    refused(lost.get("/api/me/profile"), 401)
    refused(phone(server).post("/api/session/transfer", json=way_back), 404)


def test_listing_devices_saves_only_the_callers_sightings(own_server):
    ann, ben = own_server.player(), own_server.player()
    ok(ben.get("/api/me/tables"))
    ok(ann.get("/api/me/devices"))
    with opened(own_server.db, migrate=False) as engine, transaction(engine) as connection:
        seen_again = connection.execute(
            tokens.select().where(tokens.c.last_seen > tokens.c.first_seen)
        )
        assert [row.player_id for row in seen_again] == [ann.id]


def test_a_sign_out_reaches_sockets_on_another_process(postgresql_server, phone):
    ann = postgresql_server.player()
    lost = signed_in(postgresql_server, phone(postgresql_server), link_of(ann))
    with Server(postgresql_server.db) as other, lost.news(other) as news:
        link_of(ann, sign_out_others=True)
        wait_until_closed(news)


def test_the_download_holds_everything_and_no_secret(server):
    ann, _ = server.table(seed="a secret deal")
    me = ann.player
    ok(ann.post("/chat", {"text": "Good luck"}))
    room = ok(me.post("/api/classes", {"game": "set"}))["code"]
    daily = ok(me.post("/api/daily/set/2026-01-05/attempt"))["code"]
    key = link_of(me)["key"]
    response = me.get("/api/me/download")
    held = ok(response)
    assert {game["code"] for game in held["unfinished"]} == {ann.code, daily}
    assert held["messages"] == [{"code": ann.code, "text": "Good luck"}]
    assert [(each["code"], each["leading"]) for each in held["clubs"]] == [(room, True)]
    assert [each["day"] for each in held["dailies"]] == ["2026-01-05"]
    assert [each["current"] for each in held["devices"]] == [True]
    for secret in (key, me.token, digest_of(key), digest_of(me.token), "secret deal"):
        assert secret not in response.text


def test_an_iphone_installs_the_page_with_a_key_that_is_good_once(server, phone):
    safari = phone(server)
    assert ok(safari.get("/manifest.json"))["start_url"] == "/"
    ann = ok(safari.post("/api/session"))["id"]
    assert ok(safari.get("/manifest.json", headers={"User-Agent": "Chrome/"}))["start_url"] == "/"
    manifest = safari.get("/manifest.json")
    assert manifest.headers["cache-control"] == "no-store"
    key = {"key": ok(manifest)["start_url"].partition("#")[2]}
    assert signed_in(server, phone(server), key).id == ann
    refused(phone(server).post("/api/session/transfer", json=key), 404)
    assert safari.get("/move").headers["referrer-policy"] == "same-origin"


def test_at_a_school_the_operator_makes_a_link_for_a_member_with_no_device(tmp_path, phone):
    db = str(tmp_path / "db")

    with Server(db, "--school", "--limit=links_per_minute=1") as school:
        browser = phone(school)
        member = ok(browser.post("/api/session"))
        browser.delete("/api/session")
        link = link_from(
            "players", school, "link", member["name"], "--public-url=https://school.test"
        )
        address, _, key = link.partition("#")
        assert address == "https://school.test/move"
        ok(browser.post("/api/session/preview", json={"key": key}))
        refused(browser.post("/api/session/preview", json={"key": key}), 429)
        assert signed_in(school, browser, {"key": key}).id == member["id"]
    with opened(db) as engine, transaction(engine) as connection:
        rows = [connection.execute(table.select()).all() for table in metadata.sorted_tables]
    assert key not in str([tuple(row) for table in rows for row in table])
