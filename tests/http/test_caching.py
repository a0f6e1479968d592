"""Only the page's own files may be cached."""

import re
import sqlite3
from contextlib import closing

from tests.support.server import Server, free_port, ok


def test_no_answer_of_the_api_may_be_cached_whatever_its_status(tmp_path):
    address = ("--no-invite-only", "--public-url=https://cards.example/games")
    with Server(tmp_path / "db", *address, port=free_port()) as server:
        ann, _ = server.table()
        server.kill()
        with closing(sqlite3.connect(server.db)) as connection:
            connection.executescript("UPDATE tables SET options = '7'")
        server.start()
        script = re.search(r'src="\.?/?(assets/[^"]+)"', server.http.get("/").text)[1]
        assert "immutable" in server.http.get(f"/{script}").headers["Cache-Control"]

        club = ok(ann.player.post("/api/classes", {"game": "set"}))["code"]
        answers = [
            ann.player.get(f"/games/api/classes/{club}/standings.csv"),
            server.http.get("/api/tables/"),
            server.http.get("/api/me/profile"),
            server.http.get("/api/nothing.png"),
            server.http.post("/api/players", content=b" " * 100_000),
            server.http.post("/api/players", content=b"{"),
            ann.get(),
        ]
        assert [each.status_code for each in answers] == [200, 307, 401, 404, 413, 422, 500]
        assert {each.headers["Cache-Control"] for each in answers} == {"no-store"}
