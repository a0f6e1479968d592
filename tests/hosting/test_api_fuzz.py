"""Schemathesis, seeded, on every route of a real server."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.generation import GenerationMode

from tests.support.server import UNLIMITED, Server, ok
from tests.support.sets import play_out

# Sitting down is a stranger's right, so these may change a table.
OPEN_TO_STRANGERS = ("/seats", "/reclaim")


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    limits = (*UNLIMITED, "--limit=wrong_codes_per_minute=1000000")
    with Server(tmp_path_factory.mktemp("fuzz") / "db", *limits) as server:
        yield server


def test_no_request_causes_a_500_or_changes_anothers_table(fuzzed):
    schema = schemathesis.openapi.from_dict(ok(fuzzed.http.get("/openapi.json")))
    operations = [each.ok() for each in schema.get_all_operations()]
    assert len(operations) > 30
    for operation in sorted(operations, key=lambda each: each.path == "/api/me"):
        fuzz(fuzzed, operation)


def fuzz(server, operation):
    (victim, _), (finished,) = (
        server.table(pace="days", game="quiddler"),
        server.table(1, mode="easy"),
    )
    play_out(finished)
    host = server.player()
    own = [ok(host.post("/api/tables", {"game": game}))["code"] for game in ("set", "quiddler")]
    ok(host.at(own[0]).post("/start"))
    others = [] if operation.path.endswith(OPEN_TO_STRANGERS) else [victim.code]
    before = victim.table()["seq"]
    cases = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(cases), st.sampled_from([*own, finished.code, *others, None]))
    def check(case, code):
        if code and "{code}" in operation.path:
            case.path_parameters["code"] = code
        response = case.call(base_url=server.url, headers=host.headers)
        assert response.status_code < 500, case.as_curl_command()

    check()
    assert victim.table()["seq"] == before
