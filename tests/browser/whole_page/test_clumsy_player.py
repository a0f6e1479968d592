"""Both games, played clumsily. TERCET_CLUMSY_GAMES=20 plays twenty of each, with other seeds."""

import os
import re

import pytest
from playwright.sync_api import expect

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import best_lay_down, going_out
from tests.support.browser.clumsy import ClumsyPlayer
from tests.support.browser.devices import button, folded_way, press, settle
from tests.support.browser.quiddler_page import draw, in_hand, tap_words, trays
from tests.support.browser.set_page import card, pick, selected
from tests.support.finished import play_quiddler
from tests.support.relay import Relay
from tests.support.server import ok
from tests.support.sets import a_set, play_out

SEEDS = range(int(os.environ.get("TERCET_CLUMSY_GAMES", 1)))


@pytest.fixture(params=SEEDS)
def seed(request):
    return f"clumsy {request.param}"


@pytest.fixture
def clumsy(devices, server, seed):
    with Relay(server) as relay:
        player = ClumsyPlayer(devices, relay, seed)
        yield player
        print(*player.story, sep="\n")


def offer(clumsy, title, name):
    return button(clumsy.page.get_by_role("region", name=title), name)


def start_with_a_rival(clumsy, server, title, **options):
    clumsy.open_a_table(offer(clumsy, title, "Play with friends"))
    ok(clumsy.place.request("PUT", "/options", {"options": options}))
    rival = server.player("Rival").at(clumsy.place.code)
    ok(rival.post("/seats", {}))
    expect(clumsy.page.get_by_text("Rival").first).to_be_visible()
    clumsy.tap_twice("Start the game")
    expect(clumsy.page.locator("[data-card]").first).to_be_visible()
    return rival


def expect_scores(clumsy, scores):
    shown = [str(score).replace("-", "−") for score in scores]
    for page in filter(None, [clumsy.page, clumsy.other_tab]):
        expect(page.locator("[data-seat] strong")).to_have_text(shown)


def rematch(clumsy):
    assert clumsy.open_tables() == set()
    clumsy.open_a_table("Rematch")
    clumsy.expect_a_way_on()


def test_set(clumsy, server, seed):
    rival = start_with_a_rival(clumsy, server, "SET", mode="easy", mistake="point", seed=seed)
    scores = [0, 0]
    while (view := rival.view())["phase"] == "play":
        *first_two, last = cards = a_set(view["board"])
        with clumsy.mishap():
            page = clumsy.page
            settle(page)
            page.keyboard.press("Escape")
            pick(page, first_two)
            if clumsy.relay.connected:
                expect(selected(page)).to_have_count(2)
                clumsy.tap_twice(card(page, last))
                scores[0] += 1
                expect_scores(clumsy, scores)
            else:
                # The rival takes the same set meanwhile, which must not count as a mistake.
                pick(page, [last])
                ok(rival.move("claim", cards=cards))
                scores[1] += 1
        expect_scores(clumsy, scores)
    assert rival.table()["result"]["scores"] == scores
    rematch(clumsy)


def lay_out(page, words):
    if (gather := button(page, "Take all cards back")).is_enabled():
        press(page, gather)
    tap_words(page, words)


def take_turn(clumsy):
    """Returns the score that the screen promised, if words were laid."""
    size = len(clumsy.place.view()["hand"])
    with clumsy.mishap():
        if clumsy.relay.connected:
            clumsy.tap_twice("Draw a card")
            expect(clumsy.page.locator("[data-tile]")).to_have_count(size + 1)
    if clumsy.place.view()["phase"] == "draw":
        draw(clumsy.page)
    view, known = clumsy.place.view(), lexicon().vocabulary("everyday")
    last_turn = view["out"] is not None
    out = going_out(view["hand"], known)
    play = out or best_lay_down(view["hand"], known, discard=True)
    words = [list(word) for word in play.words]
    with clumsy.mishap():
        lay_out(clumsy.page, words)
        if clumsy.relay.connected:
            expect(clumsy.page.locator(".tray .word")).to_have_count(len(words))
    page = clumsy.page
    expect(page.locator(".tray .word")).to_have_count(len(words))
    assert trays(page)[:-1] == words, "the words that were spelt are lost"
    if in_hand(page, play.discard).count() and not out:
        press(page, "Choose a card for the discard pile")
        press(page, in_hand(page, play.discard))

    if last_turn:
        press(page, "Lay down…")
        promise, final = page.get_by_text("That makes").inner_text(), "Lay them down"
    elif out:
        promise, final = button(page, "Go out for").inner_text(), "Go out for"
    else:
        promise, final = None, button(page, re.compile("^Discard "))
    clumsy.tap_twice(final)
    expect(page.locator("[data-tile]")).not_to_have_count(size + 1)
    return promise and int(re.search(r"-?\d+", promise.replace("−", "-"))[0])


def test_quiddler(clumsy, server, seed):
    rival = start_with_a_rival(clumsy, server, "Quiddler", rounds=3, seed=seed)
    places, promises = [clumsy.place, rival], []

    def waits_for_the_page(view):
        return view["phase"] == "review" or view["turn"] == 0

    while (table := play_quiddler(places, until=waits_for_the_page))["status"] == "playing":
        view = table["view"]
        if view["phase"] == "review":
            expect_scores(clumsy, view["scores"])
            ok(rival.move("ready"))
            clumsy.tap_twice(f"Ready for round {view['round'] + 1}")
            expect(clumsy.page.locator("[data-tile]")).to_have_count(view["round"] + 3)
        elif (promise := take_turn(clumsy)) is not None:
            promises.append(promise)
    lines = [score["lines"][0] for score in table["view"]["sheet"]]
    assert [line["score"] - line["bonus"] for line in lines] == promises
    expect_scores(clumsy, table["result"]["scores"])
    rematch(clumsy)


@pytest.mark.long
def test_every_way_to_begin_makes_one_table(clumsy):
    page = clumsy.page
    clumsy.open_a_table(folded_way(page, "SET", "Easy start"))
    expect(page.locator("[data-card]").first).to_be_visible()
    finished = play_out(clumsy.place)["code"]
    clumsy.open_a_table("Play again")
    for path, name in [
        (f"/deal/{finished}", "Play this deal"),
        ("/daily/set", "Play today’s puzzle"),
        ("/daily/quiddler", "Play today’s puzzle"),
        ("/", offer(clumsy, "Quiddler", "Play now")),
    ]:
        page.goto(path)
        clumsy.open_a_table(name)
