"""The leader's page of a club of 40 after 5 rounds, and after 50, on one server."""

from random import Random
from time import perf_counter

from benchmarks.figures import fresh_server, percentile, spread, verdict
from tests.support.clubs import Club
from tests.support.server import UNLIMITED, ok

MEMBERS = " ".join(f"M{number}" for number in range(40))
LOOKS = 200


def club_after(server, rounds):
    club, rng = Club(server, MEMBERS, seating="swiss", table_size=4), Random(rounds)
    for _ in range(rounds - 1):
        club.play_with_real_cards(lambda _: rng.randrange(20))
    club.start()
    return club


def timed(club, path):
    began = perf_counter()
    ok(club.leader.get(path))
    return perf_counter() - began


def after_a_change(club):
    ok(club.leader.request("PATCH", "", {"tables_count": True}))
    return timed(club, "/standings")


def compare(title, clubs, look):
    few, many = zip(*([look(club) for club in clubs] for _ in range(LOOKS)), strict=True)
    print(f"{title}\n  5 rounds: {spread(few)}\n  50 rounds: {spread(many)}")
    return percentile(many, 50) / percentile(few, 50)


def main():
    with fresh_server(*UNLIMITED) as server:
        clubs = [club_after(server, rounds) for rounds in (5, 50)]
        growth = compare("The page", clubs, lambda c: timed(c, ""))
        verdict("the same (within a fifth)", growth < 1.2)
        compare("The standings, unchanged", clubs, lambda club: timed(club, "/standings"))
        compare("The standings, just after a change", clubs, after_a_change)


if __name__ == "__main__":
    main()
