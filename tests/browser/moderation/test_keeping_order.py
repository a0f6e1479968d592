"""An evening at an invite-only server under a path, from the door to the operator's page."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    DESKTOP,
    PHONE,
    button,
    eventually,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
)
from tests.support.nginx import STRIPPING_PATH, nginx
from tests.support.order import invited, link_from
from tests.support.server import Server, free_port, ok


@pytest.fixture
def server(tmp_path, empty_db):
    port = free_port()
    site = f"http://127.0.0.1:{port}/games"
    with (
        Server(empty_db, "--invite-only", "--public-url", site) as running,
        nginx(tmp_path, [running], port=port, changes=STRIPPING_PATH),
    ):
        running.public_url = site
        yield running


def looks_right(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/order-{name}.png", full_page=True)
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def test_a_newcomer_gets_in_reports_a_message_and_the_operator_acts(server, devices):
    site = server.public_url
    host = invited(server, link_from("invite", server))
    ann = host.at(ok(host.post("/api/tables", {"game": "set", "title": "Friday night"}))["code"])
    for text in ("Hello", "You are all hopeless"):
        ok(ann.post("/chat", {"text": text}))

    ben = devices.open(f"{site}/t/{ann.code}#invite=stale", PHONE)
    expect(ben.get_by_text("That invitation has run out")).to_be_visible()
    looks_right(ben, "door")
    key = ok(host.post("/api/me/invitations"))["key"]
    ben.get_by_label("Have a link?").fill(f"{site}/#invite={key}")
    press(ben, "Come in")
    press(ben, "Sit down")
    assert "#" not in ben.url
    press(ben, "Report a name")
    press(ben, ben.get_by_role("radio", name="You are all hopeless"))
    looks_right(ben, "report")
    press(ben, "Send the report")
    expect(ben.get_by_text("Reported. Thank you.").first).to_be_visible()
    ben.goto(f"{site}/profile")
    press(ben, "Invite someone")
    expect(ben.get_by_label("The invitation", exact=True)).to_be_visible()
    assert (
        ben.get_by_label("The invitation", exact=True).input_value().startswith(f"{site}/#invite=")
    )
    press(ben, "Close")
    expect(button(ben, "Take back")).to_have_count(2)  # The waiting room made the other.
    looks_right(ben, "profile")

    laptop = devices.open(f"{site}/move#{ok(host.post('/api/me/link'))['key']}")
    expect(laptop.get_by_role("heading", name="Play as Ann?")).to_be_visible()

    desk = devices.open(link_from("operator", server, "--public-url", site), DESKTOP)
    expect(desk.get_by_role("blockquote")).to_have_text("You are all hopeless")
    assert [cookie["path"] for cookie in desk.context.cookies()] == ["/games/api/operator"]
    looks_right(desk, "desk")
    desk.set_viewport_size(PHONE["viewport"])
    desk.reload()
    press(desk, "By Ann")
    desk.get_by_label("A new name").fill("Polite Ann")
    looks_right(desk, "player")
    press(desk, "Rename")
    expect(desk.get_by_role("heading", name="Polite Ann")).to_be_visible()
    press(desk, button(desk, "Close", exact=True))
    looks_right(desk, "desk-phone")
    press(desk, "Erase…")
    press(desk, "Erase it")
    expect(desk.get_by_label("What was done")).to_contain_text("Erased.")
    press(desk, "Done")
    press(desk, desk.get_by_text("1 closed report"))
    press(desk, "Reopen")
    press(desk, "Done")
    expect(desk.get_by_text("All is quiet")).to_be_visible()
    press(desk, "Lock")
    expect(desk.get_by_role("heading", name="For the operator")).to_be_visible()


@pytest.mark.long
def test_a_banned_nuisance_stays_out_and_a_classmates_card_still_works(server, devices):
    site = server.public_url
    host = invited(server, link_from("invite", server))
    club = f"/api/classes/{ok(host.post('/api/classes', {'game': 'set'}))['code']}"
    roster = ok(host.post(f"{club}/members", {"names": ["Leo"]}))["members"]
    leo = [each["id"] for each in roster if each["name"] == "Leo"]
    (card,) = ok(host.post(f"{club}/cards", {"members": leo}))
    ann = host.at(ok(host.post("/api/tables", {"game": "set"}))["code"])
    key = ok(ann.get("/invitation"))["links"][0]["url"].partition("#invite=")[2]
    tablet = devices.open(link := f"{site}/t/{ann.code}#invite={key}", PHONE)
    press(tablet, "Sit down")
    link_from("ban", server, eventually(tablet, lambda: ann.table()["seats"][1:])[0]["player"])

    def is_shut_out():
        expect(tablet.get_by_text("has banned you")).to_be_visible()
        settle(tablet)

    is_shut_out()
    expect(tablet.get_by_text("can still scan their club")).to_be_visible()
    expect(tablet.get_by_role("link").or_(tablet.get_by_role("button"))).to_have_count(0)
    looks_right(tablet, "banned")
    for address in (link, f"{site}/profile"):
        tablet.goto(address)
        is_shut_out()
    tablet.goto(f"{site}/move")
    press(tablet, tablet.get_by_role("link", name="Not now"))
    is_shut_out()

    tablet.goto(f"{site}/move#{card['key']}")
    press(tablet, "Yes, this card is mine")
    press(tablet, "Not me")
    is_shut_out()
    tablet.goto(link)
    is_shut_out()
    assert len(ann.table()["seats"]) == 1
