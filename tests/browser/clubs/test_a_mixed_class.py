"""The puzzle's levels, on screens and on paper."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, press, settle
from tests.support.browser.set_page import card, cards_on_screen, pick
from tests.support.clubs import Club
from tests.support.sets import a_set


def test_a_leader_chooses_the_easiest_level_and_a_pupil_completes_sets(devices, server):
    club = Club(server, "Ann", table_size=1, options={"six_sets": True})
    leader = devices.open(f"/c/{club.code}", player=club.leader)
    ann = devices.open(f"/c/{club.code}", PHONE, player=club["Ann"])
    leader.get_by_label("Level").select_option("Complete the set")
    settle(leader)
    press(leader, "Start round 1")

    board = cards_on_screen(ann)
    wrong = next(each for each in board if each not in a_set(board))
    pick(ann, [wrong, wrong])
    expect(ann.get_by_text("Not a set (+10")).to_be_visible()
    expect(card(ann, wrong)).to_have_attribute("aria-disabled", "true")
    settle(ann)
    pick(ann, a_set(board)[2:] * 2)
    expect(ann.get_by_text("1 of 10")).to_be_visible()
    settle(ann)
    assert club.place("Ann").view()["mistakes"] == 1
