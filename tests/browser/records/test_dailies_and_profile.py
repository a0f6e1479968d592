"""Dailies, hints and the profile."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tercet.games.setgame.puzzle.boards import daily_board
from tests.support.browser.devices import (
    PHONE,
    button,
    more_ways,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
)
from tests.support.browser.set_page import cards_on_screen, pick, take_a_set
from tests.support.finished import pass_held_times
from tests.support.server import ok
from tests.support.sets import is_set, play_out, triples


def open_daily(devices, game):
    page = devices.open(device=PHONE)
    press(page, more_ways(page, game).get_by_role("link", name="Daily puzzle"))
    press(page, "Play today’s puzzle")
    return page


def test_the_set_daily_is_solved_through_a_reload_and_shared_without_a_spoiler(devices):
    page = open_daily(devices, "SET")
    for number, cards in enumerate(filter(is_set, triples(cards_on_screen(page)))):
        if number == 3:
            page.reload()
            cards_on_screen(page)
        pick(page, list(cards))
        expect(page.locator(".gauges")).to_contain_text(f"{number + 1} of 6")
    settle(page)
    pass_held_times(devices.server)
    page.reload()
    share = re.compile(
        r"^Tercet daily SET, [\d-]+\n6/6 in \d:\d\d\.\d\d\n(🟩|🟨|🟥){6}\nRank \d+ of \d+$"
    )
    expect(page.get_by_label("Your result, to share")).to_have_value(share)
    assert serious_faults(page) == []
    press(page, page.get_by_role("link", name="Streak"))
    expect(page.get_by_text("1 day streak")).to_be_visible()
    expect(page.get_by_text("You are #")).to_be_visible()
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])


def test_the_quiddler_daily_is_played_to_its_best_possible_score(devices, server):
    page = open_daily(devices, "Quiddler")
    expect(page.locator("[data-column]")).to_have_count(8)
    day = devices.place_of(page).table()["options"]["daily"]
    (scout,) = server.table(people=1, game="quiddler", daily=day)
    left = sum(map(len, ok(scout.post("/end"))["view"]["columns"]))
    for columns in ok(scout.get("/review"))["best"]["way"]:
        for column in columns:
            press(page, page.locator(f'[data-column="{column}"]'))
        press(page, "Lay it")
        left -= len(columns)
        expect(page.locator(".gauges")).to_contain_text(f" {left} left")
    if left:
        press(page, "Finish")
        press(page, "Finish the game")
    expect(page.get_by_text("Nobody can do better!")).to_be_visible()


@pytest.mark.parametrize(("zone", "hour"), [("Pacific/Kiritimati", 10), ("Etc/GMT+12", 12)])
def test_the_day_turns_at_the_players_midnight(devices, zone, hour):
    day = 11 if hour == 10 else 10
    page = devices.open(timezone_id=zone, locale="en-GB")
    page.clock.set_fixed_time(datetime(2024, 3, 10, hour - 1, 59, 59, tzinfo=UTC))
    page.goto("/daily/set")
    expect(page.get_by_text(f" {day - 1} March 2024")).to_be_visible()
    page.clock.set_fixed_time(datetime(2024, 3, 10, hour, tzinfo=UTC))
    expect(page.get_by_text(f" {day} March 2024")).to_be_visible()
    press(page, "Play today’s puzzle")
    assert cards_on_screen(page) == list(daily_board(f"2024-03-{day}"))


def test_the_host_gives_a_seat_hints_and_they_mark_its_cards(devices, server):
    ann, ben = server.table()
    host, page = devices.seat(ann), devices.seat(ben, PHONE)
    cards_on_screen(page)
    expect(button(page, "Hint")).to_have_count(0)
    press(host, "Menu")
    press(host, "Hints for Player 1")
    press(host, "Give hints")
    for count in (1, 2):
        press(page, button(page, "Hint", exact=True))
        if count == 1:  # The first costs the record.
            press(page, "Show me")
        expect(button(page, "hinted")).to_have_count(count)
        settle(page)
    expect(host.locator('[data-seat="1"]')).to_contain_text("has hints")
    expect(host.locator(".hinted")).to_have_count(0)


def test_the_profile_shows_records_offers_a_drill_and_moves_to_another_device(devices, server):
    (ann,) = server.table(people=1)
    play_out(ann)
    ann = ann.player.at(ok(ann.post("/rematch"))["rematch"])
    sets = len(play_out(ann)["view"]["log"])
    page = devices.seat(ann, PHONE)
    expect(page.get_by_text("Recent average")).to_be_visible()
    expect(page.get_by_role("list", name="Seconds for each set").locator("li")).to_have_count(sets)
    page.goto("/profile")
    expect(page.get_by_role("img", name="Your last 2 games")).to_be_visible()
    expect(page.get_by_text("Too few games to tell")).to_be_visible()
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])

    press(page, "Get my link")
    other = devices.open(page.get_by_label("Link to your profile").input_value())
    press(other, "Use my profile here")
    expect(button(other, f"{ann.name}: settings")).to_be_visible()
    other.get_by_role("link", name="Your profile").click()
    expect(other.get_by_text("2 games played")).to_be_visible()
    press(other, button(other, "Drill").first)
    take_a_set(other)
    expect(other.locator(".gauges")).to_contain_text("1 of 10")
