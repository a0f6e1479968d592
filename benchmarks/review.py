"""How soon the review of a full eight-player Quiddler game is ready, and who else notices."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from time import perf_counter, sleep

from benchmarks.figures import fresh_server, percentile, spread, verdict
from tests.support.finished import play_quiddler
from tests.support.server import UNLIMITED, ok
from tests.support.sets import no_set

GAMES = 7
QUIET_MOVES = 1000


def timed(request, *arguments, **fields):
    began = perf_counter()
    response = request(*arguments, **fields)
    seconds = perf_counter() - began
    ok(response)
    return seconds


def moves(place):
    """The seconds of each of an endless run of moves at another table."""
    cards = no_set(place.view()["board"])
    while True:
        yield timed(place.move, "claim", cards=cards)
        sleep(0.002)


def finished_game(server, seed):
    places = server.table(people=8, game="quiddler", seed=seed)
    play_quiddler(places)
    return places[0]


def main():
    with fresh_server(*UNLIMITED) as server, ThreadPoolExecutor(1) as reader:
        first, *games = [finished_game(server, str(number)) for number in range(GAMES)]
        server.crash_and_restart()
        first.table()
        cold = timed(first.get, "/review")
        cached = timed(first.get, "/review")
        for game in games:
            game.table()
        alone, beside = games[: len(games) // 2], games[len(games) // 2 :]
        warm = [timed(game.get, "/review") for game in alone]

        elsewhere = moves(server.table(mistake="none")[0])
        quiet, meanwhile = list(islice(elsewhere, QUIET_MOVES)), []
        for game in beside:
            review = reader.submit(timed, game.get, "/review")
            while not review.done():
                meanwhile.append(next(elsewhere))
            warm.append(review.result())
        turns = [len(ok(game.get("/review"))["turns"]) for game in (first, *games)]

    print(f"The review of eight players' eight rounds ({min(turns)} to {max(turns)} turns):")
    print(f"  cold, with the worker to start: {cold:.2f} s")
    print(f"  warm: median {percentile(warm, 50):.2f} s, slowest {max(warm):.2f} s")
    print(f"  asked for again: {1000 * cached:.0f} ms")
    verdict("under eight seconds", max(cold, *warm) < 8)
    print(f"A move at another table, with no review: {spread(quiet)}")
    print(f"A move at another table, during reviews: {spread(meanwhile)}")
    slowdown = percentile(meanwhile, 50) - percentile(quiet, 50)
    verdict("the median is within 1 ms", slowdown < 0.001)


if __name__ == "__main__":
    main()
