import json
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tercet.http.limits import Limits, Rate
from tercet.refusals import TooFast
from tests.support.server import Server, frame, ok, refused

LOW = (
    "sign_ups_per_hour=12 open-tables=2 SOCKETS_PER_PLAYER=2 sockets_per_address=1 "
    "wrong_codes_per_minute=3 body_kb=1"
)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    settings = [f"--limit={each}" for each in LOW.split()]
    with Server(tmp_path_factory.mktemp("strict") / "db", *settings) as server:
        yield server


def too_fast(response):
    assert int(response.headers["Retry-After"]) >= 1
    return refused(response, 429)


def via_proxy(*addresses):
    return {"X-Forwarded-For": ", ".join(addresses)}


def test_a_class_of_forty_signs_up_from_one_address(server):
    assert len({server.player().id for _ in range(40)}) == 40


def test_sign_ups_are_counted_for_the_address_that_the_proxy_saw(strict):
    def sign_up(*addresses):
        return strict.http.post("/api/players", json={"name": "A"}, headers=via_proxy(*addresses))

    for number in range(12):
        ok(sign_up(f"2001:db8::{number}"))
    assert "12 new players" in too_fast(sign_up("203.0.113.99", "2001:db8::ffff"))
    ok(sign_up("2001:db8:1::1"))


def test_guessing_codes_is_stopped_without_stopping_those_who_are_seated(strict):
    (ann,) = strict.table(people=1)
    school = via_proxy("203.0.113.7")
    for _ in range(3):
        refused(strict.http.get("/api/tables/NOSUCH", headers=school), 404)
    for path in ("/api/tables/NOSUCH", ann.base):
        assert "wrong table codes" in too_fast(strict.http.get(path, headers=school))
    ok(strict.http.get(ann.base, headers=school | ann.headers))


def test_a_player_has_only_so_many_tables_and_sockets(strict):
    (ann,) = strict.table(people=1)
    ok(ann.player.post("/api/tables", {"game": "set"}))
    assert "2 unfinished tables" in too_fast(ann.player.post("/api/tables", {"game": "set"}))
    with ExitStack() as stack:
        for _ in range(2):
            frame(stack.enter_context(ann.live()))
        with pytest.raises(InvalidStatus, match="429"), ann.live():
            pass
    ok(ann.post("/end"))
    ok(ann.player.post("/api/tables", {"game": "set"}))


def test_one_spectator_too_many_is_told_of_the_others(strict):
    (ann,) = strict.table(people=1)
    with ann.live(headers={}) as first:
        frame(first)
        with pytest.raises(InvalidStatus) as second, ann.live(headers={}):
            pass
    problem = json.loads(second.value.response.body)
    assert "spectators are watching from your address" in problem["detail"]
    assert (problem["code"], problem["facts"]["limit"]) == ("too_many_spectators", 1)


def test_a_rate_counts_each_caller_and_forgets_them_in_time(monkeypatch):
    monkeypatch.setattr("tercet.http.limits.monotonic", lambda: now)
    now, rate = 100, Rate(2, 60, "2 a minute", code="too_many_tries")
    for who in ("ann", "ann", "ben"):
        rate.check(who)
        rate.count(who)
    now = 150
    for attempt in (rate.check, rate.count):
        with pytest.raises(TooFast) as refusal:
            attempt("ann")
        assert (refusal.value.code, refusal.value.facts) == ("too_many_tries", {"seconds": 10})
    rate.count("ben")
    now = 160
    rate.count("ann")


def test_the_size_of_a_body_can_be_set(strict):
    assert "1 kB" in refused(strict.http.post("/api/players", json={"name": " " * 2000}), 413)


@pytest.mark.parametrize("depth", [30, 900, 20_000])
def test_deep_nesting_is_malformed(server, depth):
    body = '{"game": "set", "options": {"drill": ' + "[" * depth + "]" * depth + "}}"
    headers = server.player().headers | {"Content-Type": "application/json"}
    assert refused(server.http.post("/api/tables", content=body, headers=headers), 422)


def test_too_many_moves_are_refused_and_change_nothing(tmp_path):
    with Server(tmp_path / "db", "--limit", "moves_per_second=2") as server:
        ann, _ = server.table()
        answers = [ann.move("no_set") for _ in range(40)]
        statuses = [answer.status_code for answer in answers]
        assert "2 moves a second" in too_fast(answers[statuses.index(429)])
        assert ann.table()["seq"] == max(a.json()["seq"] for a in answers if a.status_code == 200)


def test_the_page_has_a_strict_policy(server):
    policy = server.http.get("/t/ANY").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_the_hosting_page_states_every_limit():
    page = (Path(__file__).parents[2] / "docs/hosting/serving.md").read_text()
    assert [name for name, n in asdict(Limits()).items() if f"| `{name}` | {n} |" not in page] == []
