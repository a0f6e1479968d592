"""What a host can do to a table and its people, and what they are asked first."""

import re

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, eventually, press, unfold
from tests.support.browser.set_page import cards_on_screen
from tests.support.server import ok
from tests.support.sets import a_set


def test_a_host_who_leaves_the_waiting_room_hands_over(devices, server):
    ann, ben = server.table(start=False)
    host, guest = devices.seat(ann), devices.seat(ben, PHONE)
    expect(host.get_by_label("Your name")).to_have_value(ann.name)
    expect(guest.get_by_text(re.compile("^Rated"))).to_be_visible()
    press(host, "Leave, and hand over")
    expect(host).to_have_url("/")  # Leaving a seat would stop the countdown.
    press(guest, "Add a bot")
    expect(guest.get_by_text(re.compile(r"\brated", re.IGNORECASE))).to_have_count(0)
    press(guest, "Start the game")
    cards_on_screen(guest)


def test_after_the_game_a_nuisance_is_silenced_then_removed_and_locked_out(devices, server):
    ann, ben = server.table()
    ok(ben.post("/chat", {"text": "nuisance"}))
    ok(ann.post("/end"))
    host = devices.seat(ann, PHONE)
    expect(host.get_by_text("nuisance")).to_be_visible()
    press(host, "Menu")
    unfold(host, "More")
    press(host, "People")
    press(host, "Remove")
    press(host, "Only silence them")
    press(host, "No, thanks")
    expect(host.get_by_text("nuisance")).to_have_count(0)
    press(host, "Remove")
    press(host, "Remove, and lock the table")
    press(host, "Report them")
    expect(host.get_by_text("Reported. Thank you.").first).to_be_visible()
    expect(host.get_by_text("Nobody else is here")).to_be_visible()
    assert ann.table()["locked"]
    assert ben.post("/rematch").status_code == 403


def test_a_rated_game_ends_unrated_when_everyone_agrees(devices, server):
    ann, ben = server.table()
    host, guest = devices.seat(ann), devices.seat(ben, PHONE)
    press(host, "Menu")
    unfold(host, "More")
    press(host, "End the game")
    press(host, "Ask everyone to agree")
    press(guest, "Agree")
    expect(button(host, "Rematch")).to_be_visible()
    assert not ann.table()["rated"]


def test_starting_again_asks_first(devices, server):
    (ann,) = server.table(people=1)
    page = devices.seat(ann, PHONE)
    press(page, "Menu")
    press(page, "Start again")
    press(page, "Keep playing")
    assert ann.table()["status"] == "playing"
    press(page, "Menu")
    press(page, "Start again")
    press(page, button(page.get_by_role("dialog", name="Start again?"), "Start again"))
    expect(page).not_to_have_url(re.compile(ann.code))


def test_a_big_screen_in_the_hosts_browser_stays_one_at_the_next_game(devices, server):
    ann, _ = server.table(game="quiddler")
    ok(ann.post("/end"))
    following = ok(ann.post("/rematch"))["rematch"]
    tv = devices.open(f"/tv/{ann.code}", player=ann)
    press(tv, "Next game")
    expect(tv).to_have_url(re.compile(f"/tv/{following}"))


def test_a_new_table_for_friends_does_not_remember_solitaire(devices):
    page = devices.open()
    page.evaluate(
        "(saved) => localStorage.setItem('tercet.habits.set', saved)",
        '{"level": 1, "options": {"solitaire": true}}',
    )
    page.reload()
    press(page, button(page.get_by_role("region", name="SET"), "Play with friends"))
    expect(page.get_by_text("1 of 8")).to_be_visible()


def test_a_host_who_reads_the_review_goes_along_to_the_rematch_and_can_step_out(devices, server):
    ann, ben = server.table()
    ok(ann.post("/end"))
    page = devices.open(f"/review/{ann.code}", PHONE, player=ann)
    eventually(page, lambda: any(each["connected"] for each in ok(ann.get("/players"))))
    following = ben.player.at(ok(ben.post("/rematch", {"countdown": 30}))["rematch"])
    assert following.table()["host"] == ann.id
    press(page, "Not this time")
    expect(page).to_have_url(re.compile(f"/t/{ann.code}"))
    assert [seat["player"] for seat in following.table()["seats"]] == [ben.id]
    press(page, "Next game")
    expect(page.get_by_role("link", name="The last game’s result")).to_be_visible()
    assert len(following.table()["seats"]) == 2


def test_ending_is_asked_again_if_its_cost_has_changed(devices, server):
    ann, ben = server.table()
    page = devices.seat(ann, PHONE)
    press(page, "Menu")
    unfold(page, "More")
    press(page, "End the game")
    expect(page.get_by_text("it will count for nothing")).to_be_visible()
    ok(ben.move("claim", cards=a_set(ben.view()["board"])))
    press(page, "End it")
    expect(page.get_by_text("you will rank last")).to_be_visible()
    assert ben.table()["status"] == "playing"
    press(page, "End it")
    expect(page.get_by_text("ended the game, and so ranks last")).to_be_visible()
