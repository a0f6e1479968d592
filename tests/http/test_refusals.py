"""Whatever refuses a request, the body is a sentence, a code and its facts."""

import httpx
import pytest
from fastapi import FastAPI

from tercet.db.errors import StoreError
from tercet.http.problems import answer_refusals
from tests.support.server import ok


def coded(response):
    problem = response.json()
    assert problem["detail"]
    return response.status_code, problem["code"], problem["facts"]


def test_a_refusal_has_a_code_and_facts(sqlite_server):
    leader, member = sqlite_server.player(), sqlite_server.player()
    path = "/api/classes/" + ok(leader.post("/api/classes", {"game": "set"}))["code"]
    assert coded(leader.post(f"{path}/start")) == (409, "club_empty", {})
    assert coded(member.post(f"{path}/start")) == (403, "leader_only", {})
    assert coded(member.get("/api/classes/zz")) == (404, "no_such_club", {"typed": "ZZ"})
    too_small = leader.post("/api/classes", {"game": "quiddler", "table_size": 1})
    assert coded(too_small) == (422, "wrong_table_size", {"least": 2, "most": 8})


def test_the_frameworks_own_refusals_have_codes(sqlite_server):
    http = sqlite_server.http
    assert coded(http.get("/api/nothing")) == (404, "no_such_route", {})
    assert coded(http.put("/healthz")) == (405, "wrong_method", {})
    assert coded(http.post("/api/players", json=[])) == (422, "not_json", {})
    assert coded(http.post("/api/players", json={"name": 7})) == (
        422,
        "bad_value",
        {"field": "name"},
    )


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("error", "status", "code"),
    [(StoreError("disk full"), 503, "database_failed"), (KeyError("secret"), 500, "server_fault")],
)
async def test_a_failure_inside_the_server_has_a_code(error, status, code):
    app = FastAPI()
    answer_refusals(app)

    @app.get("/")
    async def fail():
        raise error

    transport = httpx.ASGITransport(app, raise_app_exceptions=False)
    async with httpx.AsyncClient(transport=transport) as client:
        response = await client.get("http://localhost/")
    assert coded(response) == (status, code, {})
    assert "secret" not in response.text
