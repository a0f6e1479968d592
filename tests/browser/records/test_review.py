"""Reviews on a phone."""

import re

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, button, press, serious_faults
from tests.support.finished import pass_turn, play_quiddler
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


def test_quiddler_opens_on_your_worst_mistake_and_its_grade_is_in_the_profile(server, devices):
    places = server.table(game="quiddler", rounds=3, seed="review")
    page = open_review(devices, places[1])
    expect(page.get_by_role("heading")).to_have_text("This game is not over yet")
    play_quiddler(places)
    review = ok(places[1].get("/review"))
    press(page, "Look again")
    moments = page.get_by_role("region", name="Moments that mattered").get_by_role("button")

    for prefix in ("familiar_", ""):
        own = review[f"{prefix}seats"][1]
        expect(moments).to_have_count(len(own["moments"]))
        for number, moment in enumerate(own["moments"]):
            if number:
                press(page, moments.nth(number))
            turn, choice = review["turns"][moment["turn"]], moment["choice"]
            judged = stage(page).get_by_role("region", name=f"The {choice}")
            expect(judged).to_contain_text("Mistake −")
            expect(stage(page).get_by_role("img").first).to_have_accessible_name(
                " ".join(turn["hand"][:-1])
            )
            for word in (turn[prefix + choice]["better"] or {"words": []})["words"]:
                expect(button(judged, f"Define {''.join(word).upper()}:").last).to_be_visible()
        if prefix:
            press(page, page.get_by_role("switch", name="rare words"))
    assert own["moments"]

    page.get_by_label("Whose turns").select_option(label="All turns")
    press(page, "Round 3 · Scores")
    totals = stage(page).get_by_role("table").locator("td b")
    expect(totals).to_have_text([str(total) for total in review["scores"][-1]])
    page.wait_for_function("() => history.state?.review.wanted + 1 === history.state?.review.of")
    page.reload()
    expect(totals).to_have_text([str(total) for total in review["scores"][-1]])

    page.goto("/profile")
    figure = review["familiar_seats"][1]["loss_per_round"]
    expect(page.get_by_role("link", name="Review your last game")).to_contain_text(str(figure))


def test_a_challenge_is_in_the_review_of_its_turn_and_of_its_round(server, devices):
    ann, ben = server.table(game="quiddler", rounds=1, challenges=True, seed="hand 1541")
    pass_turn(ann, [["t", "c", "a"]])
    pass_turn(ben, [])
    ok(ben.move("challenge", seat=0, word=0))
    while (table := ann.table())["status"] == "playing":
        ok((ann, ben)[table["awaited"][0]].move("ready"))
    page = open_review(devices, ann)
    expect(stage(page)).to_contain_text("TCA fell to a challenge")
    press(page, "Next")
    expect(stage(page)).to_contain_text("Player 1 challenged TCA. It is no word, so its 13 points")
    expect(stage(page).get_by_role("row", name="You").get_by_role("cell")).to_have_text(
        ["0", "−13", "−13"]
    )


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
