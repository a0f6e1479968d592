"""A whole game of each kind in WebKit and in Firefox, from the home screen to the result."""

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import going_out
from tests.support.browser import engines
from tests.support.browser.devices import players_cookie
from tests.support.finished import play_quiddler
from tests.support.relay import Relay
from tests.support.server import Player, ok
from tests.support.sets import a_set

HAND, FIRST_WORD = '[data-tray="hand"]', 'div[data-tray="0"]'


@pytest.mark.long
@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_game_of_each_kind(engine, server):
    """One test, since starting the browser costs as much as playing in it."""
    with engine() as browser, Relay(server) as relay:
        browser.set_window_size(500, 900)
        for play in (a_game_of_set, a_game_of_quiddler):
            window = engines.Window(browser, relay.url)
            play(window, server, relay)
            assert window.errors == []


def start_with_a_rival(window, server, title, **options):
    """Returns the places of the page and of its rival."""
    window.press("Play with friends", within=f'//section[@aria-label="{title}"]')
    window.wait_for_text("Invite friends")
    code = window.browser.current_url.rpartition("/")[2]
    token = players_cookie(window.browser.get_cookies())["value"]
    host = Player(server, None, None, token).at(code)
    ok(host.request("PUT", "/options", {"options": options}))
    rival = server.player("Rival").at(code)
    ok(rival.post("/seats", {}))
    window.wait_for_text("Rival")
    window.press("Start the game")
    window.find("[data-card]")
    return host, rival


def a_game_of_set(window, server, relay):
    host, rival = start_with_a_rival(window, server, "SET", mode="easy", seed="engines")

    def take_a_set():
        view = rival.view()
        board = [card for card in view["board"] if card]
        window.until(lambda: window.cards() == board, f"the board {board}")
        window.settle()
        for card in a_set(board):
            window.tap(f'[data-card="{card}"]')
        window.wait_for_text(str(view["scores"][0] + 1), '[data-seat="0"] strong')

    take_a_set()
    with relay.cut():
        window.wait_for_text("Reconnecting")
        ok(rival.move("claim", cards=a_set(rival.view()["board"])))
    window.wait_for_text("1", '[data-seat="1"] strong')
    while (view := rival.view())["phase"] == "play":
        if view["deck"]:
            ok(host.move("claim", cards=a_set(view["board"])))
        else:
            take_a_set()
    window.wait_for_text("You win!")
    assert rival.table()["result"]["scores"][1] == 1


def a_game_of_quiddler(window, server, relay):
    host, rival = start_with_a_rival(window, server, "Quiddler", rounds=2, seed="hand 1541")
    window.press("Draw a card")
    window.until(lambda: len(window.cards(HAND)) == 4, "the card drawn")
    window.drag(f'{HAND} [data-card="c"]', '[data-tray="0"]')
    window.until(lambda: window.cards(FIRST_WORD) == ["c"], "the dragged card in a word")
    with relay.cut():
        window.wait_for_text("Reconnecting")
        for card in "at":
            window.tap(f'{HAND} [data-card="{card}"]')
    window.press("Go out for 13")
    window.wait_for_text("You went out")
    play_quiddler([host, rival], until=lambda view: view["phase"] == "review")
    window.press("Ready for round 2")
    ok(rival.move("ready"))
    window.until(lambda: rival.view()["round"] == 2, "the second round")
    play_quiddler([host, rival], until=lambda view: view["turn"] == 0)

    window.press("Draw a card")
    window.until(lambda: len(window.cards(HAND)) == 5, "the card drawn")
    play = going_out(window.cards(HAND), lexicon().vocabulary())
    typed = " ".join(map("".join, play.words))
    window.find('[aria-label="Type a word"]').send_keys(typed)
    if rival.view()["out"] is None:
        window.press("Go out for")
    else:
        window.press("Lay down")
        window.press("Lay them down")
    window.until(lambda: rival.view()["turn"] == 1 or rival.table()["result"], "the words laid")
    table = play_quiddler([host, rival])

    window.wait_for_text("Rematch")
    laid = [score["lines"][0]["words"] for score in table["view"]["sheet"]]
    assert [" ".join(map("".join, words)) for words in laid] == ["cat", typed]
    assert window.text("tfoot td") == str(table["result"]["scores"][0])
