"""The home page, for a newcomer and for someone who comes back."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, folded_way, press, unfold
from tests.support.finished import play_quiddler, timed_game
from tests.support.practice import with_slow_boards
from tests.support.server import ok
from tests.support.sets import solve_puzzle

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def group(page, name):
    return page.get_by_role("region", name=name)


def take_turn(place):
    ok(place.move("discard", card=ok(place.move("draw", source="deck"))["view"]["drawn"]))


def over_days(host, rival):
    """It is the host's turn."""
    options = {"pace": "days", "seed": "home"}
    code = ok(host.post("/api/tables", {"game": "quiddler", "options": options}))["code"]
    ok(rival.at(code).post("/seats", {}))
    if ok(host.at(code).post("/start"))["awaited"] != [0]:
        take_turn(rival.at(code))
    return host.at(code)


def test_a_newcomers_first_screen_has_the_ways_in(devices):
    page = devices.open(device=SMALL_PHONE)
    for way in (page.get_by_label("Join by code"), button(page, "Play with friends").first):
        expect(way).to_be_in_viewport(ratio=1)
    expect(group(page, "Today")).to_have_count(0)
    press(page, folded_way(page, "Quiddler", "Play over days"))
    expect(page.get_by_text("Invite friends")).to_be_visible()
    assert devices.place_of(page).table()["options"]["pace"] == "days"


def test_turns_arrive_by_themselves_and_one_leads_to_the_next(devices, server):
    ann, ben = server.player("Ann"), server.player("Ben")
    first, second = over_days(ann, ben), over_days(ann, ben)
    page = devices.open(device=PHONE, player=ben)
    expect(group(page, "Waiting for others").get_by_role("link")).to_contain_text(
        ["Waiting for Ann"] * 2
    )
    take_turn(first)
    waiting = group(page, "Your turn").get_by_role("link")
    expect(waiting).to_contain_text("Ann discarded")
    page.context.set_offline(True)
    take_turn(second)
    page.context.set_offline(False)
    expect(waiting).to_have_count(2)

    press(page, waiting.first)
    page.wait_for_url(f"**/t/{first.code}")
    take_turn(ben.at(first.code))
    press(page, page.get_by_role("link", name="Next turn"))
    page.wait_for_url(f"**/t/{second.code}")


def test_a_result_is_seen_once_and_leads_to_a_challenge(devices, server):
    ann, ben = places = server.table(game="quiddler", pace="days", rounds=1, seed="home")
    play_quiddler(places)
    page, other_device = devices.open(device=PHONE, player=ann), devices.open(player=ann)
    expect(group(other_device, "New results")).to_be_visible()
    press(page, group(page, "New results").get_by_role("link"))
    expect(group(other_device, "New results")).to_have_count(0)

    rival = devices.open(device=PHONE, player=ben)
    press(page, f"Challenge {ben.name}")
    press(page, "Quiddler, over days")
    press(rival, "Decline")
    press(rival, "Decline, and refuse their next ones")
    expect(other_device.get_by_text(f"{ben.name} declined")).to_be_visible()
    unfold(rival, "Challenge someone")
    unfold(rival, "Who can challenge you")
    press(rival, "Allow again")
    expect(button(rival, "Allow again")).to_have_count(0)

    unfold(other_device, "Challenge someone")
    expect(button(other_device, f"Challenge {ben.name}")).to_be_visible()
    expect(other_device.get_by_role("heading", name="Challenge", exact=True)).to_have_count(0)
    press(other_device, f"Challenge {ben.name}")
    press(other_device, "Quiddler, over days")
    button(rival, "Accept").evaluate("(button) => { button.click(); button.click() }")
    rival.wait_for_url("**/t/*")
    expect(other_device.get_by_role("link", name=re.compile("Round 1 of 8"))).to_be_attached()
    assert [table["status"] for table in ok(ann.player.get("/api/me/tables"))] == ["playing"]


def test_abandoned_games_are_cleared_after_a_question(devices, server):
    (ann,) = server.table(people=1, bots=[1])
    latest = ok(ann.player.post("/api/tables", {"game": "set"}))["code"]
    ok(ann.player.at(latest).post("/start"))
    page = devices.open(device=PHONE, player=ann)
    expect(group(page, "Carry on").get_by_role("link")).to_have_attribute("href", f"/t/{latest}")
    unfold(page, "Left unfinished")
    press(page, "Clear")
    press(page, "Keep")
    assert len(ok(ann.player.get("/api/me/tables"))) == 2
    press(page, "Clear")
    press(page, button(page.get_by_role("dialog").or_(page.get_by_role("alertdialog")), "Clear"))
    expect(page.get_by_text("Left unfinished")).to_have_count(0)
    assert [table["code"] for table in ok(ann.player.get("/api/me/tables"))] == [latest]


def test_a_table_that_nobody_joined_is_closed_after_a_question(devices, server):
    (ann,) = server.table(people=1, start=False)
    page = devices.open(device=PHONE, player=ann)
    press(page, f"Close table {ann.code}")
    press(page, "Close the table")
    expect(group(page, "Waiting for others")).to_have_count(0)
    assert ok(ann.player.get("/api/me/tables")) == []


def test_a_timed_game_is_one_tap_and_one_fetch_away(devices, server):
    timed_game(player := server.player("Amber Heron"))
    page = devices.open("/licences.txt", PHONE, player=player)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.clock.pause_at(0)  # However slow the socket is, the page waits for it.
    page.goto("/")
    name = button(page, "settings").locator("bdi")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    expect(button(page, "Timed solo")).to_be_in_viewport(ratio=1)
    assert sum(url.endswith("/api/me/home") for url in fetched) == 1
    page.clock.resume()
    press(page, "Timed solo")
    page.wait_for_url("**/t/*")
    table = devices.place_of(page).table()
    assert (table["status"], len(table["seats"])) == ("playing", 1)


def test_a_regular_sees_today_s_puzzles_with_their_streak_and_the_practice_that_is_due(
    devices, server
):
    player = with_slow_boards(server)
    today = datetime.now(UTC).date()
    solve_puzzle(player.at(ok(player.post(f"/api/daily/set/{today}/attempt"))["code"]))
    page = devices.open(device=PHONE, player=player, timezone_id="UTC")
    expect(group(page, "Today").get_by_role("link")).to_contain_text(
        ["SET practice: 2 due", "Daily SET Solved 1 day 1 day in a row", "Daily Quiddler Play"]
    )


def test_a_quick_game_is_one_tap_and_its_length_is_remembered(devices):
    page = devices.open(device=PHONE)

    def opened_by(name):
        press(page, button(group(page, "Quiddler"), name).first)
        page.wait_for_url("**/t/*")
        table = devices.place_of(page).table()
        page.goto("/")
        return table["status"], table["options"]["first_hand"], table["options"]["rounds"]

    assert opened_by("Quick game") == opened_by("Play now") == ("playing", 5, 3)
    assert opened_by("Play with friends") == ("waiting", 5, 3)
    assert opened_by("Full game") == opened_by("Play now") == ("playing", 3, 8)


def test_two_rivals_of_one_name_are_told_apart_at_home_and_at_the_table(devices, server):
    ben, anns = server.player("Ben"), [server.player("Ann"), server.player("Ann")]
    for ann in anns:
        over_days(ann, ben)
    page = devices.open(device=PHONE, player=ben)
    for ann in anns:
        expect(page.get_by_text(f"Waiting for Ann #{ann.id[:4]}")).to_be_visible()
    shared = anns[0].at(ok(anns[0].post("/api/tables", {"game": "set"}))["code"])
    ok(anns[1].at(shared.code).post("/seats", {}))
    page.goto(f"/t/{shared.code}")
    expect(page.get_by_text(f"Ann #{anns[1].id[:4]}")).to_be_visible()


def test_play_with_friends_does_not_take_the_pace_of_a_game_over_days(devices):
    page = devices.open(device=PHONE)
    habits = {"level": 1, "options": {"pace": "days", "rounds": 3}}
    page.evaluate("(it) => localStorage['tercet.habits.quiddler'] = JSON.stringify(it)", habits)
    page.reload()
    press(page, button(page.get_by_role("region", name="Quiddler"), "Play with friends"))
    page.wait_for_url("**/t/*")
    options = devices.place_of(page).table()["options"]
    assert (options["pace"], options["rounds"]) == ("live", 3)
