"""Schemathesis, seeded, on every route of a real server."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.generation import GenerationMode

from tests.support.clubs import enrol
from tests.support.long_run import LONG_RUN
from tests.support.server import UNLIMITED, Server, ok
from tests.support.sets import play_out

EXAMPLES = 50 if LONG_RUN else 5
# Sitting down and talking are a stranger's rights, so these may change a table.
OPEN_TO_STRANGERS = ("/seats", "/reclaim", "/chat")


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    limits = (*UNLIMITED, "--limit=wrong_codes_per_minute=1000000")
    with Server(tmp_path_factory.mktemp("fuzz") / "db", *limits) as server:
        yield server


def test_no_request_causes_a_500_or_changes_anothers_table(fuzzed):
    schema = schemathesis.openapi.from_dict(ok(fuzzed.http.get("/openapi.json")))
    operations = [each.ok() for each in schema.get_all_operations()]
    assert len(operations) > 30
    (victim, _), (finished,) = (
        fuzzed.table(pace="days", game="quiddler"),
        fuzzed.table(1, mode="easy"),
    )
    play_out(finished)
    before = victim.table()["seq"]
    for operation in operations:
        others = [] if operation.path.endswith(OPEN_TO_STRANGERS) else [victim.code]
        fuzz(fuzzed, operation, [finished.code, *others])
        assert victim.table()["seq"] == before, operation.label


def own_codes(host, path):
    if path.startswith("/api/classes"):
        code = ok(host.post("/api/classes", {"game": "set"}))["code"]
        enrol(host.server, code, 1)
        return [code]
    codes = [ok(host.post("/api/tables", {"game": game}))["code"] for game in ("set", "quiddler")]
    ok(host.at(codes[0]).post("/start"))
    return codes


def fuzz(server, operation, others_codes):
    host = server.player()
    codes = [*own_codes(host, operation.path), *others_codes] if "{code}" in operation.path else []
    cases = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(
        max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(st.one_of(cases), st.sampled_from([*codes, None]))
    def check(case, code):
        if code:
            case.path_parameters["code"] = code
        response = case.call(base_url=server.url, headers=host.headers)
        assert response.status_code < 500, case.as_curl_command()

    check()
