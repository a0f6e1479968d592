"""Three people play three games over days. Every night the browsers close and the server stops."""

import json
import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, Devices, button, press, unfold
from tests.support.mail import PostOffice
from tests.support.push_service import PushService
from tests.support.server import Player, Server, free_port, ok

DAY = 24 * 3600
MAIL = "ben@example.org"
# With challenges any letters can be laid, so a round is three turns and everyone's word on it.
RULES = {"pace": "days", "rounds": 1, "challenges": True}


class Family:
    """Ann and Cat are told by push, and Ben by email. Each hosts a game, and so begins it."""

    def __init__(self, browser, db, push, post):
        self.browser, self.db, self.push, self.post = browser, db, push, post
        self.serve_at("127.0.0.1")
        self.people = [self.server.player(name) for name in ("Ann", "Ben", "Cat")]
        self.games = [self._begin(self.people[n:] + self.people[:n]) for n in range(3)]
        ann, ben, cat = self.people
        self.phones = {each.id: push.subscribe(each) for each in (ann, cat)}
        post.confirm(ben, MAIL)

    def _begin(self, seated):
        host, *guests = seated
        code = ok(host.post("/api/tables", {"game": "quiddler", "options": RULES}))["code"]
        for guest in guests:
            ok(guest.at(code).post("/seats", {}))
        ok(host.at(code).post("/start"))
        return code

    def serve_at(self, host):
        self.host, port = host, free_port()
        address = (f"--public-url=http://{host}:{port}", "--no-invite-only")
        self.server = Server(self.db, self.push.option, self.post.option, *address, port=port)
        self.devices = Devices(self.browser, self.server)

    def stop(self):
        self.devices.close()
        assert self.devices.errors == []
        self.server.__exit__()

    def nights_pass(self, nights=1, *, host=None):
        """The stored times move back, which to the server is the same as its clock moving on."""
        assert self.unexpected_notices() == []
        self.stop()
        with closing(sqlite3.connect(self.db)) as db, db:
            db.execute("UPDATE changes SET at = at - ?", [nights * DAY])
            for code, waits in db.execute("SELECT code, awaited_since FROM tables").fetchall():
                earlier = {who: at - nights * DAY for who, at in json.loads(waits).items()}
                db.execute(
                    "UPDATE tables SET awaited_since = ?, wake_at = wake_at - ? WHERE code = ?",
                    [json.dumps(earlier), nights * DAY, code],
                )
        self.serve_at(host or self.host)
        self.people = [Player(self.server, p.id, p.name, p.token) for p in self.people]

    def told(self, person):
        """The path that this person's next notice opens."""
        if person.id in self.phones:
            return self.phones[person.id].next()["url"]
        return urlsplit(self.post.next(MAIL).links[0]).path

    def unexpected_notices(self):
        with closing(sqlite3.connect(self.db)) as db:
            for _ in range(600):
                if not db.execute("SELECT count(*) FROM outbox").fetchone()[0]:
                    break
                time.sleep(0.05)
            else:
                pytest.fail("The outbox never emptied")
        return [*self.post.take(MAIL), *(m for phone in self.phones.values() for m in phone.take())]

    def open(self, path, person=None):
        return self.devices.open(path, PHONE, player=person, host=self.host)

    def take_turn(self, person, path):
        """On the page that the notice opens."""
        place = person.at(path.removeprefix("/t/"))
        page = self.open(path, person)
        press(page, "Draw a card")
        expect(page.get_by_role("button", name="Draw a card")).to_be_hidden()
        self.devices.close(page)
        card, *word = place.view()["hand"]
        ok(place.move("discard", card=card, words=[word]))


@pytest.fixture
def family(browser, empty_db):
    with PushService() as push, PostOffice() as post:
        playing = Family(browser, empty_db, push, post)
        yield playing
        playing.stop()


@pytest.mark.long
def test_each_turn_brings_one_notice_and_links_bring_the_games_to_a_new_address(family):
    paths = [f"/t/{code}" for code in family.games]
    for day in range(2):
        for number, path in enumerate(paths):
            family.take_turn(family.people[(number + day) % 3], path)
            assert family.told(family.people[(number + day + 1) % 3]) == path
        if day == 0:
            family.nights_pass()
    personal_key = ok(family.people[0].post("/api/me/link", {}))["key"]

    family.nights_pass(4, host=PLAIN_HOST)
    for number, path in enumerate(paths):  # Three days without a move bring a reminder.
        assert family.told(family.people[(number + 2) % 3]) == path
    assert family.server.http.post("/api/email/sign-in", json={"address": MAIL}).is_success
    mailed = family.post.next(MAIL)
    assert urlsplit(mailed.links[0]).hostname == PLAIN_HOST
    for key in (personal_key, mailed.key):
        page = family.open(f"/move#{key}")
        press(page, "Use my profile here")
        unfold(page, "Waiting for others")
        for path in paths:
            expect(page.locator(f'a[href="{path}"]').first).to_be_attached()

    for number, path in enumerate(paths):
        *others, last = (family.people[(number + place) % 3] for place in range(3))
        family.take_turn(last, path)
        assert [family.told(each) for each in others] == [path] * 2  # To check the words.
    family.nights_pass()

    *others, last = family.people
    for code, path in zip(family.games, paths, strict=True):
        table = [ok(each.at(code).move("ready")) for each in family.people][-1]
        assert table["status"] == "finished"
        assert [family.told(each) for each in others] == [path] * 2
    assert family.unexpected_notices() == []


@pytest.mark.long
def test_after_fourteen_days_the_others_can_seat_a_bot_or_end_the_game(family):
    family.nights_pass(15)
    anns, bens, cats = (f"/t/{code}" for code in family.games)
    ben = family.people[1]
    page = family.open(bens, ben)
    expect(page.get_by_text("waited fourteen days for you")).to_be_visible()
    expect(button(page, "Let a bot play")).to_have_count(0)

    page.goto(anns)
    expect(page.get_by_text("waited fourteen days for Ann")).to_be_visible()
    press(page, "Let a bot play")
    question = page.get_by_role("dialog")
    expect(question).to_contain_text("rank last unless they return")
    press(page, button(question, "Let a bot play"))
    expect(page.get_by_text("waited fourteen days")).to_have_count(0)
    assert ben.at(family.games[0]).table()["seats"][0]["bot"]

    page.goto(cats)
    press(page, "End the game")
    press(page, button(page.get_by_role("dialog"), "End"))
    expect(button(page, "Rematch")).to_be_visible()
    assert ben.at(family.games[2]).table()["status"] == "finished"
