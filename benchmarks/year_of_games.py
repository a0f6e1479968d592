"""A year of made-up games, written straight into SQLite. Their moves are left out."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from string import ascii_lowercase

from tercet.tables.actions.opening import CODE_ALPHABET, CODE_LENGTH

DAY = 24 * 3600
GAMES_FOR_EACH_PLAYER = 10
HEAVY_PLAYERS_SHARE = 0.08
"""Of 100,000 games in a year, that is over twenty a night."""

# Each kind of game: its name, category and number of seats, with its share of all games.
SOLO, DAILY = ("set", "classic/1-seat", 1), ("set", "daily", 1)
PAIR, QUIDDLER = ("set", "classic/2-seats", 2), ("quiddler", "8-rounds/2-seats", 2)
SHARES = {SOLO: 50, DAILY: 15, PAIR: 25, QUIDDLER: 10}

SUMS = """
    INSERT INTO bests SELECT player_id, measure, game, category,
        max(iif(measure = 'seconds', -figure, figure)), code
    FROM results WHERE counts GROUP BY player_id, game, category;

    INSERT INTO bests SELECT player_id, 'listed', game, label, merit, code FROM bests;

    INSERT INTO ratings (player_id, game, mode, mu, sigma, rating, merit, games, rated_at)
    SELECT player_id, game, 'classic', 25, 5, rating_after, rating_after, count(*), max(finished_at)
    FROM results WHERE rating_after GROUP BY player_id, game;

    INSERT INTO tallies SELECT player_id, game, json_object('games', count(*), 'wins', sum(won))
    FROM results GROUP BY player_id, game;

    INSERT INTO rivalries (player_id, rival_id, ahead, level, behind)
    SELECT results.player_id, seats.player_id, sum(won), 0, sum(NOT won)
    FROM results JOIN seats ON seats.code = results.code AND seats.player_id != results.player_id
    GROUP BY 1, 2;
"""


def store_a_year(path, games, heavy_player, now):
    """The heavy player, who is of middling skill, ends it with a game alone. Returns its code."""
    rng, rows = Random(games), defaultdict(list)
    others = [rng.randbytes(8).hex() for _ in range(games // GAMES_FOR_EACH_PLAYER)]
    rows["players"] = [{"id": id, "name": f"Player {id[:4]}"} for id in others]
    pace = {id: rng.lognormvariate(5.3, 0.4) for id in others} | {heavy_player: 300}
    ending = [(now - DAY, DAILY), (now - 2, PAIR), (now - 1, SOLO)]
    kinds = rng.choices(list(SHARES), list(SHARES.values()), k=games - len(ending))
    year = sorted((now - rng.uniform(3, 365 * DAY), kind) for kind in kinds)
    attempted = {(heavy_player, day_of(now - DAY))}
    for code, (at, kind) in zip(codes(rng, games), year + ending, strict=True):
        people = rng.sample(others, kind[2])
        if (at, kind) in ending or rng.random() < HEAVY_PLAYERS_SHARE:
            people[0] = heavy_player
        if kind == DAILY and (at, kind) not in ending:
            attempt = (people[0], day_of(at))
            kind = SOLO if attempt in attempted else DAILY
            attempted.add(attempt)
        counts = (at, kind) in ending or kind[2] > 1 or rng.random() < 0.9
        add_game(rows, rng, code, at, kind, {id: pace[id] for id in people}, counts)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-400000")
        for table, its_rows in rows.items():
            names, marks = '", "'.join(its_rows[0]), ", :".join(its_rows[0])
            db.executemany(f'INSERT OR IGNORE INTO {table} ("{names}") VALUES (:{marks})', its_rows)
        db.executescript(f"{SUMS} PRAGMA journal_mode=WAL")
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (games,)
    return code


def day_of(moment):
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def codes(rng, count):
    found = {}
    while len(found) < count:
        found["".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))] = None
    return list(found)


def add_game(rows, rng, code, at, kind, paces, counts):
    game, category, seats = kind
    host, day = next(iter(paces)), day_of(at) if kind == DAILY else None
    table = {"code": code, "game": game, "host_id": host, "created_at": at - 300, "day": day}
    table |= {"options": json.dumps({"daily": day} if day else {}), "seed": rng.randbytes(16).hex()}
    rows["tables"].append(table | {"status": "finished", "chosen_deal": 0, "paused_by_host": 0})
    winner = rng.choice(list(paces)) if seats > 1 else None
    for position, (id, pace) in enumerate(paces.items()):
        own = {"player_id": id, "code": code}
        rows["seats"].append(own | {"position": position, "name": f"Player {id[:4]}", "left": 0})
        result = own | {"game": game, "category": category, "finished_at": at, "completed": True}
        result |= {"counts": counts, "why_no_record": None if counts else "paused"}
        rating = round(1500 - pace + rng.gauss(0, 40)) if winner else None
        result |= {"won": id == winner, "rating_before": rating, "rating_after": rating}
        if winner:
            result |= {"measure": "points", "figure": rng.randrange(25)}
        else:
            result |= {"measure": "seconds", "figure": pace * rng.lognormvariate(0, 0.15)}
        rows["results"].append(result)
        if day:
            rows["attempts"].append(own | {"game": game, "day": day, "on_its_day": True})
        for _ in range(8 * (kind == QUIDDLER)):
            word = {"label": "".join(rng.choices(ascii_lowercase, k=4)), "merit": rng.randrange(50)}
            rows["bests"].append(own | word | {"kind": "feat", "game": game})
