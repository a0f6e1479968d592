"""At a school, nobody is shown a word that the dictionary has not checked."""

import re
import sqlite3
from contextlib import closing

from tests.support.server import Player, Server, ok, refused

A_C_T = "hand 1541"


def ask(place):
    return place.move("ask", word=["t", "c", "a"])


def test_a_school_has_no_asking_and_no_challenges(tmp_path):
    with Server(tmp_path / "school.db", "--school") as server:
        ann, _ = server.table(game="quiddler", seed=A_C_T, asking=True, challenges=True)
        assert "only the dictionary" in refused(ask(ann), 409)
        drawn = ok(ann.move("draw", source="deck"))["view"]["drawn"]
        bluff = ann.move("discard", card=drawn, words=[["t", "c", "a"]])
        assert "dictionary" in refused(bluff, 409)


def forget_the_option_for_asking(db):
    with closing(sqlite3.connect(db)) as connection, connection:
        for table, column in (("tables", "options"), ("changes", "events")):
            for row, text in connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
                older = re.sub(r'"asking": ?true,', "", text)
                connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (older, row))


def test_a_game_from_before_that_option_opens_without_what_was_asked(tmp_path):
    db = tmp_path / "used.db"
    with Server(db) as server:
        (asker, rival), (allowed, agreeing) = (
            server.table(game="quiddler", seed=A_C_T, family=True, pace="days") for _ in range(2)
        )
        ok(ask(asker))
        ok(ask(allowed))
        ok(agreeing.move("answer", agree=True))
    forget_the_option_for_asking(db)
    with Server(db, "--school") as server:
        again = Player(server, None, None, asker.player.token).at(asker.code)
        assert "tca" not in str(ok(server.http.get(rival.base, headers=rival.headers)))
        assert "only the dictionary" in refused(ask(again), 409)
        assert "school" in refused(server.http.get(allowed.base), 403)
