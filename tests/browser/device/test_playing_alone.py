"""The site, in Chromium. Each start of Python costs seconds, so a test is a whole evening."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.support.browser.devices import button, eventually, folded_way, more_ways, press, settle
from tests.support.browser.quiddler_page import draw, in_hand, tap_words
from tests.support.browser.set_page import card, cards_on_screen, take_a_set
from tests.support.browser.site import (
    SLOW,
    copy_stored_database,
    events_in,
    is_kept,
    new_game,
    place_on,
    play_against_bots,
    player_on,
)
from tests.support.finished import play_quiddler
from tests.support.server import ok
from tests.support.sets import play_out, solve_puzzle

PAUSES = [{"type": "paused", "by_host": False}, {"type": "resumed"}]
QUESTIONS = {
    "set/solve": {"cards": ["1rfo", "2rfo", "3rfo", "1gfd"]},
    "set/worksheet": {"level": "third-card", "seed": "seed"},
    "quiddler/word": {"word": "quiet"},
    "quiddler/solve": {"cards": ["qu", "i", "e", "t"]},
}
SCREENS = """
    tools/set/board tools/set/worksheets tools/quiddler/sheet tools/quiddler/finder
    practice/set practice/quiddler daily/quiddler rules/set profile
"""


def link(page, name):
    return page.get_by_role("link", name=name)


def kill(page):
    with suppress(Error):
        page.goto("chrome://kill")
    page.close()


def test_the_home_page_and_lessons_do_not_wait_for_python(tablet):
    tablet.context.route("**/device/*.bin", lambda _: None)  # They never arrive.
    page = tablet()
    expect(page.get_by_role("progressbar", name="Getting the games ready")).to_be_visible()
    expect(page.get_by_text("need a server")).to_be_visible()
    expect(more_ways(page, "Quiddler")).not_to_contain_text(re.compile("over days|club|someone"))
    press(page, "Close")
    press(page, link(page.get_by_role("region", name="SET"), "Learn in a minute"))
    page.reload()
    press(page, card(page, "3gfo"))
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text("red, red, green")
    page.goto(page.url.replace("learn/set", "c/ABCDEF"))
    expect(page.get_by_role("heading", name="That needs a server")).to_be_visible()


def test_an_evening_with_the_host_stopped_loses_nothing_and_matches_a_server(
    kept_tablet, site, server, tmp_path
):
    page = kept_tablet()
    expect(page.get_by_text("works offline")).to_be_visible(timeout=SLOW)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    quiddler = new_game(player_on(page), "quiddler", bots=[1], rounds=1, seed="hand 1541")
    hand = ok(quiddler.move("draw", source="deck"))["view"]["hand"]
    press(page, "Timed solo")
    take_a_set(page)
    board, screen = cards_on_screen(page), page.url.removeprefix(site.url)
    page.reload()
    assert (place_on(page).view()["scores"], cards_on_screen(page)) == ([1], board)
    take_a_set(page)
    board = cards_on_screen(page)
    kill(page)
    page = kept_tablet(screen)
    place = place_on(page)
    assert (place.view()["scores"], cards_on_screen(page)) == ([2], board)
    play_out(place)
    press(page, link(page, "Review"))
    expect(page.get_by_role("heading", name="SET review")).to_be_visible(timeout=SLOW)

    page.goto(f"{site.url}#/t/{quiddler.code}")
    expect(in_hand(page)).to_have_count(len(hand))
    tap_words(page, ["cat"])
    press(page, "Go out for 13")
    press(page, link(page, "Review"))
    expect(page.get_by_role("heading", name="Quiddler review")).to_be_visible(timeout=SLOW)

    page.goto(f"{site.url}#/daily/set")
    press(page, "Play today’s puzzle")
    solve_puzzle(place_on(page))
    press(page, link(page, "See your streak"))
    expect(page.get_by_text("1 day streak")).to_be_visible()

    here, there = map(every_kind_of_game, (player_on(page), server.player("Ann")))
    stored = copy_stored_database(page, tmp_path / "device.db")
    for name, place in here.items():
        assert place.table()["status"] == "finished", name
        events = timeless(events_in(stored, place.code))
        assert len(events) > 2
        assert events == timeless(events_in(server.db, there[name].code)), name
    reviews = [timeless(ok(places["shared"].get("/review"))) for places in (here, there)]
    assert reviews[0] == reviews[1]


class Seat:
    """One of those on a shared screen."""

    def __init__(self, place, seat):
        self.table, self._place, self._seat = place.table, place, seat

    def move(self, type, **fields):
        return self._place.move(type, envelope={"seat": self._seat}, **fields)


def every_kind_of_game(player):
    places = {"set": new_game(player, "set", mode="easy", seed="easy")}
    play_out(places["set"])
    place = places["shared"] = new_game(player, "quiddler", guests=1, rounds=1, seed="shared")
    play_quiddler([Seat(place, 0), Seat(place, 1)])
    for game in ("set", "quiddler"):
        code = ok(player.post(f"/api/daily/{game}/2026-01-01/attempt", {}))["code"]
        places[f"daily {game}"] = player.at(code)
    solve_puzzle(places["daily set"])
    ok(places["daily quiddler"].move("hint"))
    ok(places["daily quiddler"].move("finish"))
    return places


def timeless(value):
    """A host that is starved of CPU for five seconds pauses its games, as after a sleep."""
    if isinstance(value, dict):
        return {name: timeless(each) for name, each in value.items() if name != "at"}
    if isinstance(value, list):
        return [each for each in map(timeless, value) if each not in PAUSES]
    return value


@pytest.mark.long
def test_set_needs_no_dictionary_and_quiddler_says_that_it_does(tablet, site):
    site.withheld.add("words-")
    page = tablet()
    player_on(page)
    press(page, folded_way(page, "SET", "Solo"))
    take_a_set(page)
    play_out(place_on(page))
    press(page, link(page, "Review"))
    expect(page.get_by_role("heading", name="SET review")).to_be_visible(timeout=SLOW)

    page.goto(f"{site.url}#/")
    play_now = button(page.get_by_role("region", name="Quiddler"), "Play now")
    press(page, play_now)
    expect(page.get_by_text("The dictionary has not been downloaded yet")).to_be_visible()
    site.withheld.clear()
    press(page, play_now)
    draw(page)


@pytest.mark.long
def test_bots_of_every_level_choose_as_on_a_server(tablet, server, tmp_path):
    page, codes = tablet(), []
    for player in (player_on(page), server.player("Ann")):
        place = new_game(player, "quiddler", bots=range(1, 6), rounds=1, first_hand=7, seed="bots")
        play_against_bots(place, lambda: page.wait_for_timeout(200))
        codes.append(place.code)
    here = events_in(copy_stored_database(page, tmp_path / "device.db"), codes[0])
    assert timeless(here) == timeless(events_in(server.db, codes[1]))


@pytest.mark.long
def test_the_tools_work_and_only_the_language_in_use_is_kept(kept_tablet, site, server):
    kept_tablet.context.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['nl'] })"
    )
    page = kept_tablet()
    players = player_on(page), server.player("Ann")
    eventually(page, lambda: is_kept(page))
    site.stop()
    catalogues = {path for path in site.asked if re.fullmatch(r"/assets/.*\.json", path)}
    assert {path.removeprefix("/assets/")[:2] for path in catalogues} == {"nl"}
    for path, question in QUESTIONS.items():
        here, there = (each.post(f"/api/tools/{path}", question) for each in players)
        assert ok(here) == ok(there), path
    for screen in SCREENS.split():
        page.goto(f"{site.url}#/{screen}")
        settle(page)
        expect(page.get_by_role("heading", level=1)).to_be_attached()
        expect(page.get_by_role("alert")).to_have_text([""])
