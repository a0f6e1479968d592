"""The routes behind the page's help for real cards."""

import pytest

from tests.support.quiddler import cards, words
from tests.support.server import ok, refused


@pytest.fixture
def tool(server):
    return lambda path, **question: server.http.post(f"/api/tools/{path}", json=question)


def test_the_board_checker(tool):
    found = ok(tool("set/solve", cards=cards("1RFO 2rfo 1gfd 3rfo")))
    assert found == {"sets": [["1rfo", "2rfo", "3rfo"]]}
    assert "repeated" in refused(tool("set/solve", cards=["1rfo", "1rfo"]), 422)


def test_the_finder_gives_the_best_score_and_a_way_out(tool):
    found = ok(tool("quiddler/solve", cards=cards("qu i e t e"), discard=True))
    assert found["plays"][0]["score"] == found["going_out"]["score"] == 16
    assert "at most 11" in refused(tool("quiddler/solve", cards=["a"] * 12), 422)


def test_the_finder_says_when_a_rude_word_would_score_more(tool):
    def solved(**question):
        found = ok(tool("quiddler/solve", cards=cards("c o c k i"), discard=True, **question))
        return found["plays"][0]["score"], found["best_score"], found["rude_left_out"]

    assert solved() == (16, 26, True)
    assert solved(show_rude=True) == (26, 26, False)
    assert solved(show_rude=True, options={"allowed_words": ["zq"]}) == (26, 26, False)
    assert solved(show_rude=True, options={"family": True}) == (16, 16, False)


def test_the_word_check_follows_the_house_rules(tool):
    assert ok(tool("quiddler/word", word=" ZA "))["verdict"] == "word"
    everyday = ok(tool("quiddler/word", word="za", options={"dictionary": "everyday"}))
    assert everyday["verdict"] == "not_a_word"


def test_a_round_is_scored_as_at_a_table(tool):
    lines = [{"words": words("c a t, d o g")}, {"words": words("a t, z z"), "unused": ["q"]}]
    assert "“zz”" in refused(tool("quiddler/score", lines=lines), 409)
    lines[0]["challengers"], lines[1]["challengers"] = [1], [None, 0]
    assert "needs the option" in refused(tool("quiddler/score", lines=lines), 422)
    scored = ok(tool("quiddler/score", lines=lines, options={"challenges": True}))
    assert [line["score"] for line in scored["lines"]] == [26 + 20, 5 - 28 - 15 - 13]
    lines[0]["challengers"] = [0]
    refused(tool("quiddler/score", lines=lines, options={"challenges": True}), 422)
