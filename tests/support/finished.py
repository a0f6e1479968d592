"""Turns and whole games, played over HTTP."""

from tercet.db.database import for_writing, opened, transaction
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import best_lay_down, going_out
from tercet.records import judging
from tests.support.server import ok


def play_quiddler(places, max_grade=20, until=lambda view: False):
    """Everyone knows only common words, which leaves a review something to say."""
    known = lexicon().vocabulary(max_grade=max_grade)
    table = places[0].table()
    while table["status"] == "playing" and not until(table["view"]):
        place = places[table["awaited"][0]]
        if table["view"]["phase"] == "review":
            table = ok(place.move("ready"))
            continue
        view = ok(place.move("draw", source="deck"))["view"]
        best = best_lay_down(view["hand"], known, discard=True)
        laid = going_out(view["hand"], known) if view["out"] is None else best
        move = {"card": (laid or best).discard} | ({"words": laid.words} if laid else {})
        table = ok(place.move("discard", **move))
    return table


def pass_turn(place, words=None):
    """Draws from the deck, and discards that card."""
    drawn = ok(place.move("draw", source="deck"))["view"]["drawn"]
    ok(place.move("discard", card=drawn, words=words))


def timed_game(player, **options):
    """Deals this player a game of SET alone: a short one, unless the options say otherwise."""
    table = ok(player.post("/api/tables", {"game": "set", "options": {"mode": "easy"} | options}))
    place = player.at(table["code"])
    if table["status"] == "waiting":
        ok(place.post("/start"))
    return place


def pass_held_times(server):
    """As the operator would. A test plays quicker than any person."""
    with opened(str(server.db)) as engine, transaction(for_writing(engine)) as connection:
        for held in judging.held_back(connection):
            judging.pass_time(connection, held.player, held.code)
