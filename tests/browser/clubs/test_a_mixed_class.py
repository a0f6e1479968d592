"""The puzzle's levels, on screens and on paper."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tercet.games.setgame.puzzle.worksheet import WorksheetWanted, worksheet
from tests.support.browser.devices import (
    PHONE,
    button,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    unfold,
)
from tests.support.browser.set_page import card, cards_on_screen, pick
from tests.support.clubs import Club
from tests.support.server import ok
from tests.support.sets import a_set, no_set, solve_puzzle


@pytest.mark.long
def test_a_leader_chooses_the_easiest_level_and_a_member_completes_sets(devices, server):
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


def test_a_leader_prints_a_sheet_and_its_key_on_one_page_each(devices, server):
    club = Club(server, table_size=1, options={"four_sets": True})
    page = devices.open(f"/c/{club.code}", player=club.leader)
    press(page, page.get_by_role("link", name="Worksheets at this level"))
    page.get_by_role("textbox", name="Sheet").fill("4821")
    made = worksheet(WorksheetWanted(level="four-sets", seed="4821"))
    for name, picture in {"sheet": made.sheet, "key": made.key}.items():
        page.get_by_role("switch").set_checked(name == "key")
        expect(button(page, f"Print the {name}")).to_be_enabled()
        shown = page.get_by_role("img", name="Four sets").get_attribute("src")
        assert unquote(shown.partition(",")[2]) == picture
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_leader_sees_what_each_member_misses_and_a_member_does_not(devices, server):
    club = Club(server, "Ann Ben", table_size=1, options={"four_sets": True})
    club.start()
    ok(club.place("Ann").move("claim", cards=no_set(club.place("Ann").view()["board"])))
    for name in club.members:
        solve_puzzle(club.place(name))
    page = devices.open(f"/c/{club.code}?tab=history", PHONE, player=club.leader)
    unfold(page, "Sets that the members miss")
    expect(page.get_by_text("in 1 wrong claim")).to_be_visible()
    assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("combobox", name="Who").select_option("Ben")
    expect(page.get_by_text("so far there are 3")).to_be_visible()
    expect(page.get_by_text("wrong claim")).to_have_count(0)

    page = devices.open(f"/c/{club.code}?tab=history", player=club["Ann"])
    expect(page.get_by_text("Every round")).to_be_visible()
    expect(page.get_by_text("Sets that the members miss")).to_have_count(0)
