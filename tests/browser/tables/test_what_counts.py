"""The result says what a game counted for."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, press, scrolls_sideways
from tests.support.server import ok
from tests.support.sets import a_set, play_out

SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_a_leader_who_ends_a_rated_game_loses_it(server, devices):
    ann, ben = server.table(mode="easy")
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    ok(ann.post("/end"))
    page = devices.seat(ben, SMALLEST)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.get_by_text("Your rating: 1000 →")).to_be_visible()
    expect(page.get_by_text("ended the game, and")).to_contain_text("ranks last")
    assert not scrolls_sideways(page)


def test_a_game_for_one_threatens_no_lockout(server, devices):
    (ann,) = server.table(people=1, mode="easy")
    page = devices.seat(ann)
    press(page, "Menu")
    press(page, "Rules")
    expect(page.get_by_text("A mistake is free.")).to_be_visible()
    play_out(ann)
    page.goto(f"/deal/{ann.code}")
    expect(page.get_by_text("A mistake is free.")).to_be_visible()


def test_a_deal_gives_the_time_to_beat(server, devices):
    (ann,) = server.table(people=1, mode="easy")
    play_out(ann)
    page = devices.open(f"/deal/{ann.code}", SMALLEST)
    expect(page.get_by_text("The time to beat is")).to_be_visible()
    press(page, "Play this deal")
    press(page, page.get_by_role("group", name="Presets").get_by_role("button").first)
    expect(page.get_by_text(f"you no longer play against {ann.name}’s")).to_be_visible()
    press(page, "Keep them")
    assert ok(devices.place_of(page).get("/counts"))["deal"]["code"] == ann.code
