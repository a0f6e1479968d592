"""Players who go on through any outage, and who check that the table forgets nothing."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from random import Random

import httpx

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import best_lay_down, going_out
from tests.support.server import ok
from tests.support.sets import a_set, no_set

_PATIENCE_SECONDS = 60


def insist(request, *arguments):
    """Sends the same again until there is an answer, as the page does."""
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with suppress(httpx.TransportError):
            if (response := request(*arguments)).status_code not in (502, 503):
                return response
        time.sleep(0.1)
    raise AssertionError("the server never came back")


@contextmanager
def games_going_on(site):
    """Yields an event that is set by each move. Every game is played to its end before leaving."""
    stop, moved = threading.Event(), threading.Event()

    def keep_playing(play, players, rng):
        while not stop.is_set():
            play(players, rng, moved)

    games = (_play_set, _play_quiddler)
    with ThreadPoolExecutor(len(games)) as pool:
        pairs = [[site.player(), site.player()] for _ in games]
        running = [
            pool.submit(keep_playing, play, pair, Random(number))
            for number, (play, pair) in enumerate(zip(games, pairs, strict=True))
        ]
        try:
            yield moved
        finally:
            stop.set()
            for each in running:
                each.result()


def _start(players, game, **options):
    made = insist(players[0].post, "/api/tables", {"game": game, "options": options})
    host, guest = places = [player.at(ok(made)["code"]) for player in players]
    ok(insist(guest.post, "/seats", {}))
    insist(host.post, "/start")  # Refused if it went through and only its answer was lost.
    return places, ok(insist(host.get))


def _play_set(players, rng, moved):
    """A wrong claim costs a point each time that it is made, so a doubled one would show."""
    places, table = _start(players, "set", mistake="point")
    scores, log = [0, 0], []
    for number in count():
        if table["status"] == "finished":
            return
        last_three = sum(map(bool, table["view"]["board"])) == 3  # They are always a set.
        seat, right = rng.randrange(2), rng.random() < 0.6 or last_three
        cards = (a_set if right else no_set)(table["view"]["board"])
        move = {"id": str(number), "move": {"type": "claim", "cards": cards}}
        table = ok(insist(places[seat].post, "/moves", move))
        scores[seat] += 1 if right else -1
        log += [[seat, cards]] * right
        assert table["view"]["scores"] == scores
        assert [[take["seat"], take["cards"]] for take in table["view"]["log"]] == log
        moved.set()


def _play_quiddler(players, rng, moved):
    """A lost move would leave the next one out of turn, and a doubled one would be refused."""
    places, table = _start(players, "quiddler", rounds=2)
    for number in count():
        if table["status"] == "finished":
            assert len(table["view"]["sheet"]) == 2
            return
        place = places[table["awaited"][0]]
        seen = ok(insist(place.get))
        assert seen["seq"] >= table["seq"]
        move = {"id": str(number), "move": _quiddler_move(seen["view"], rng)}
        table = ok(insist(place.post, "/moves", move))
        moved.set()


def _quiddler_move(view, rng):
    if view["phase"] != "discard":
        return {"type": "draw", "source": "deck"} if view["phase"] == "draw" else {"type": "ready"}
    hand, known = view["hand"], lexicon().vocabulary()
    last_turn = view["out"] is not None
    if laid := best_lay_down(hand, known, discard=True) if last_turn else going_out(hand, known):
        return {"type": "discard", "card": laid.discard, "words": laid.words}
    return {"type": "discard", "card": rng.choice(hand)}
