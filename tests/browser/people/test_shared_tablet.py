"""A classroom's tablet, on which everyone presses the highlighted button."""

import pytest
from playwright.sync_api import expect

from tercet.db.database import for_writing, opened, transaction
from tercet.people.schema import tokens
from tests.support.browser.devices import PHONE, button, press
from tests.support.clubs import Club
from tests.support.finished import timed_game
from tests.support.server import ok

HOUR = 3600


@pytest.fixture
def club(server):
    club = Club(server)
    members = ok(club.leader.post("/members", {"names": ["Ida", "Leo", "Mia"]}))["members"]
    made = [each["id"] for each in members if each["may_get_card"]]
    cards = ok(club.leader.post("/cards", {"members": made}))
    club.cards = {card["name"]: f"/move?next=/c/{club.code}#{card['key']}" for card in cards}
    return club


def highlighted(page):
    return page.locator(".button.primary:visible")


def let_time_pass(tablet, server, seconds):
    with (
        opened(str(server.db), migrate=False) as engine,
        transaction(for_writing(engine)) as connection,
    ):
        connection.execute(tokens.update().values(expires_at=tokens.c.expires_at - seconds))
    tablet.clock.fast_forward(seconds * 1000)


def scan(tablet, club, name):
    tablet.goto(club.cards[name])
    expect(tablet.get_by_role("heading", name=f"Play as {name}?")).to_be_visible()
    expect(tablet.get_by_label("Other people use this device")).to_be_checked()
    press(tablet, highlighted(tablet))
    expect(button(tablet, f"{name}: settings")).to_be_visible()


def play_alone(devices, tablet, name):
    """Returns the table's path."""
    code = timed_game(devices.player_of(tablet)).code
    tablet.goto(f"/t/{code}")
    expect(tablet.get_by_role("list", name="Scores")).to_contain_text(name)
    return f"/t/{code}"


def test_three_members_share_a_tablet_over_two_days_and_each_plays_only_as_themselves(
    devices, server, club
):
    tablet, tables = devices.open("/healthz", PHONE), {}
    for name in ("Ida", "Leo", "Mia"):
        scan(tablet, club, name)
        tables[name] = play_alone(devices, tablet, name)

    tablet.clock.install()
    tablet.goto("/")
    expect(button(tablet, "Mia: settings")).to_be_visible()
    let_time_pass(tablet, server, HOUR - 50)
    expect(tablet.get_by_text("Still there, Mia?")).to_be_visible()
    let_time_pass(tablet, server, 23 * HOUR)
    expect(tablet.get_by_role("heading", name="Who is playing?")).to_be_visible()
    expect(tablet.get_by_text("Mia")).to_have_count(0)
    press(tablet, highlighted(tablet))
    expect(tablet.get_by_role("heading", name="Sign in")).to_be_visible()

    for name in ("Leo", "Mia", "Ida"):
        scan(tablet, club, name)
        own = ok(devices.player_of(tablet).get("/api/me/tables"))
        assert [f"/t/{each['code']}" for each in own] == [tables[name]]
    tablet.goto("/profile")
    expect(tablet.get_by_role("heading", name="This device is shared")).to_be_visible()
    expect(button(tablet, "Delete")).to_have_count(0)


def test_a_leader_who_tries_a_card_is_still_the_leader(devices, club):
    laptop = devices.open(club.cards["Ida"], player=club.leader)
    expect(laptop.get_by_role("heading", name="This card works")).to_be_visible()
    press(laptop, highlighted(laptop))
    expect(button(laptop, "Leader: settings")).to_be_visible()
