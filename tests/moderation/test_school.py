"""`--school`."""

import re

import pytest

from tests.support.server import Server, ok, refused, token_in


def test_a_school_has_assigned_names_family_words_and_no_chat_or_lists(tmp_path):
    with Server(tmp_path / "school.db", "--school") as server:
        ann, _ = server.table(game="quiddler", start=False, family=False, allowed_words=["zzz"])
        table = ok(ann.post("/seats", {"guest": "Rude name"}))
        assert all(re.fullmatch(r"\w+ \w+ \d\d", seat["name"]) for seat in table["seats"])
        changed = ok(ann.request("PUT", "/options", {"options": {"family": False}}))
        for options in (table["options"], changed["options"]):
            assert (options["family"], options["allowed_words"]) == (True, [])
        word = server.http.post("/api/tools/quiddler/word", json={"word": "shit"})
        assert ok(word)["verdict"] == "rude"

        for response in (
            ann.player.request("PATCH", "/api/me", {"name": "Rude name"}),
            ann.post("/chat", {"text": "hello"}),
            ann.request("PATCH", "", {"public": True}),
            ann.request("PATCH", "", {"title": "Rude title"}),
            ann.player.get("/api/leaderboards/set"),
        ):
            assert "school" in refused(response, 403)

        first = ok(server.http.post("/api/session"))
        cookie = token_in(server.http.cookies)
        assert first["school"]
        assert server.http.delete("/api/session").status_code == 204
        assert ok(server.http.post("/api/session"))["id"] != first["id"]
        refused(
            server.http.get("/api/me/tables", headers={"Authorization": f"Bearer {cookie}"}), 401
        )


@pytest.mark.both_databases
def test_a_school_shows_nothing_typed_before_and_gives_it_all_back_afterwards(db):
    with Server(db) as server:
        ann, _ = server.table(start=False)
        ok(ann.post("/seats", {"guest": "Rude name"}))
        before = ok(ann.request("PATCH", "", {"title": "Rude title"}))
        unchecked, _ = server.table(game="quiddler", challenges=True)
    with Server(db, "--school") as server:
        table = ok(server.http.get(ann.base))
        assert all(re.fullmatch(r"\w+ \w+ \d\d", seat["name"]) for seat in table["seats"])
        assert table["title"] == ""
        assert "school" in refused(server.http.get(unchecked.base), 403)
    with Server(db) as server:
        assert "Rude" not in server.http.get(ann.base).text
    with Server(db, "--no-school") as server:
        table = ok(server.http.get(ann.base))
    assert [seat["name"] for seat in table["seats"]] == ["Player 0", "Player 1", "Rude name"]
    assert table["title"] == before["title"]
