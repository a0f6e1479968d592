"""A club's roster, its door and its open tables, as a leader and members meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, button, folded_way, press
from tests.support.server import ok

MESSY_ROSTER = """Class 5B
1. Ada Lovelace

2. Hopper, Grace
3. Sam
4. Sam
5. Ada Lovelace
"""


def tab(page, name):
    press(page, button(page.get_by_role("navigation"), name))


def club_of(leader, **settings):
    return ok(leader.post("/api/classes", {"game": "set", **settings}))["code"]


def test_a_leader_changes_the_columns_of_an_export_and_keeps_their_ticks(devices, server):
    leader = server.player("Ms Lee")
    page = devices.open(f"/c/{club_of(leader)}", PHONE, player=leader)
    press(page, "Paste a list of names")
    export = "Nom;Prénom;Note\nPoints;;20\nBerg;Ida;18\nDiaz;Leo;15\nRoy;Mia;12"
    page.get_by_label("Paste from a spreadsheet").fill(export)
    press(page, "Read the list")
    expect(page.get_by_label("Name 3")).to_have_value("Ida Berg")
    press(page, page.get_by_role("checkbox", name="Add Leo Diaz"))
    page.get_by_label("Name 5").fill("Mimi")
    press(page, button(page, "Nom", exact=True))
    expect(page.get_by_label("Name 3")).to_have_value("Ida")
    press(page, "Add 2 members")
    members = page.get_by_role("list", name="Members").locator("strong")
    expect(members).to_have_text(["Ida", "Mimi", "Ms Lee"])


def test_a_pasted_roster_gets_cards_that_sign_in_and_a_double_is_joined(devices, server):
    leader = server.player("Ms Lee")
    page = devices.open(device=PHONE, player=leader, host=PLAIN_HOST)
    press(page, folded_way(page, "SET", "A class or club"))
    press(page, "Paste a list of names")
    code = re.search(r"/c/(\w+)", page.url)[1]
    page.get_by_label("Paste from a spreadsheet").fill(MESSY_ROSTER)
    press(page, "Read the list")
    press(page, page.get_by_role("checkbox", name="Add Grace Hopper"))
    press(page, page.get_by_role("checkbox", name="Add Sam").last)
    button(page, "Add 4 members").dblclick()
    expect(page.get_by_role("heading", name="5 members")).to_be_visible()

    press(page, "Sign-in cards")
    press(page, "Make 4 cards")
    card = page.get_by_label("Link for Grace Hopper").input_value()
    page.emulate_media(media="print")
    expect(page.get_by_role("img", name="QR code")).to_have_count(4)
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")
    press(page, "Close")

    grace = devices.open(card, PHONE, host=PLAIN_HOST)
    press(grace, "Yes, this card is mine")
    tab(grace, "People")
    expect(button(grace, "Grace Hopper You")).to_be_visible()

    for step in ("Grace Hopper", "Replace their card", "Replace the card"):
        press(page, step)
    expect(page.get_by_text("The old card stops working")).to_be_visible()
    press(page, "Replace, and sign out")
    expect(page.get_by_role("heading", name="1 card, ready")).to_be_visible()
    press(page, "Close")
    grace.goto(card)
    expect(grace.get_by_text("That link has been replaced")).to_be_visible()

    assert server.player("ada on a tablet").post(f"/api/classes/{code}/pupils").status_code == 202
    press(page, "Let in ada on a tablet")
    press(page, button(page.get_by_role("list", name="Members"), "ada on a tablet"))
    press(page, page.get_by_text("On the roster twice?"))
    page.get_by_label("Keep").select_option(label="Ada Lovelace (has a card)")
    press(page, "Join the two")
    press(page, "Join them")
    expect(page.get_by_role("list", name="Members").locator("strong")).to_have_text(
        ["Ada Lovelace", "Grace Hopper", "Ms Lee", "Sam", "Sam 2"]
    )


@pytest.mark.long
def test_a_closed_club_lets_someone_in_who_opens_a_table_with_its_rules(devices, server):
    mum = server.player("Mum")
    code = club_of(mum, name="The Okafors", by_approval=True)
    leader = devices.open(f"/c/{code}?tab=rules", player=mum)
    leader.get_by_label("Rules for").select_option(label="Quiddler")
    with leader.expect_response(lambda response: response.request.method == "PATCH"):
        press(leader, button(leader, "Family", exact=True))

    ben = devices.open(device=PHONE, player=server.player("Ben"))
    ben.get_by_label("Join by code").fill(code.lower())
    press(ben, button(ben, "Join", exact=True))
    press(ben, "Ask to join")
    expect(ben.get_by_role("heading", name="You’ve knocked")).to_be_visible()
    expect(ben.get_by_text("Okafors")).to_have_count(0)
    press(leader, "Let in Ben")
    press(ben, "New Quiddler table")
    expect(ben.get_by_text("Only everyday words count.")).to_be_visible()
    tab(leader, "Play")
    expect(leader.get_by_role("list", name="Open tables")).to_contain_text("Ben")

    press(ben, ben.get_by_role("link", name="Back to the club"))
    expect(ben.get_by_role("heading", name="The Okafors")).to_be_visible()
    tab(leader, "People")
    for step in ("Ben", "Remove from the club", "Remove them"):
        press(leader, step)
    expect(ben.get_by_text("You are no longer in this club.")).to_be_visible()
    expect(ben.get_by_text("Okafors")).to_have_count(0)
    press(leader, leader.get_by_text("1 former member"))
    press(leader, "Ben")
    press(leader, "Bring them back")
    expect(ben.get_by_role("heading", name="The Okafors")).to_be_visible()

    for step in ("Set up the club", "Delete the club", "Delete it for good"):
        press(leader, step)
    expect(ben.get_by_role("heading", name="This club has been deleted")).to_be_visible()
    expect(ben.get_by_role("link", name="Go home")).to_be_visible()


def test_a_leader_hears_that_phones_cannot_connect_before_making_cards(devices, server):
    leader = server.player()
    code = club_of(leader)
    ok(leader.post(f"/api/classes/{code}/members", {"id": "once", "names": ["Ada"]}))
    page = devices.open(f"/c/{code}?tab=people", player=leader)
    press(page, "Sign-in cards")
    expect(page.get_by_role("dialog")).to_contain_text("only on this computer")
    expect(button(page, "Make 1 card anyway")).to_be_visible()
