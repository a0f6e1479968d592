"""A refusal names its cause, is never a 500, and changes nothing."""

import httpx
import pytest

from tests.support.server import ok, refused

JSON = {"Content-Type": "application/json"}
FAMILY = "👨‍👩‍👧‍👦"


def claim(*cards):
    return {"id": "a", "move": {"type": "claim", "cards": cards}}


@pytest.fixture
def ann(server):
    place, _ = server.table(seed="bad input")
    before = place.table()
    yield place
    assert place.table() | {"now": 0} == before | {"now": 0}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (claim("1rfo", "2rfo", "9xyz"), 422, "9xyz"),
        (claim("1rfo", "2rfo", "1RFO"), 422, "1rfo is repeated"),
        (claim("1rfo", "2rfo"), 422, "3 cards, not 2"),
        (claim(1, 2, 3), 422, "string"),
        ({"id": "a", "move": {"type": "dance"}}, 422, "dance"),
        ({"id": "a", "move": {"type": "no_set", "agree": "no"}}, 422, "agree"),
        ({"id": "a", "move": "call"}, 422, "dictionary"),
        ({"id": "a"}, 422, "move"),
        ({"id": "a" * 65, "move": {"type": "no_set"}}, 422, "64"),
        ({"id": "a", "seat": 1, "move": {"type": "no_set"}}, 403, "not yours"),
        ({"id": "a", "seat": -2, "move": {"type": "no_set"}}, 403, "not yours"),
        ({"id": "a", "move": {"type": "call"}}, 409, "no calling"),
        ([], 422, "JSON object"),
    ],
)
def test_a_bad_move(ann, body, status, cause):
    assert cause in refused(ann.post("/moves", body), status)


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"", 422),
        (b'{"id": ', 422),
        (b"\xff\xfe\xfd", 422),
        (b"[" * 30_000, 422),
        (b'{"id": "a", "seq": ' + b"9" * 5000 + b"}", 422),
        (b'{"id": "\\ud800", "\\udc00": 1, "move": {"type": "no_set"}}', 422),
        (b'{"id": "a", "move": {"type": "\\ud800"}}', 422),
        (b'{"id": "a", "move": {"type": "claim", "cards": ["\\ud800"]}}', 422),
        (b" " * 70_000, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body(server, ann, content, status):
    response = server.http.post(f"{ann.base}/moves", content=content, headers=ann.headers | JSON)
    assert refused(response, status)


def test_strangers_and_unknown_places(server, ann):
    move = {"id": "a", "move": {"type": "no_set"}}
    assert refused(server.http.post(f"{ann.base}/moves", json=move), 401)
    assert refused(server.http.get(ann.base, headers={"Authorization": "Bearer x"}), 401)
    assert refused(server.player().at(ann.code).move("no_set"), 403)
    assert "NOSUCH" in refused(ann.player.get("/api/tables/nosuch"), 404)
    assert refused(ann.request("DELETE", "/seats/99"), 404)
    assert refused(ann.get("/nothing"), 404)
    assert refused(ann.post("/start"), 409)
    assert "bot" in refused(ann.post("/seats", {"bot": 6}), 422)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "set", "options": {"jokers": True}}, "jokers"),
        ({"game": "set", "options": {"mode": "hard"}}, "classic"),
        ({"game": "set", "options": {"call_seconds": 1}}, "call_seconds"),
        ({"game": "set", "options": {"lockout_seconds": True}}, "lockout_seconds"),
        ({"game": "set", "options": {"call": True, "mistake": "none"}}, "needs a penalty"),
        ({"game": "set", "options": {"seed": 7}}, "seed"),
    ],
)
def test_a_bad_table(server, body, cause):
    assert cause in refused(server.player().post("/api/tables", body), 422)


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "'; DROP TABLE seats", FAMILY * 40, "Cockburn", "x" + "\u0301" * 39]
)
def test_a_name_is_kept_as_typed(server, name):
    table = ok(server.player(name).post("/api/tables", {"game": "set"}))
    assert table["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank"),
        (" \u200b ", "blank"),
        ("x" * 41, "40"),
        ("a\0", "control"),
        ("\u3164", "blank"),
        ("\u2800 \uffa0\u115f", "blank"),
        (FAMILY * 41, "40"),
        ("x" + "\u0301" * 40, "40"),
    ],
)
def test_a_bad_name(server, name, cause):
    assert cause in refused(server.http.post("/api/players", json={"name": name}), 422)


def test_titles_and_messages_count_what_people_see(server):
    ann, _ = server.table()
    ok(ann.request("PATCH", "", {"title": FAMILY * 60}))
    ok(ann.post("/chat", {"text": FAMILY * 300}))
    problem = ann.post("/chat", {"text": FAMILY * 301}).json()
    assert (problem["code"], problem["facts"]) == (
        "text_too_long",
        {"what": "message", "limit": 300},
    )


@pytest.mark.parametrize("surrogate", [b"\\ud800", b"\\uDFFF", b"\xed\xa0\x80"])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", b'{"game": "set", "options": {"daily": "?"}}'),
        ("/api/tables", b'{"game": "quiddler", "options": {"allowed_words": ["?"]}}'),
        ("/api/classes", b'{"game": "set", "options": {"?": 1}}'),
        ("/api/session/transfer", b'{"key": "?"}'),
        ("/api/tools/quiddler/word", b'{"word": "?"}'),
    ],
)
def test_a_lone_surrogate_in_a_body(server, path, body, surrogate):
    content, headers = body.replace(b"?", surrogate), server.player().headers | JSON
    assert "surrogate" in refused(server.http.post(path, content=content, headers=headers), 422)


@pytest.mark.parametrize("path", ["/api/tables/%ED%A0%80", "/api/daily/%ed%bf%bf/2026-01-01"])
def test_a_lone_surrogate_in_a_path(server, path):
    assert "surrogate" in refused(server.http.get(path), 422)


def test_the_cookie_is_hidden_from_scripts_and_useless_to_other_sites(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        first = browser.post("/api/session")
        cookie = first.headers["set-cookie"].lower()
        assert ("httponly" in cookie, "secure" in cookie) == (True, False)
        assert ok(browser.post("/api/session")) == ok(first)
        body = {"game": "set"}
        foreign = browser.post("/api/tables", json=body, headers={"Origin": "http://other.example"})
        assert "other.example" in refused(foreign, 403)
        ok(browser.post("/api/tables", json=body, headers={"Origin": server.url}))
