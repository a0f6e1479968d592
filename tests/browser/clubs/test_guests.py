"""A member with no device, as their leader and their rival meet them."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press
from tests.support.clubs import Club
from tests.support.server import ok


def test_a_member_with_no_device_is_seated_at_an_open_table_and_in_a_round(devices, server):
    club = Club(server, "Ann")
    ok(club.leader.post("/members", {"names": ["Ben Okri"]}))
    leader = devices.open(f"/c/{club.code}", PHONE, player=club.leader)
    press(leader, button(leader.get_by_role("navigation"), "People"))
    press(leader, "Ben Okri")
    leader.get_by_label("Plays on").select_option(label="Ann’s screen")
    expect(leader.get_by_text("can seat them at open tables")).to_be_visible()

    ann = devices.open(f"/c/{club.code}", PHONE, player=club["Ann"])
    press(ann, "New SET table")
    press(ann, "Seat Ben Okri on this screen")
    expect(button(ann, "Remove Ben Okri")).to_be_visible()

    club.start()
    ann.goto(f"/t/{club.place('Ann').code}")
    expect(ann.get_by_text("Is Ben Okri sharing your screen?")).to_be_visible()
    press(ann, button(ann, "Yes", exact=True))
    expect(ann.get_by_text("Hit your buzzer")).to_be_visible()
    assert ok(club.leader.get())["tables"][0]["away"] == []
