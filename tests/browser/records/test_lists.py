"""The leaderboards, as someone who wants to climb them."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press, scrolls_sideways, serious_faults
from tests.support.finished import timed_game
from tests.support.order import link_from
from tests.support.sets import play_out


def test_the_choice_of_list_survives_a_reload_that_has_to_be_tried_again(devices):
    page = devices.open("/leaders/set")
    page.get_by_label("Mode").select_option("easy")
    press(page, "This week")
    expect(page.get_by_text("Easy start, alone")).to_be_visible()
    page.route("**/api/leaderboards/**", lambda route: route.abort(), times=1)
    page.reload()
    press(page, "Try again")
    expect(page.get_by_text("Easy start, alone")).to_be_visible()
    expect(button(page, "This week")).to_have_attribute("aria-pressed", "true")


def test_a_place_on_todays_list_lasts_until_the_players_own_midnight(server, devices):
    ann, ben = server.table(mode="easy")
    play_out(ben)
    zone = ZoneInfo("Asia/Kathmandu")
    path = "/leaders/set?mode=easy&period=today"
    page = devices.open(path, PHONE, player=ann.player, timezone_id=zone.key)
    expect(page.get_by_text("You are #")).to_be_visible()
    expect(page.get_by_text("points behind")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="(you)")).to_have_count(1)
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])

    midnight = datetime.combine(datetime.now(zone) + timedelta(days=1), time(), zone)
    with page.expect_request(f"**/api/leaderboards/set*&since={midnight.timestamp():.0f}"):
        page.clock.set_fixed_time(midnight)
    expect(page.get_by_text("You have no place today")).to_have_count(2)
    press(page, "All time")
    expect(page.get_by_text("You are #")).to_be_visible()


def test_a_row_opens_its_replay_and_the_operator_passes_a_time(server, devices):
    place = timed_game(server.player("Speedy"), mode="shuffle")
    play_out(place)
    desk = devices.open(f"/operator#{link_from('operator', server).partition('#')[2]}")
    held = desk.get_by_role("region", name="Times held back").locator(".row", has_text="Speedy")
    press(desk, button(held, "Pass"))
    expect(held).to_have_count(0)

    page = devices.open("/leaders/set?mode=shuffle", PHONE)
    press(page, page.get_by_role("listitem").filter(has_text="Speedy").get_by_text("Replay"))
    expect(page.get_by_text("A game by Speedy")).to_be_visible()
    expect(page.get_by_text("Set 1", exact=True).first).to_be_attached()
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
