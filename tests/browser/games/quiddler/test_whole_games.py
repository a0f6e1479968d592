"""Whole games of Quiddler."""

import re

import pytest
from playwright.sync_api import expect

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solitaire.deals import winnable_deal
from tercet.games.quiddler.solver import alternatives
from tests.support.browser.devices import PHONE, button, press, scrolls_sideways, unfold
from tests.support.browser.quiddler_page import choose_discard, draw, tap_words, trays, type_words
from tests.support.long_run import LONG_RUN
from tests.support.server import frame, ok


def many_words(hand):
    options = alternatives(hand, lexicon().vocabulary(), discard=True)
    return max(options, key=lambda each: (not each.unused, len(each.words)))


def take_turn(page, place, endings_seen):
    """On the page in the first and last rounds, and for each new way to end a turn."""
    on_the_page = LONG_RUN or place.view()["round"] in (1, 8)
    if on_the_page:
        draw(page)
    else:
        ok(place.move("draw", source="deck"))
    view = place.view()
    play = many_words(view["hand"])
    ending = "lay down" if view["out"] is not None else "discard" if play.unused else "go out"
    if on_the_page or ending not in endings_seen:
        endings_seen.add(ending)
        expect(page.locator("[data-tile]")).to_have_count(len(view["hand"]))
        return end_turn(page, view, play)
    ok(place.move("discard", card=play.discard, words=None if ending == "discard" else play.words))
    return play.words


def end_turn(page, view, play):
    """By touch or by typing. Returns the words that lay on the screen."""
    lays_down = view["out"] is not None or not play.unused
    if lays_down:
        (tap_words if page.touch else type_words)(page, play.words)
        expect(page.locator(".tray .word")).to_have_count(len(play.words))
    choose_discard(page, play.discard)
    words = trays(page)[:-1]
    assert not scrolls_sideways(page)
    for tile in page.locator("[data-tile]").all() if view["round"] == 8 else []:
        expect(tile).to_be_in_viewport(ratio=1)
    if view["out"] is not None:
        press(page, "Lay down…")
        press(page, "Lay them down")
    else:
        press(page, button(page, "Go out" if lays_down else re.compile("^Discard ")))
    return words


def test_two_people_play_eight_rounds(devices, server):
    places = server.table(game="quiddler", seed="eight rounds")
    pages = [devices.seat(places[0], PHONE), devices.seat(places[1])]
    last_words, endings_seen = {}, [set(), set()]
    with places[0].live(headers={}) as spectator:

        def when(condition):
            return frame(spectator, "table", lambda each: condition(each["table"]))["table"]

        table = when(lambda _: True)
        while table["status"] == "playing":
            seat, view = table["awaited"][0], table["view"]
            if view["phase"] == "review":
                for page, place in zip(pages, places, strict=True):
                    if LONG_RUN or view["round"] in (1, 7):
                        press(page, f"Ready for round {view['round'] + 1}")
                    else:
                        ok(place.move("ready"))
            else:
                expect(pages[seat]).to_have_title(re.compile("Your turn"))
                last_words[seat] = take_turn(pages[seat], places[seat], endings_seen[seat])
            stage = stage_of(table)
            table = when(lambda each, stage=stage: stage_of(each) != stage)

    assert set.union(*endings_seen) >= {"go out", "lay down"}
    assert sum(map(len, last_words[0])) == 10
    assert len(last_words[0]) >= 3
    assert len(table["view"]["sheet"]) == 8
    for page in pages:
        result = page.get_by_role("region", name=re.compile("win"))
        unfold(page, "Every round")
        expect(result.locator("tfoot td")).to_have_text(list(map(str, table["result"]["scores"])))
        expect(result).to_contain_text(re.compile("the most words.*the longest word"))
        expect(result.get_by_role("figure")).to_contain_text("best word")


def stage_of(table):
    view = table["view"]
    return view["round"], view["turn"], view["phase"] == "review"


@pytest.mark.long
def test_a_solitaire_deal_is_won_with_an_undo_on_the_way(devices, server):
    (ann,) = server.table(people=1, game="quiddler", solitaire=True, seed="patience")
    _, way = winnable_deal("patience", lexicon().dealing_vocabulary())
    page = devices.seat(ann, PHONE)
    left = 48

    def lay(columns):
        for column in columns:
            press(page, page.locator(f'[data-column="{column}"]'))
        press(page, "Lay it")
        expect(page.locator(".gauges")).to_contain_text(f" {left - len(columns)} left")

    lay(way[0])
    press(page, "Undo")
    press(page, "Undo it")
    expect(page.locator(".gauges")).to_contain_text("48 left")
    for columns in way:
        lay(columns)
        left -= len(columns)
    expect(page.get_by_role("region", name="Cleared!")).to_contain_text("with 1 hint")
    assert ann.table()["result"]["winners"] == [0]
