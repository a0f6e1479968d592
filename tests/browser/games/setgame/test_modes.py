"""One game of each kind of mode, by touch, from what is on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tercet.games.engine.chance import shuffled
from tercet.games.setgame.modes import MODES
from tests.support.browser.devices import PHONE, button, press, settle
from tests.support.browser.set_page import cards_on_screen, pick
from tests.support.server import ok
from tests.support.sets import a_set, no_set


def score(page):
    return page.locator('[data-seat="0"] strong')


@pytest.mark.parametrize("name", ["ultra", "ghost", "four-easy", "chain", "puzzle"])
@pytest.mark.long
def test_a_game_is_played_to_its_end_and_reviewed(devices, server, name):
    """The page plays the first groups and the last. A rival takes those between."""
    mode, (ann, ben) = MODES[name], server.table(mode=name, seed="modes")
    page, view = devices.seat(ann, PHONE), ann.view()
    while view["phase"] == "play":
        cards = next(mode.groups(view["board"], tuple(view["chain"]), view["found"]))
        if len(view["log"]) >= 2 and view["deck"]:
            view = ok(ben.move("claim", cards=cards))["view"]
            continue
        expect(page.locator('[data-seat="1"] strong')).to_have_text(str(view["scores"][1]))
        settle(page)
        assert cards_on_screen(page) == [*view["chain"], *filter(None, view["board"])]
        pick(page, cards)
        expect(score(page)).to_have_text(str(view["scores"][0] + 1))
        view = ann.view()
    press(page, page.get_by_role("link", name="Review"))
    expect(page.get_by_role("list", name="In sum")).to_contain_text(f"{len(view['log'])} sets")


def test_memory_is_played_by_turning_cards_up(devices, server):
    (ann,) = server.table(people=1, mode="memory", seed="memory")
    page = devices.seat(ann, PHONE)
    deck = list(shuffled(MODES["memory"].deck, "memory", "deal 1"))
    board, deck = deck[:21], deck[21:]
    places = page.get_by_role("group", name="The board").get_by_role("button")

    def turn(cards):
        for card in cards:
            press(page, places.nth(board.index(card)))

    assert cards_on_screen(page) == ["?"] * 21
    turn(miss := no_set(board))
    expect(page.locator('[data-card="?"]')).to_have_count(18)
    assert sorted(set(cards_on_screen(page)) - {"?"}) == sorted(miss)
    expect(page.locator('[data-card="?"]')).to_have_count(21)

    taken = 0
    while cards := a_set(board):
        if taken < 2 or not deck:
            turn(cards)
        else:
            ok(ann.move("turn", positions=[board.index(card) for card in cards]))
        board = [(deck.pop(0) if deck else None) if card in cards else card for card in board]
        taken += 1
        expect(score(page)).to_have_text(str(taken))
    expect(page.get_by_role("region", name="All sets found")).to_be_visible()


def test_modes_are_folded_away_and_each_is_explained(devices, server):
    (ann,) = server.table(people=1, start=False, call=True)
    page = devices.seat(ann, PHONE)
    expect(button(page, "Start alone")).to_be_visible()
    expect(page.get_by_label("Mode")).to_be_hidden()
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Mode").get_by_role("button")).to_have_count(4)
    page.get_by_text("More modes").click()
    # Records and leaderboards use the server's titles.
    titles = page.get_by_label("Mode").get_by_role("button").all_inner_texts()
    assert sorted(titles) == sorted(mode.title for mode in MODES.values())
    for name in list(MODES)[1:]:
        with page.expect_response(re.compile("/options")) as answer:
            button(page, MODES[name].title, exact=True).click()
        assert answer.value.json()["options"]["mode"] == name
        expect(page.get_by_role("figure")).to_contain_text(MODES[name].title)
