"""A match is seen in the waiting room, on the result and on a big screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press, serious_faults, unfold
from tests.support.browser.layout import layout_faults
from tests.support.server import ok
from tests.support.sets import play_out


@pytest.mark.long
def test_the_host_plays_first_to_two(server, devices):
    ann, ben = server.table(mode="easy", start=False)
    host, screen = devices.seat(ann, PHONE), devices.open(f"/tv/{ann.code}")
    tally = host.get_by_role("group", name="Wins so far")
    unfold(host, "House rules")
    host.get_by_role("combobox", name="Match").select_option(label="First to 3 wins")
    expect(screen.get_by_text("First to 3 wins")).to_be_visible()
    ok(ann.post("/start"))
    play_out(ben)
    expect(tally).to_contain_text("First to 3, after 1 game")
    host.get_by_role("combobox", name="Match").select_option(label="First to 2 wins")
    expect(tally).to_contain_text("First to 2, after 1 game")
    expect(button(host, "Next game")).to_be_visible()
    assert layout_faults(host) == serious_faults(host) == []

    code = ok(ann.post("/rematch", {"countdown": 30}))["rematch"]
    expect(screen.get_by_role("list", name="Seats")).to_contain_text("Player 1 1")
    expect(tally.get_by_role("listitem").first).to_contain_text("Player 1 1")
    ok(ann.at(code).post("/start"))
    play_out(ben.at(code))
    for page in (host, screen):
        expect(page.get_by_role("heading", name="Player 1 wins the match")).to_be_visible()
    press(host, "New match")
    expect(tally).to_have_text("First to 2 wins")
