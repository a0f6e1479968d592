"""Reviews on a phone."""

import re

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, press, serious_faults
from tests.support.finished import play_quiddler
from tests.support.server import ok
from tests.support.sets import play_out


def open_review(devices, place):
    return devices.open(f"/review/{place.code}", PHONE, player=place, host=PLAIN_HOST)


def stage(page):
    return page.get_by_role("region", name="The cards")


def test_a_game_of_set_is_stepped_through_and_its_deal_sent_to_a_friend(server, devices):
    (ann,) = server.table(people=1, mode="easy", seed="review")
    first_board = ann.view()["board"]
    play_out(ann)
    steps = ok(ann.get("/review"))["steps"]
    page = open_review(devices, ann)
    for number, step in enumerate(steps, 1):
        if number > 1:
            press(page, "Next")
        expect(page.get_by_text(f"{number} / {len(steps)}")).to_be_visible()
        expect(stage(page).get_by_role("button")).to_have_count(len(step["sets"]))
    page.keyboard.press("Home")
    expect(stage(page)).to_contain_text("You took a set")

    link = page.get_by_label("The link to this deal").input_value()
    friend = devices.open(link, PHONE, host=PLAIN_HOST)
    press(friend, "Play this deal")
    expect(friend).to_have_url(re.compile("/t/"))
    assert ok(devices.place_of(friend).post("/start"))["view"]["board"] == first_board


def test_quiddler_shows_your_turns_first_and_then_anyones(server, devices):
    places = server.table(game="quiddler", rounds=2, seed="review")
    page = open_review(devices, places[1])
    expect(page.get_by_role("heading")).to_have_text("This game is not over yet")
    play_quiddler(places)
    turns = ok(places[1].get("/review"))["turns"]
    hand = stage(page).get_by_role("img").first
    press(page, "Look again")
    for number, turn in enumerate(turn for turn in turns if turn["seat"] == 1):
        if number:
            press(page, "Next")
        expect(hand).to_have_accessible_name(" ".join(turn["hand"]))
    page.get_by_label("Whose turns").select_option(label="All turns")
    page.get_by_role("slider").fill("1")
    expect(hand).to_have_accessible_name(" ".join(turns[0]["hand"]))


def test_the_way_to_a_dailys_best_score_is_stepped_through(server, devices):
    (ann,) = server.table(people=1, game="quiddler", daily="2025-03-01", start=False)
    if ann.table()["status"] == "waiting":
        ok(ann.post("/start"))
    ok(ann.move("finish"))
    best = ok(ann.get("/review"))["best"]
    page = open_review(devices, ann)
    press(page, "Step through a way to")
    for word in best["words"]:
        expect(stage(page).get_by_role("heading")).to_have_text("".join(word).upper())
        page.keyboard.press("ArrowRight")
    expect(stage(page).get_by_role("heading")).to_have_text("The end")
    expect(page.get_by_role("figure").get_by_role("listitem")).to_have_text(
        f"Best possible {best['score']}"
    )
    expect(page.get_by_role("list", name="In sum")).to_contain_text(
        f"{best['score']} best possible"
    )
    assert serious_faults(page) == []
