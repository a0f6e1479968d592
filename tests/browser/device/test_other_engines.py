"""A whole game of each kind on the site, in WebKit and in Firefox."""

import pytest

from tests.support.browser import engines
from tests.support.browser.site import SLOW, new_game, player_asking
from tests.support.sets import a_set

HAND = '[data-tray="hand"]'


@pytest.mark.long
@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_game_of_each_kind(engine, site):
    with engine() as browser:
        browser.set_window_size(500, 900)
        browser.set_script_timeout(SLOW / 1000)

        def ask(function, given):
            script = f"({function})(arguments[0]).then(arguments[1])"
            return browser.execute_async_script(script, given)

        def visit():
            browser.get("about:blank")
            window = engines.Window(browser, site.url)
            window.wait_for_text("Play now")
            return window, player_asking(ask)

        window, player = visit()
        place = new_game(player, "set", mode="easy")
        browser.get(f"{site.url}#/t/{place.code}")
        while (view := place.view())["phase"] == "play":
            take_a_set(window, place, view)
        window.wait_for_text("Review")
        window.until(lambda: ask("async () => !!(await caches.match('kept.json'))", 0), "the copy")
        assert window.errors == []

        site.stop()
        window, player = visit()
        assert place.table()["status"] == "finished"
        place = new_game(player, "quiddler", bots=[1], rounds=1, seed="hand 1541")
        browser.get(f"{site.url}#/t/{place.code}")
        window.press("Draw a card")
        window.until(lambda: len(window.cards(HAND)) == 4, "the card drawn")
        for card in "cat":
            window.settle()
            window.tap(f'{HAND} [data-card="{card}"]')
        window.press("Go out for 13")
        window.wait_for_text("Review")
        assert place.get("/review").json()["turns"]
        assert window.errors == []


def take_a_set(window, place, view):
    board = [card for card in view["board"] if card]
    window.until(lambda: window.cards() == board, f"the board {board}")
    window.settle()
    for card in a_set(board):
        window.tap(f'[data-card="{card}"]')
    window.until(lambda: place.view()["scores"] > view["scores"], "the set taken")
