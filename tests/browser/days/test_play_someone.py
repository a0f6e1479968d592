"""Two strangers find each other."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, folded_way, press, unfold
from tests.support.server import Server, ok

COUNTDOWN = "tercet.tables.actions.matching.COUNTDOWN_SECONDS"


@pytest.fixture
def server(empty_db, countdown):
    with Server(empty_db, constants={COUNTDOWN: countdown}) as running:
        yield running


@pytest.mark.parametrize("countdown", [1])
def test_two_phones_go_from_home_to_one_game_in_two_taps_each(devices):
    ann = devices.open(device=PHONE)
    press(ann, folded_way(ann, "SET", "Play someone"))
    expect(ann.get_by_text("Looking for someone")).to_be_visible()
    ben = devices.open(device=PHONE)
    unfold(ben, "1 here now")
    press(ben, button(ben, "Play", exact=True))
    for page in (ann, ben):
        expect(page.locator("[data-card]").first).to_be_visible()
    assert ann.url == ben.url


@pytest.mark.parametrize(("comes", "countdown"), [(True, 600), (False, 4)])
@pytest.mark.long
def test_someone_who_plays_a_bot_meanwhile_is_dealt_in_only_if_they_come(devices, server, comes):
    ann, ben = devices.open(device=PHONE), server.player("Ben")
    press(ann, folded_way(ann, "SET", "Play someone"))
    press(ann, "Play a bot meanwhile")
    expect(ann.locator("[data-card]").first).to_be_visible()
    (seat,) = (each["code"] for each in ok(ben.get("/api/tables")))
    with ann.expect_websocket(lambda socket: seat in socket.url):
        ann.reload()
    expect(ann.locator("[data-card]").first).to_be_visible()
    place = ben.at(ok(ben.post("/api/tables/quick", {"game": "set"}))["code"])
    call = ann.locator(f'a[href="/t/{place.code}"]')
    if comes:
        press(ann, call)
        expect(ann.get_by_role("heading", name="You play Ben")).to_be_visible()
        assert ann.evaluate("JSON.parse(localStorage['tercet.waiting']).code") == ""
    else:
        expect(ann.get_by_text("You did not join that game")).to_be_visible()
    assert len(place.table()["seats"]) == 1 + comes
