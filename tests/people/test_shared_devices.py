"""Cards, and devices that change hands."""

import pytest

from tercet.people import keys
from tests.support.clubs import Club
from tests.support.server import ok, token_in

MINUTE = 60
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"


@pytest.fixture
def club(site):
    club = Club(site)
    members = ok(club.leader.post("/members", {"names": ["Ida", "Leo"]}))["members"]
    club.ids = {each["name"]: each["id"] for each in members}
    return club


def ask_for_card(club, name, **order):
    return club.leader.post("/cards", {"members": [club.ids[name]], **order})


def card(club, name, **order):
    return ok(ask_for_card(club, name, **order))[0]["key"]


def is_in(player):
    return player.server.http.get("/api/me/link", headers=player.headers).status_code == 200


def browser_of(site, player):
    return site.browser(cookie=f"tercet={player.token}")


def test_a_shared_device_is_signed_out_an_hour_after_its_last_touch_and_keeps_its_seat(site, club):
    key = card(club, "Ida")
    tablet, phone = site.sign_in(key), site.sign_in(key, shared=False)
    code = ok(tablet.post("/api/tables", {"game": "quiddler"}))["code"]
    site.wait(59 * MINUTE)
    tablet.post("/api/me/touch")
    site.wait(59 * MINUTE)
    assert is_in(tablet)  # And asking is no touch.
    site.wait(MINUTE)
    assert tablet.post("/api/me/touch").status_code == 401
    assert not is_in(tablet)
    site.run(site.services.devices.sweep)
    assert len(ok(phone.get("/api/me/devices"))) == 1
    assert site.sign_in(key).at(code).table()["you"] == 0


def test_a_shared_device_leaves_no_way_back_in_and_shows_no_address(site, club):
    key = card(club, "Ida")
    ok(site.sign_in(key, shared=False).request("PUT", "/api/me/email", {"address": "i@a.org"}))
    tablet = site.sign_in(key)
    for method, path, body in [
        ("POST", "/api/me/link", {}),
        ("POST", "/api/me/link", {"sign_out_others": True}),
        ("POST", "/api/me/transfer", None),
        ("POST", "/api/me/invitations", None),
        ("PUT", "/api/me/email", {"address": "next@a.org"}),
        ("DELETE", "/api/me/email", None),
        ("DELETE", "/api/me/devices/any", None),
        ("GET", "/api/me/download", None),
        ("DELETE", "/api/me", None),
    ]:
        assert tablet.request(method, path, body).json()["code"] == "shared_device", path
    assert "i@a.org" not in tablet.get("/api/me/link").text + tablet.get("/api/me/notices").text
    manifest = browser_of(site, tablet).get("/manifest.json", headers={"User-Agent": IPHONE})
    assert ok(manifest)["start_url"] == "/"


def test_a_member_gets_new_cards_until_they_have_used_a_link_or_confirmed_an_address(
    site, club, post
):
    ida, leo = (site.sign_in(card(club, name), shared=False) for name in ("Ida", "Leo"))
    link = ok(ida.post("/api/me/link"))["key"]
    ok(leo.request("PUT", "/api/me/email", {"address": "leo@a.org"}))
    site.send_notices()
    cards = [card(club, "Ida"), card(club, "Leo")]

    assert site.sign_in(link).id == ida.id
    ok(site.http.post("/api/email/confirm", json={"key": post.next("leo@a.org").key}))
    assert [site.sign_in(key) for key in cards] == [None, None]
    for name in ("Ida", "Leo"):
        assert ask_for_card(club, name).json()["code"] == "no_card_for_member"


def test_replacing_a_lost_card_shuts_out_its_finder_and_the_link_that_they_made(site, club):
    finder = site.sign_in(card(club, "Ida"), shared=False)
    link = ok(finder.post("/api/me/link"))["key"]
    assert site.sign_in(card(club, "Ida", sign_out=True)).name == "Ida"
    assert not is_in(finder)
    assert site.sign_in(link) is None


def test_a_leader_signs_out_the_tablets_and_nobodys_own_phone(site, club):
    ida, leo = card(club, "Ida"), card(club, "Leo")
    devices = [site.sign_in(ida), site.sign_in(leo), site.sign_in(leo, shared=False)]
    assert club.visitor(devices[0]).post("/sign-out").status_code == 403
    assert ok(club.leader.post("/sign-out")) == {"devices": 2}
    assert list(map(is_in, devices)) == [False, False, True]
    assert site.sign_in(ida)


@pytest.mark.both_databases
def test_a_leader_cannot_lose_the_club_by_trying_a_card(site, club):
    laptop, key = browser_of(site, club.leader), {"key": card(club, "Ida")}
    assert ok(laptop.post("/api/session/preview", json=key))["would_lose_club"]
    assert laptop.post("/api/session/transfer", json=key).json()["code"] == "would_lose_club"
    link = ok(laptop.post("/api/me/link"))["key"]
    assert ok(laptop.post("/api/session/transfer", json=key))["name"] == "Ida"
    assert site.sign_in(link).id == club.leader.id


def test_not_me_ends_the_key_in_the_install_manifest(site):
    safari = site.browser(**{"User-Agent": IPHONE})
    ok(safari.post("/api/session"))
    key = ok(safari.get("/manifest.json"))["start_url"].partition("#")[2]
    safari.delete("/api/session")
    assert site.sign_in(key) is None


def test_two_installations_on_one_host_keep_their_players_apart(site, tmp_path):
    ann = site.player("Ann")
    here = site.browser()
    here.cookies.set("tercet", ann.token)  # As release 0.2.0 left it.
    with type(site)(str(tmp_path / "other.db")) as other:
        there = other.browser()
        there.cookies = here.cookies.jar
        stranger = ok(there.post("/api/session"))["id"]
        assert ok(here.post("/api/session"))["id"] == ann.id
        assert ok(there.post("/api/session"))["id"] == stranger
        there.delete("/api/session")
    del here.cookies["tercet"]
    assert token_in(here.cookies) == ann.token


def test_the_operators_link_opens_nothing_over_plain_http_from_another_machine(site):
    for secret in ("first", "second"):
        site.run(site.services.store.write, keys.add, secret, "operator_link", None, site.clock())
    in_clear = site.browser("http://192.168.1.2").post(
        "/api/operator/session", json={"key": "first"}
    )
    assert in_clear.json()["code"] == "operator_in_clear"
    for secret, status in {"first": 403, "second": 204}.items():
        assert site.http.post("/api/operator/session", json={"key": secret}).status_code == status
