"""What one leader is asked, or is typing, while another changes the club."""

import os

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press, settle
from tests.support.clubs import Club
from tests.support.order import link_from
from tests.support.server import ok


def keep_picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/two-leaders-{name}.png")


def test_a_question_closes_with_its_round_and_no_score_is_replaced_unseen(devices, server):
    club = Club(server, "Ann Ben")
    club.start(real_cards=True)
    page = devices.open(f"/c/{club.code}", PHONE, player=club.leader)
    press(page, "End the round")
    expect(button(page, "End it")).to_be_visible()
    ok(club.leader.post("/end"))
    round = club.start(real_cards=True)
    expect(button(page, "End it")).to_be_hidden()
    expect(page.get_by_role("heading", name="Round 2: the tables")).to_be_visible()
    keep_picture(page, "round")

    press(page, "Enter scores")
    for name in ("Ann", "Ben"):
        page.get_by_label(f"Score of {name}").fill("1")
    ok(club.enter(round, round["games"][0], Ann=7, Ben=2))
    press(page, "Save the result")
    expect(page.get_by_text("Another leader saved this")).to_be_visible()
    expect(page.get_by_label("Score of Ann")).to_have_value("7")
    assert club.column("score") == {"Ann": 7, "Ben": 2}
    keep_picture(page, "scores")
    page.get_by_label("Score of Ann").fill("8")
    press(page, "Save the result")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert club.column("score") == {"Ann": 8, "Ben": 2}


def test_a_second_tap_dismisses_no_second_report(devices, server):
    reporter = server.player()
    for name in ("Rude one", "Rude two"):
        assert reporter.post("/api/reports", {"player": server.player(name).id}).is_success
    page = devices.open(f"/operator#{link_from('operator', server).partition('#')[2]}")
    expect(page.get_by_role("article").first).to_contain_text("Rude two")
    # The second tap comes as soon as the next report has slid up, however slow this machine is.
    under_the_finger = button(page, "Dismiss").first.evaluate("""async (dismiss) => {
        const { x, y } = dismiss.getBoundingClientRect();
        const gone = new Promise((done) =>
            new MutationObserver(() => dismiss.isConnected || done())
                .observe(document.body, { childList: true, subtree: true }));
        dismiss.click();
        await gone;
        return document.elementFromPoint(x + 20, y + 10).tagName;
    }""")
    assert under_the_finger == "MAIN"
    settle(page)
    keep_picture(page, "operator")
    press(page, button(page, "Dismiss").first)
    expect(page.get_by_text("Rude one").filter(visible=True)).to_have_count(0)
