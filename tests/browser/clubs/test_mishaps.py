"""A teacher puts an evening right."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    DESKTOP,
    PHONE,
    button,
    press,
    serious_faults,
    settle,
    unfold,
)
from tests.support.clubs import Club, names_in
from tests.support.server import ok


def keep_picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        settle(page)
        whole = not page.get_by_role("dialog").count()
        page.screenshot(path=f"{folder}/mishaps-{name}.png", full_page=whole)


def open_tab(page, name):
    press(page, button(page.get_by_role("navigation"), name))


def play(club, page, **sets):
    """Cuts the countdown short, and each takes that many sets."""
    expect(button(page, "End the round")).to_be_visible()
    for table in ok(club.leader.get())["tables"]:
        dealt = club.leader.at(table["code"]).post("/start")
        assert dealt.is_success or dealt.json()["code"] == "already_started"
    for name, count in sets.items():
        club.take_sets(name, count)


def end_round(page):
    expect(page.get_by_role("list", name="The tables").get_by_text("away")).to_have_count(0)
    press(page, "End the round")
    press(page, button(page, "End it", exact=True))
    expect(button(page, "End the round")).to_be_hidden()


@pytest.mark.long
def test_an_absentee_and_a_corrected_semi_final_end_on_the_right_podium(devices, server):
    club = Club(server, "Ann Ben Cat Dev", table_size=4)
    club.play_with_real_cards(lambda name: -ord(name[0]))
    club.plan(seating="knockout", real_cards=False)
    page = devices.open(f"/c/{club.code}", PHONE, player=club.leader)
    press(page, "Start the knockout")
    play(club, page, Dev=1, Ben=2, Cat=1)  # Ann, the top seed, is not in school.
    expect(page.get_by_role("list", name="The tables").get_by_text("away")).to_have_count(1)
    keep_picture(page, "away")
    press(page, "End the round")
    expect(page.get_by_text("Ann never came, and will count as absent.")).to_be_visible()
    press(page, button(page, "End it", exact=True))
    press(page, "Start the final")
    play(club, page, Ben=3, Dev=1)

    open_tab(page, "History")
    unfold(page, "Semi-finals")
    press(page, "Correct: Ben and Cat")
    page.get_by_label("Score of Cat").fill("5")
    press(page, "Save the result")
    expect(page.get_by_text("The correction changes who went on.")).to_be_visible()
    keep_picture(page, "offer")
    press(page, "Not now")
    open_tab(page, "Play")
    expect(page.get_by_role("heading", name="The knockout needs a redraw")).to_be_visible()
    keep_picture(page, "outdated")
    press(page, "Redraw the later games")
    press(page, button(page, "Redraw", exact=True))
    expect(page.get_by_role("region", name="The draw").get_by_role("listitem")).to_contain_text(
        "Cat"
    )
    press(page, "Start the final")
    play(club, page, Cat=2, Dev=1)
    end_round(page)

    expect(page.get_by_role("heading", name="Cat wins")).to_be_visible()
    open_tab(page, "Standings")
    expect(page.get_by_role("list", name="Podium").locator("bdi")).to_have_text(
        ["Cat", "Dev", "Ben"]
    )
    keep_picture(page, "podium")


@pytest.mark.long
def test_a_leader_changes_a_draw_for_real_cards_and_the_club_keeps_its_habits(devices, server):
    club = Club(server, "Ann Ben Cat Dev Eli Fay", seating="swiss", real_cards=True)
    ok(club.leader.request("PATCH", f"/members/{club['Fay'].id}", {"status": "benched"}))
    page = devices.open(f"/c/{club.code}", DESKTOP, player=club.leader)
    draw = page.get_by_role("region", name="The draw")
    expect(draw.get_by_role("listitem")).to_have_count(3)
    a, b, c, d, bye = draw.locator("li bdi").all_inner_texts()
    press(page, button(draw, bye, exact=True))
    keep_picture(page, "draw")
    assert serious_faults(page) == []
    press(page, button(draw, a, exact=True))
    press(page, button(draw, "Fay"))
    press(page, "Move here: table 2")
    expect(page.get_by_text("6 players")).to_be_visible()
    press(page, "Start round 1")
    expect(page.get_by_text(f"{a} has a bye")).to_be_visible()
    games = ok(club.leader.get())["round"]["games"]
    assert list(map(names_in, games)) == [[bye, b], [c, d, "Fay"], [a]]

    press(page, f"Enter scores: {bye}")
    press(page, "Change who played")
    page.get_by_label(f"Who played as {b}").select_option(label=c)
    for name, score in ((bye, "3"), (c, "4")):
        page.get_by_label(f"Score of {name}").fill(score)
    keep_picture(page, "who-played")
    press(page, "Save the result")
    press(page, f"Change the bye of {a}")
    press(page, f"{a} was absent")
    press(page, "Save the result")
    expect(page.get_by_text(f"{a} is absent")).to_be_visible()
    end_round(page)
    assert [name for name, points in club.column("points").items() if points] == [c]
    keep_picture(page, "between")

    press(page, "Start round 2")
    expect(button(page, "Enter scores")).to_have_count(3)
    unfold(page, "More")
    press(page, "Take the round back")
    press(page, "Take it back")
    expect(button(page, "Start round 2")).to_be_visible()

    ok(club.leader.request("PUT", "/season", {"number": 2}))
    expect(button(page, "Start round 1")).to_be_visible()
    open_tab(page, "Standings")
    expect(page.get_by_role("heading", name="Season 2")).to_be_visible()
