"""`tercet serve --words`."""

import pytest

from tests.support.finished import pass_turn
from tests.support.forked import refusal_to_serve
from tests.support.server import Server, ok, refused

A_C_T = "hand 1541"
HOST = {"dictionary": "host"}


def tool(server, name, **body):
    return server.http.post(f"/api/tools/quiddler/{name}", json=body)


@pytest.mark.long
def test_a_list_rules_its_tables_and_they_outlive_it(tmp_path):
    words = tmp_path / "Club 2026.txt"
    words.write_bytes(b"\xef\xbb\xbfTCA\r\nlay\r\nzq\r\nshit\r\nxshitx\r\n")
    with Server(tmp_path / "t.db", "--words", str(words)) as server:
        assert ok(server.http.post("/api/session"))["word_list"] == "Club 2026"
        server.http.cookies.clear()
        cat, lay = (ok(tool(server, "word", word=w, options=HOST)) for w in ("cat", "lay"))
        assert (cat["verdict"], cat["reason"]) == ("not_a_word", "not_on_list")
        assert (bool(lay["definition"]), lay["two_letter_words"]) == (True, ["zq"])
        assert ok(tool(server, "word", word="tca"))["verdict"] == "not_a_word"
        rude = ok(tool(server, "solve", cards=list("xshitx"), options=HOST))
        assert (rude["plays"][0]["words"], rude["rude_left_out"]) == ([], True)
        daily = {"game": "quiddler", "options": HOST | {"daily": "2026-01-01"}}
        assert "daily" in refused(server.player().post("/api/tables", daily), 422)

        done, ben = server.table(game="quiddler", seed=A_C_T, rounds=1, **HOST)
        pass_turn(done, [["t", "c", "a"]])
        pass_turn(ben, [["l", "a", "y"]])
        assert ok(done.get("/review"))["turns"][0]["could_go_out"]
        scores = done.table()["result"]["scores"]
        going, _ = server.table(game="quiddler", seed=A_C_T, pace="days", **HOST)
        assert not going.view()["list_missing"]
        rules = {"house_rules": {"quiddler": HOST}}
        club = ok(done.player.post("/api/classes", {"game": "quiddler", "options": HOST}))["code"]
        ok(done.player.request("PATCH", f"/api/classes/{club}", rules))

        server.kill()
        with Server(tmp_path / "t.db", port=server.port):
            assert done.table()["result"]["scores"] == scores
            assert ok(done.get("/review"))["turns"][0]["laid"]["words"] == [["t", "c", "a"]]
            rematch = done.player.at(ok(done.post("/rematch"))["rematch"]).table()
            at_club = ok(done.player.post(f"/api/classes/{club}/tables", {"game": "quiddler"}))
            shown = ok(done.player.get(f"/api/classes/{club}"))
            for each in (rematch, at_club, shown):
                assert each["options"]["dictionary"] == "full"

            assert going.view()["list_missing"]
            pass_turn(going, [["c", "a", "t"]])
            assert going.view()["out"] == 0

            asked = {"game": "quiddler", "options": HOST}
            assert "--words" in refused(done.player.post("/api/tables", asked), 422)
            assert "--words" in refused(tool(server, "word", word="cat", options=HOST), 422)


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"\n", "no words"), (b"\xff\xfea", "UTF-8")]
)
def test_a_bad_list_stops_the_start(tmp_path, content, cause):
    words = tmp_path / "words.txt"
    if content:
        words.write_bytes(content)
    assert cause in refusal_to_serve("--port", "0", "--db", tmp_path / "t.db", "--words", words)
