"""A player's own slow boards and missed hands."""

from playwright.sync_api import expect

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import going_out
from tests.support.browser.devices import PHONE, button, press, settle
from tests.support.browser.quiddler_page import in_hand, tap_words
from tests.support.browser.set_page import cards_on_screen, pick, selected
from tests.support.practice import with_missed_hands, with_slow_boards
from tests.support.server import ok
from tests.support.sets import a_set, no_set


def test_slow_boards_are_reached_from_a_review_and_outlast_a_cut_connection(devices, server):
    ann = with_slow_boards(server)
    code = ok(ann.get("/api/me/profile"))["games"][0]["code"]
    page = devices.open(f"/review/{code}", PHONE, player=ann)
    press(page, page.get_by_role("link", name="Practise your slow boards (2)"))
    press(page, "Start")
    board = cards_on_screen(page)
    pick(page, no_set(board))
    expect(page.get_by_text("Not a set: the")).to_be_visible()
    page.context.set_offline(True)
    pick(page, a_set(board))
    expect(button(page, "Send again")).to_be_visible()
    page.context.set_offline(False)
    press(page, "Send again")
    expect(page.get_by_text("Its cards differ in")).to_be_visible()

    settle(page)
    button(page, "Next").dblclick()
    settle(page)
    expect(selected(page)).to_have_count(0)
    press(page, "Show me")
    expect(selected(page)).to_have_count(3)
    press(page, "Stop")
    expect(page.get_by_text("Nothing is due. The next comes back in 10 minutes.")).to_be_visible()


def test_a_missed_hand_is_reached_from_the_profile_and_laid(devices, server):
    page = devices.open("/profile", PHONE, player=with_missed_hands(server))
    press(page, page.get_by_role("link", name="Missed ways out").filter(has_text="due"))
    press(page, "Start")
    expect(button(page, "Go out")).to_be_disabled()
    hand = in_hand(page).evaluate_all("all => all.map((each) => each.dataset.card)")
    way = going_out(hand, lexicon().vocabulary())
    tap_words(page, way.words)
    expect(page.locator(".tray .word")).to_have_count(len(way.words))
    press(page, "Go out")
    expect(page.get_by_text("You laid")).to_be_visible()
    expect(page.get_by_role("region", name="A way out").locator("p").first).to_be_visible()
