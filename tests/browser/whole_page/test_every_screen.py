"""Every screen, at its most crowded: axe-core, the layout at each size, and untranslated text."""

import re
from itertools import cycle
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tercet.people.devices import SHARED_IDLE_SECONDS
from tests.support.browser import made_up_language
from tests.support.browser.devices import (
    PHONE,
    PLAIN_HOST,
    button,
    press,
    serious_faults,
    settle,
    unfold,
)
from tests.support.browser.layout import layout_faults_at_every_size
from tests.support.browser.quiddler_page import in_hand, tap_words
from tests.support.browser.set_page import card
from tests.support.clubs import Club, enrol
from tests.support.finished import play_quiddler, timed_game
from tests.support.long_run import LONG_RUN
from tests.support.practice import stuck_on_boards
from tests.support.server import ok
from tests.support.sets import a_set, no_set, play_out

LONG_NAME = "W" * 40
# A mobile browser widens its viewport around what overflows, which blurs what is at fault.
TOUCH_SCREEN = PHONE | {"is_mobile": False, "locale": made_up_language.LOCALE}
THEMES = ("light", "dark")
# A theme changes only colours.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
OPEN_EVERY_FOLD = """async () => {
    for (let fold; (fold = document.querySelector('details:not([open])')); ) {
        fold.open = true;
        await new Promise((done) => fold.addEventListener('toggle', done, { once: true }));
    }
}"""
FOLLOW_A_LINK = """(path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
    scrollTo(0, 0);
}"""


@pytest.fixture
def server(module_server):
    return module_server


@pytest.fixture
def tour(devices, server):
    touring = Tour(devices, server)
    yield touring
    print(*touring.faults, sep="\n")  # Also those found before a tour broke off.


class Tour:
    """One player with a long name, who makes tables and looks at screens."""

    def __init__(self, devices, server):
        self.server, self.player = server, server.player(LONG_NAME)
        self.faults, self._theme_in_turn = [], cycle(THEMES)
        # Not the home page, which would follow every game that is played to set a screen up.
        self.page = devices.open("/healthz", TOUCH_SCREEN, player=self.player, host=PLAIN_HOST)
        made_up_language.speak(self.page)

    def table(self, game="set", *, friends=0, guests=0, start=True, **options):
        options.setdefault("seed", "tour")
        code = ok(self.player.post("/api/tables", {"game": game, "options": options}))["code"]
        places = [
            each.at(code) for each in (self.player, *map(self.server.player, [LONG_NAME] * friends))
        ]
        for place in places[1:]:
            ok(place.post("/seats", {}))
            ok(place.post("/chat", {"text": LONG_NAME * 5}))
        for _ in range(guests):
            ok(places[0].post("/seats", {"guest": LONG_NAME}))
        if start:
            ok(places[0].post("/start"))
        return places

    def go(self, path):
        """As a link does where it can, since after a page load axe-core must start again."""
        if LONG_RUN or "#" in path or urlsplit(self.page.url).path in (path, "/healthz"):
            self.page.goto(path)
        else:
            self.page.evaluate(FOLLOW_A_LINK, path)

    def check(self, path, landmark, themes=None):
        """Goes there, if there is a path, and waits for the text that shows it has loaded."""
        if themes is None:
            themes = THEMES if LONG_RUN else [next(self._theme_in_turn)]
        if path:
            self.go(path)
        expect(self.page.get_by_text(landmark).filter(visible=True).first).to_be_visible()
        self.page.evaluate(OPEN_EVERY_FOLD)
        address = re.sub(r"/[A-Z0-9]{6}$", "", urlsplit(self.page.url).path)
        screen = f"{address} showing {landmark}"
        for theme in themes:
            self.page.emulate_media(color_scheme=theme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", theme)
            found = serious_faults(self.page, only=None if theme == themes[0] else COLOUR_RULES)
            self.faults += [f"{screen}, {theme}: {fault}" for fault in found]
        self.faults += layout_faults_at_every_size(self.page, screen, LONG_NAME)
        found = made_up_language.untranslated(self.page)
        self.faults += [f"{screen}: “{text}” is not translated" for text in found]

    def check_layout(self, path, landmark):
        """For a fuller state of a screen that axe-core sees elsewhere."""
        self.check(path, landmark, themes=())

    def finish(self):
        assert len(self.faults) == 0

    def check_sheet(self, buttons, landmark):
        for name in buttons:
            press(self.page, button(self.page, name).last)
        self.check(None, landmark)
        press(self.page, "Close")


def test_the_pages(tour):
    ann, _ = tour.table(friends=1, start=False, mode="ghost")
    ok(ann.request("PATCH", "", {"public": True, "title": "W" * 60}))
    finished, _ = tour.table(friends=1)
    play_out(finished)
    tour.page.goto("/")
    unfold(tour.page, "here now")
    tour.check(None, "SET · Ghost")
    tour.check_sheet(["More ways to play"], "With real cards")
    tour.check_sheet(["settings"], "SET settings")
    seeking = ok(tour.player.post("/api/tables/quick", {"game": "quiddler"}))["code"]
    ok(tour.player.request("PUT", "/api/me/public-profile", {"shown": True}))
    for path, landmark in {
        f"/t/{seeking}": "Looking for someone",
        f"/t/{ann.code}": "Scan",
        f"/tv/{ann.code}": "Join at",
        f"/review/{finished.code}": "Could a friend",
        f"/deal/{finished.code}": "The same cards",
        "/rules/set": "Four features",
        "/rules/quiddler": "Play now",
        "/learn/set": "Skip",
        "/learn/quiddler": "Skip",
        "/daily/set": "Earlier days",
        "/leaders/set": "Best alone",
        "/leaders/set?mode=easy&period=week": "rated game this week",
        "/profile": "Past games",
        f"/p/{tour.player.id}": LONG_NAME,
        "/move": "Paste your personal link",
        "/email/confirm#key": "Confirm my address",
        "/tools/set/board": "checker",
        "/tools/set/worksheets": "worksheets",
        "/tools/quiddler/sheet": "sheet",
        "/tools/quiddler/finder": "finder",
        "/t/CCCCCC": "No way in",
    }.items():
        tour.check(path, landmark)
    tour.finish()


def test_practice(tour):
    stuck_on_boards(tour.table()[0], 2)
    play_quiddler(tour.table("quiddler", friends=1, seed="a", rounds=3), max_grade=10)
    tour.check("/practice/set", "Due now")
    for game, task in {"set": "Find a set", "quiddler": "Use every card"}.items():
        tour.page.goto(f"/practice/{game}")
        press(tour.page, "Start")
        tour.check(None, task)
        settle(tour.page)
        press(tour.page, "Show me")
        tour.check(None, "Here is a")
    tour.finish()


def test_the_home_page_of_someone_who_comes_back(tour):
    tour.check("/", "Join by code")
    ann, ben = places = tour.table("quiddler", friends=1, rounds=1, pace="days")
    play_quiddler(places)
    for challenger, rival, game in ((ann, ben, "set"), (ben, ann, "quiddler")):
        ok(challenger.player.post("/api/challenges", {"rival": rival.id, "game": game}))
    for friends in (1, 1, 7):
        places = tour.table("quiddler", friends=friends, pace="days")
    ok(places[0].request("PATCH", "", {"title": "W" * 60}))
    tour.table(friends=1)
    tour.table()
    tour.table(start=False)
    tour.check("/", "Left unfinished")
    press(tour.page, "Challenge W")
    tour.check(None, "Send a challenge")
    tour.check_layout(f"/t/{ann.code}", "Next turn")
    tour.finish()


def test_the_screens_of_set(tour):
    ann, *_ = tour.table(friends=7, mode="chain", call=True)
    tour.check(f"/t/{ann.code}", "SET!")
    tour.check_sheet(["Menu"], "More")
    press(tour.page, "Menu")
    unfold(tour.page, "More")
    press(tour.page, "Leave for good")
    tour.check(None, "You give up your seat")
    press(tour.page, "Keep playing")
    press(tour.page, button(tour.page, "Chat").first)
    tour.check(None, "Send")
    tour.check(f"/tv/{ann.code}", "Join at")
    ok(ann.post("/end"))
    tour.check(f"/t/{ann.code}", "Rematch")
    tour.check(f"/t/{tour.table(guests=3, mode='memory')[0].code}", "buzzer")
    tour.check(f"/t/{tour.table(mode='ultra9-puzzle')[0].code}", "to find")
    tour.check(f"/t/{tour.table(six_sets=True)[0].code}", "to find")
    tour.check(f"/t/{tour.table(third_card=True)[0].code}", "A wrong card")
    tour.finish()


def test_the_screens_of_a_player_against_the_clock(tour):
    for _ in range(2):
        play_out(finished := timed_game(tour.player))
    tour.check(f"/t/{finished.code}", "This sitting")
    tour.check(f"/review/{finished.code}", "Your usual:")
    racing = tour.player.at(ok(finished.post("/same-deal"))["code"])
    ok(racing.post("/start"))
    ok(racing.move("claim", cards=a_set(racing.view()["board"])))
    tour.page.evaluate("localStorage.setItem('tercet.settings.set', '{\"liveSplit\": true}')")
    tour.page.goto(f"/t/{racing.code}")
    tour.check(None, "Best 0:")
    tour.finish()


def test_the_screens_of_quiddler(tour):
    places = tour.table("quiddler", friends=1, rounds=1)
    tour.check(f"/t/{places[0].code}", "Discard")
    tour.check_sheet(["Dictionary"], "Dictionary")
    play_quiddler(places)
    tour.check(None, "Rematch")
    tour.check(f"/review/{places[0].code}", "Could a friend")
    tour.check(f"/t/{tour.table('quiddler', guests=1)[0].code}", "Pass to")
    tour.check(f"/t/{tour.table('quiddler', solitaire=True)[0].code}", "Lay it")
    tour.finish()


def test_the_screens_of_a_club(tour):
    code = ok(tour.player.post("/api/classes", {"game": "set", "name": "W" * 60}))["code"]
    club = f"/api/classes/{code}"
    ok(tour.server.player(LONG_NAME).post(f"{club}/pupils"))
    enrol(tour.server, code, 3)
    ok(tour.player.request("PATCH", club, {"by_approval": True}))
    assert tour.server.player(LONG_NAME).post(f"{club}/pupils").status_code == 202
    ok(tour.player.post(f"{club}/tables", {"game": "quiddler"}))
    tour.check(f"/c/{code}", "Be the first today")
    ok(tour.player.post(f"{club}/start"))
    tour.check(None, "Watch")
    ok(tour.player.post(f"{club}/end"))
    ok(tour.player.request("PATCH", f"{club}/events/1", {"over": True}))
    tour.check(f"/c/{code}?tab=standings", "Final standings")
    tour.check_layout(f"/c/{code}?tab=history", "4 players")
    ok(tour.player.post(f"{club}/members", {"id": "once", "names": [LONG_NAME]}))
    tour.check(f"/c/{code}?tab=people", "Sign-in cards")
    press(tour.page, "No card yet")
    tour.check_layout(None, "Make their card")
    press(tour.page, "Make their card")
    tour.check_sheet(["Make 1 card"], "Print")
    tour.check_layout(f"/c/{code}?tab=rules", "Classic")
    other = ok(tour.server.player().post("/api/classes", {"game": "quiddler"}))["code"]
    tour.check(f"/c/{other}", "Join the club")
    tour.finish()


def test_the_screens_of_a_shared_device_and_of_taking_a_profile_back(tour):
    tour.go("/profile")
    press(tour.page, "Take my profile back")
    tour.check(None, "signs out every other device")

    club = Club(tour.server)
    members = ok(club.leader.post("/members", {"names": [LONG_NAME]}))["members"]
    (member,) = (each["id"] for each in members if each["may_get_card"])
    (card,) = ok(club.leader.post("/cards", {"members": [member]}))
    tour.check(f"/move?next=/c/{club.code}#{card['key']}", "Other people use this device")
    press(tour.page, "Yes, this card is mine")
    expect(button(tour.page, f"{LONG_NAME}: settings")).to_be_visible()
    tour.check("/profile", "This device is shared")
    tour.page.clock.install()
    tour.page.reload()
    expect(tour.page.get_by_text("This device is shared")).to_be_visible()
    tour.page.clock.fast_forward(SHARED_IDLE_SECONDS * 1000)
    tour.check(None, "Who is playing?")
    tour.finish()


def test_set_at_its_most_crowded(tour):
    waiting, *_ = tour.table(friends=7, start=False)
    tour.check_layout(f"/t/{waiting.code}", "Start the game")
    tour.check_layout(f"/tv/{waiting.code}", "Start the game")
    ann, ben, *_ = tour.table(friends=7, call=True)
    tour.page.goto(f"/t/{ann.code}")
    ok(ben.move("call"))
    tour.check_layout(None, "called SET!")
    ann, _ = tour.table(friends=1)
    tour.page.goto(f"/t/{ann.code}")
    for code in no_set(ann.view()["board"]):
        press(tour.page, card(tour.page, code))
    tour.check_layout(None, "Not a set")
    ok(ann.post("/pause"))
    tour.check_layout(None, "Paused")
    tour.check_layout(f"/t/{tour.table(mode='mega')[0].code}", "left")
    tour.finish()


def test_quiddler_at_its_most_crowded(tour):
    places = tour.table("quiddler", friends=7)
    play_quiddler(places, until=lambda view: view["round"] == 7 and view["phase"] == "review")
    tour.check_layout(f"/t/{places[0].code}", "Ready for round 8")
    play_quiddler(places, until=lambda view: (view["round"], view["turn"]) == (8, 0))
    hand = ok(places[0].move("draw", source="deck"))["view"]["hand"]
    expect(in_hand(tour.page)).to_have_count(11)
    tap_words(tour.page, [hand[start : start + 2] for start in range(0, 10, 2)])
    tour.check_layout(None, "Deck")
    tour.check_layout(f"/tv/{places[0].code}", "Join at")
    ok(
        places[0].move(
            "discard", card=hand[-1], **({} if places[0].view()["out"] is None else {"words": []})
        )
    )
    play_quiddler(places)
    tour.check_layout(None, "the longest word")
    tour.check_layout(f"/t/{places[0].code}", "Rematch")
    tour.finish()


def test_the_screens_of_a_game_over_days(tour):
    ann, ben = tour.table("quiddler", friends=1, pace="days")
    if ann.view()["turn"] == 0:
        ok(ann.move("draw", source="deck"))
        ok(ann.move("discard", card=ann.view()["hand"][0]))
    tour.check_layout(f"/t/{ann.code}", "Nudge")
    press(tour.page, "Tell me when")
    tour.check_layout(None, "By email")
    tour.check(f"/move#{ok(ben.player.post('/api/me/link'))['key']}", "This signs the device out")
    watched, _ = tour.server.table(game="quiddler", pace="days")
    tour.check_layout(f"/t/{watched.code}", "Sign in")
    tour.finish()
