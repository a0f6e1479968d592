"""A nuisance who uses only the page's own buttons and links."""

import pytest

from tercet.moderation import operator
from tercet.people import browsers, invitations
from tests.support.clubs import Club
from tests.support.finished import pass_held_times, timed_game
from tests.support.in_process import InProcess
from tests.support.server import Player, ok, token_in
from tests.support.sets import play_out


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def visit(browser, **body):
    return browser.post("/api/session", json=body)


def not_me(browser):
    assert browser.delete("/api/session").is_success


def sign_in(browser, key, **answers):
    return browser.post("/api/session/transfer", json={"key": key, **answers})


def ban(site, player_id, banned=True):
    site.run(operator.ban, site.services.hall, player_id, banned)


def is_banned(answer):
    return (answer.status_code, answer.json().get("code")) == (403, "banned")


@pytest.mark.both_databases
def test_not_me_and_a_spare_link_lead_nowhere_until_the_ban_is_lifted(site):
    browser, spare = site.browser(), ok(site.player().post("/api/me/link"))["key"]
    ban(site, nuisance := ok(visit(browser))["id"])
    assert is_banned(sign_in(browser, spare))
    not_me(browser)
    site.wait(2 * browsers.REMEMBERED_SECONDS)
    site.run(site.services.devices.sweep)
    assert is_banned(visit(browser))
    assert is_banned(sign_in(browser, spare, shared=True))
    assert visit(site.browser()).is_success
    ban(site, nuisance, False)
    assert visit(browser).is_success


@pytest.mark.parametrize("days_later", [29, 31])
def test_changing_profile_before_the_ban_is_no_escape_for_thirty_days(site, days_later):
    browser = site.browser()
    first = ok(visit(browser))["id"]
    not_me(browser)
    assert ok(visit(browser))["id"] != first
    site.wait(days_later * 24 * 3600)
    site.run(site.services.devices.sweep)
    ban(site, first)
    assert is_banned(browser.post("/api/tables", json={"game": "set"})) == (days_later < 30)


def test_a_shared_tablet_takes_the_others_cards_and_the_leaders_laptop_stays_theirs(site):
    club = Club(site, "")
    roster = ok(club.leader.post("/members", {"names": ["Ida", "Leo"]}))["members"]
    ida, leo = (each["id"] for name in ("Ida", "Leo") for each in roster if each["name"] == name)
    cards = {c["player"]: c["key"] for c in ok(club.leader.post("/cards", {"members": [ida, leo]}))}
    tablet, laptop = site.browser(), site.browser()
    for browser in (tablet, laptop):
        ok(sign_in(browser, cards[ida]))
    ok(sign_in(laptop, ok(club.leader.at("").player.post("/api/me/link"))["key"]))
    ban(site, ida)
    assert ok(visit(laptop))["id"] == club.leader.id
    assert is_banned(visit(tablet))
    ok(sign_in(tablet, cards[leo]))
    assert ok(visit(tablet))["id"] == leo
    not_me(tablet)
    assert is_banned(visit(tablet))


def test_the_link_that_let_them_in_lets_no_other_browser_in(db):
    with InProcess(db, invite_only=True) as site:
        starts = [
            site.run(site.services.store.write, invitations.first, site.clock()) for _ in range(2)
        ]
        earlier, first = (path.partition("=")[2] for path in starts)
        assert visit(site.browser(), invitation=earlier).status_code == 401
        browser = site.browser()
        host = Player(
            site, ok(visit(browser, invitation=first))["id"], "", token_in(browser.cookies)
        )
        table = host.at(ok(host.post("/api/tables", {"game": "set"}))["code"])

        def key_in_link():
            return ok(table.get("/invitation"))["links"][0]["url"].partition("#invite=")[2]

        key = key_in_link()
        ban(site, ok(visit(site.browser(), invitation=key))["id"])
        assert visit(site.browser(), invitation=key).json()["code"] == "invitation_expired"
        assert visit(site.browser(), invitation=key_in_link()).is_success

        ok(host.post("/api/me/invitations", {"label": "Gran"}))
        assert "Gran" in [each["label"] for each in ok(host.get("/api/me/invitations"))]


def test_strangers_are_shown_no_rude_name_or_message(site):
    host, rude = site.player("Ann of Scunthorpe"), site.player("Sh1t Head")
    table = host.at(ok(host.post("/api/tables", {"game": "set"}))["code"])
    guest = rude.at(table.code)
    ok(guest.post("/seats", {}))
    for text in ("fuck off", "Hello, Scunthorpe"):
        ok(guest.post("/chat", {"text": text}))
    assert table.table()["seats"][1]["name"] == "Sh1t Head"

    ok(table.request("PATCH", "", {"public": True}))
    shown = f"Player {rude.id[:4]}"
    assert [seat["name"] for seat in table.table()["seats"]] == [host.name, shown]
    assert ok(host.get("/api/tables"))[0]["names"] == [host.name, shown]
    assert [(m["name"], m["text"]) for m in ok(table.get("/chat"))] == [
        (shown, "Hello, Scunthorpe")
    ]
    assert rude.name not in host.get("/api/me/home").text
    assert guest.post("/chat", {"text": "s h i t"}).json()["code"] == "rude_message"

    play_out(timed_game(rude))
    pass_held_times(site)
    (row,) = ok(host.get("/api/leaderboards/set?mode=easy"))["solo"]
    replay = ok(host.get(f"/api/players/{rude.id}/replays/{row['finished_at']}"))
    assert row["name"] == replay["table"]["seats"][0]["name"] == shown
