"""A table's median move while four clients ask flat out for slow work.

In the control they ask a second server, which shows what merely sharing the cores costs.
"""

import json
import multiprocessing
from argparse import ArgumentParser
from contextlib import contextmanager
from itertools import count, islice
from time import perf_counter, sleep

from benchmarks.figures import fresh_server, percentile, verdict
from tests.support.server import UNLIMITED, Site, frame, ok
from tests.support.sets import a_set

CLIENTS = 4
BETWEEN_MOVES = 0.02
HAND = ["qu", "in", "er", "th", "a", "e", "i", "s", "t", "r", "n"]
DRILL = [["number", "colour", "shading", "shape"]]


def hints(site):
    """Whole games, with every step of the hint on each turn, so hands of all sizes are solved."""
    while True:
        places = site.table(game="quiddler")
        for seat in range(len(places)):
            table = ok(places[0].request("PUT", f"/seats/{seat}/hints", {"allowed": True}))
        while table["status"] == "playing":
            if table["view"]["phase"] == "review":
                table = [ok(place.move("ready")) for place in places][-1]
                continue
            place = places[table["view"]["turn"]]
            ok(place.move("draw", source="deck"))
            for _ in range(3):
                view = ok(place.move("hint"))["view"]
                yield
            hint = view["hint"]
            goes_out = hint["can_go_out"] and not hint["waits"]
            laid = {"words": hint["words"]} if goes_out or view["out"] is not None else {}
            table = ok(place.move("discard", card=hint["discard"], **laid))


def deals(site, game, **options):
    player = site.player()
    while True:
        table = ok(player.post("/api/tables", {"game": game, "options": options}))
        ok(player.at(table["code"]).post("/start"))
        yield


def word_finder(site):
    while True:
        ok(site.http.post("/api/tools/quiddler/solve", json={"cards": HAND, "discard": True}))
        yield


LOADS = {
    "Quiddler hints": hints,
    "Solitaire deals": lambda site: deals(site, "quiddler", solitaire=True),
    "Drills": lambda site: deals(site, "set", drill=DRILL),
    "Word finder": word_finder,
}


def ask_flat_out(port, load, warm, stop):
    with Site(port) as site:
        for answers, _ in enumerate(LOADS[load](site)):
            if answers == 3:
                warm.wait()
            if stop.is_set():
                return


@contextmanager
def busy(server, load):
    """Each client is a process, so that none competes for the interpreter that times the moves."""
    spawn = multiprocessing.get_context("spawn")
    warm, stop = spawn.Barrier(CLIENTS + 1, timeout=120), spawn.Event()
    clients = [
        spawn.Process(target=ask_flat_out, args=(server.port, load, warm, stop))
        for _ in range(CLIENTS)
    ]
    for client in clients:
        client.start()
    try:
        warm.wait()
        yield
    finally:
        stop.set()
        for client in clients:
            client.join()
    assert not any(client.exitcode for client in clients), "a client failed"


def move_times(server):
    """From each claim to its answer, in game after game of SET."""
    ids = map(str, count())
    while True:
        (place,) = server.table(people=1)
        with place.live() as socket:
            table = frame(socket, "table")["table"]
            while table["status"] == "playing":
                sleep(BETWEEN_MOVES)
                move = {"type": "claim", "cards": a_set(table["view"]["board"])}
                sent = perf_counter()
                socket.send(json.dumps({"id": next(ids), "move": move}))
                while (received := frame(socket))["type"] == "table":
                    table = received["table"]
                assert received["type"] == "ack", received
                yield perf_counter() - sent


def median_move_ms(server, moves):
    return 1000 * percentile(list(islice(move_times(server), moves)), 50)


def main(moves):
    with fresh_server(*UNLIMITED) as server, fresh_server(*UNLIMITED) as separate:
        print(f"Idle: median move {median_move_ms(server, moves):.2f} ms")
        for load in LOADS:
            with busy(server, load):
                loaded = median_move_ms(server, moves)
            with busy(separate, load):
                control = median_move_ms(server, moves)
            print(
                f"{load}: {loaded:.2f} ms, control {control:.2f} ms, {loaded / control:.2f} times"
            )
            verdict("at most double the control", loaded <= 2 * control)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="for each figure")
    main(parser.parse_args().moves)
