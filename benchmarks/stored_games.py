"""The cost of a move, and the time to start, with 10,000 and with 100,000 stored games.

The servers take turns, so that a busy moment costs both alike. The files are in the system's cache.
They make no daily backup, since its time would be counted as the moves'.
"""

import json
import sqlite3
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.figures import fresh_server, spread, verdict
from benchmarks.load.usage import cpu_seconds
from tercet.tables.actions.opening import CODE_ALPHABET, CODE_LENGTH
from tests.support.server import UNLIMITED, Server, frame, ok
from tests.support.sets import a_set

GAMES_FOR_EACH_GROUP = 20
GAMES_IN_A_ROUND = 20
FLAT = 1.2

ABOUT_GAMES = ("tables", "seats", "changes", "results")
ABOUT_PLAYERS = ("players", "tokens", "tallies", "bests", "rivalries")
PERSONAL_COLUMNS = ("id", "player_id", "host_id", "rival_id", "digest")


@dataclass
class Installation:
    games: int
    server: Server
    starts: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    cpu: float = 0

    @property
    def cpu_per_move(self):
        return self.cpu / len(self.moves)


def store_games(server, games):
    """One real game, copied under new codes, and among new groups of players."""
    places = server.table(people=4)
    table = places[0].table()
    while table["status"] == "playing":
        place = places[table["seq"] % len(places)]
        table = ok(place.move("claim", cards=a_set(table["view"]["board"])))
    server.kill()
    with closing(sqlite3.connect(server.db)) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-400000")
        db.execute("CREATE TEMP TABLE copies (code, prefix)")
        db.executemany("INSERT INTO copies VALUES (?, ?)", copies(games - 1, table["code"]))
        for name in ABOUT_PLAYERS:
            copy_rows(db, name, "(SELECT min(code) AS code, prefix FROM copies GROUP BY prefix)")
        for name in ABOUT_GAMES:
            copy_rows(db, name, "copies")
        db.commit()
        db.execute("PRAGMA journal_mode=WAL")
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (games,)
    server.start()


def copies(count, original):
    """For each, an unused code, and a prefix that turns the players' ids into a group's."""
    rng, used = Random(count), {original}
    groups = [rng.randbytes(4).hex() for _ in range(count // GAMES_FOR_EACH_GROUP + 1)]
    while len(used) <= count:
        if (code := "".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))) not in used:
            used.add(code)
            yield code, rng.choice(groups)


def copy_rows(db, table, source):
    def value(column):
        if column in PERSONAL_COLUMNS:
            return f"copy.prefix || original.{column}"
        return "copy.code" if column == "code" else f'original."{column}"'

    values = ", ".join(value(row[1]) for row in db.execute(f"PRAGMA table_info({table})"))
    db.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
    # CROSS JOIN keeps this order, game by game, so the indexes grow as they would in use.
    db.execute(f"INSERT INTO {table} SELECT {values} FROM {source} AS copy CROSS JOIN original")
    db.execute("DROP TABLE original")


def time_a_start(installation):
    server = installation.server
    server.kill()
    began = perf_counter()
    server.start()
    server.http.get("/healthz").raise_for_status()
    installation.starts.append(perf_counter() - began)


def time_a_round(installation):
    server = installation.server
    with ExitStack() as stack:
        hosts = [server.table(people=4)[0] for _ in range(GAMES_IN_A_ROUND)]
        sockets = [stack.enter_context(host.live()) for host in hosts]
        tables = [frame(socket, "table")["table"] for socket in sockets]
        before = cpu_seconds(server.process.pid)
        for socket, table in zip(sockets, tables, strict=True):
            installation.moves += timed_claims(socket, table)
        installation.cpu += cpu_seconds(server.process.pid) - before


def timed_claims(socket, table):
    while table["status"] == "playing":
        move = {"type": "claim", "cards": a_set(table["view"]["board"])}
        sent = perf_counter()
        socket.send(json.dumps({"id": str(table["seq"]), "move": move}))
        while (answer := frame(socket))["type"] == "table":
            table = answer["table"]
        assert answer["type"] == "ack", answer
        yield perf_counter() - sent


def report(few, many):
    for each in (few, many):
        print(
            f"{each.games:,} stored games ({each.server.db.stat().st_size / 1e6:,.0f} MB)\n"
            f"  start-up: median {median(each.starts):.2f} s\n"
            f"  server CPU for each move: {1000 * each.cpu_per_move:.3f} ms\n"
            f"  from a claim to its ack: {spread(each.moves)}"
        )
    ratios = {
        "CPU for each move": many.cpu_per_move / few.cpu_per_move,
        "time for each move": median(many.moves) / median(few.moves),
        "start-up time": median(many.starts) / median(few.starts),
    }
    for name, ratio in ratios.items():
        verdict(f"{name} stays flat ({ratio:.2f} times, of at most {FLAT})", ratio <= FLAT)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=(10_000, 100_000), metavar="GAMES")
    parser.add_argument("--rounds", type=int, default=9, help="starts, and batches of games")
    options = parser.parse_args()
    if min(*options.sizes, options.rounds) < 1:
        parser.error("sizes and rounds must be above zero")
    with ExitStack() as stack:
        installations = [
            Installation(games, stack.enter_context(fresh_server(*UNLIMITED, "--backups=0")))
            for games in sorted(options.sizes)
        ]
        for each in installations:
            store_games(each.server, each.games)
        for measure in (time_a_start, time_a_round):
            for each in installations * options.rounds:
                measure(each)
        report(*installations)


if __name__ == "__main__":
    main()
