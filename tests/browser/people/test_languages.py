"""The page in the catalogues' own languages."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tercet.languages import offered, updating
from tests.support.browser.devices import PHONE, button, press, settle
from tests.support.browser.first_visit import first_visit
from tests.support.browser.set_page import card, take_a_set
from tests.support.clubs import Club
from tests.support.server import ok

ALL_TEXT = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel),
].join(' ')"""


@pytest.fixture
def server(module_server):
    return module_server


@cache
def catalogue(code):
    return updating.read(offered.file_of(code))


def said(code, english):
    return catalogue(code)[english].string


def words_in(text):
    return set(re.findall(r"[^\W\d]{2,}", re.sub(r"\{\w+\}|</?\w+/?>", " ", text).lower()))


@cache
def english_and_not_dutch():
    english, dutch = set(), set()
    for each in catalogue("nl"):
        if each.id:
            english |= words_in(" ".join(updating.forms_of(each.id)))
            dutch |= words_in(" ".join(updating.forms_of(each.string)))
    return english - dutch


def test_a_dutch_pupil_goes_from_a_card_through_the_lesson_to_a_round(devices, server):
    club = Club(server, "Sanne", name="Groep 7", options={"goal": 3})
    members = ok(club.leader.post("/members", {"names": ["Pim"]}))["members"]
    (pim,) = (each["id"] for each in members if each["name"] == "Pim")
    (sign_in,) = ok(club.leader.post("/cards", {"members": [pim]}))
    page = devices.open(f"/move?next=/c/{club.code}#{sign_in['key']}", PHONE, locale="nl-NL")

    def read():
        settle(page)
        assert words_in(page.evaluate(ALL_TEXT)) & english_and_not_dutch() <= {"leader"}

    def tap(target):
        found = button(page, said("nl", target)) if isinstance(target, str) else target
        expect(found).to_be_visible()
        read()
        press(page, found)
        read()

    tap("Yes, this card is mine")
    your_round = page.get_by_role("region", name=said("nl", "Your round"))
    expect(your_round).to_be_visible()
    read()

    page.goto("/learn/set")
    for step in (card(page, "3gfo"), card(page, "3rfo"), "Next", card(page, "3rfd"), "Next"):
        tap(step)
    for step in ("colour", "shading", "Next", "Help me", "More help", card(page, "3rfd")):
        tap(step)
    expect(button(page, said("nl", "Play the easy start"))).to_be_visible()

    page.goto(f"/c/{club.code}")
    expect(your_round).to_be_visible()
    club.start()
    for _ in range(3):
        take_a_set(page)
        read()
    expect(page.get_by_text(said("nl", "You win!"))).to_be_visible()
    read()
    page.goto(f"/c/{club.code}?tab=standings")
    expect(page.get_by_text("Sanne").filter(visible=True).first).to_be_visible()
    read()

    # Outside the club too, a result calls the pupil by their own name.
    pupil = devices.player_of(page)
    place = pupil.at(ok(pupil.post("/api/tables", {"game": "set"}))["code"])
    for path, body in (("/seats", {"bot": 1}), ("/start", None), ("/end", None)):
        ok(place.post(path, body))
    page.goto(f"/t/{place.code}")
    expect(page.locator("ol").get_by_text("Pim", exact=True)).to_be_visible()


def test_each_at_a_table_reads_their_own_language_and_a_name_stays_text(devices, server):
    name = "<b>{name}</b> $& <name/>"
    ann, ben = server.table(game="quiddler")
    waiting, moving = (ben, ann) if ann.view()["turn"] == 0 else (ann, ben)
    ok(moving.player.request("PATCH", "/api/me", {"name": name}))
    page = devices.seat(waiting, locale="de-AT")
    turn = "It is {who}’s turn."
    expect(page.get_by_text(said("de", turn).replace("{who}", name))).to_be_visible()
    other = devices.seat(moving, locale="es-MX")
    expect(button(other, said("es", "Draw a card"))).to_be_visible()

    page.goto("/")
    press(page, page.get_by_role("banner").get_by_role("button"))
    with page.expect_navigation():
        page.get_by_label(said("de", "Language")).select_option(label="Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert ok(waiting.player.get("/api/me/download"))["language"]["picked"] == "fr"


def test_a_first_visit_fetches_one_language_and_under_80_kb(devices):
    for code in offered.codes():
        sizes = first_visit(devices, code)
        fetched = re.findall(r"/assets/([\w-]+)-\w+\.(?:first|rest)\.json", " ".join(sizes))
        assert fetched == ([] if code == "en" else [code])
        assert sum(sizes.values()) < 80_000


def test_the_page_is_in_english_if_its_catalogue_does_not_come(devices):
    page = devices.open("/healthz", locale="fr-FR")
    page.route("**/assets/*.json", lambda route: route.fulfill(body="<html>"))
    page.goto("/")
    expect(button(page, "Play now").first).to_be_visible()
