"""Links from the command line, and the operator who follows one."""

import httpx
from typer.testing import CliRunner

from tercet.cli import app
from tercet.people import keys
from tests.support.in_process import ADDRESS
from tests.support.server import Player, ok

WITH_METRICS = {"TERCET_METRICS_TOKEN": "only-the-operator-knows-this"}


def link_from(command, server, *arguments):
    result = CliRunner().invoke(app, [command, "--db", str(server.db), *arguments])
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def invited(server, link, name="Ann"):
    return Player(server, **ok(sign_up(server, link, name)))


def sign_up(server, link, name="Ann"):
    key = link.rpartition("#invite=")[2]
    return server.http.post("/api/players", json={"name": name, "invitation": key})


def operator_of(server, site=None):
    """A client with the operator's cookie, whose paths are relative to /api/operator."""
    client = httpx.Client(base_url=f"{(site or server).url}/api/operator", trust_env=False)
    key = link_from("operator", server).partition("#")[2]
    done(client.post("/session", json={"key": key}))
    return client


def operator_in(site):
    """The same, for a server in this process."""
    site.run(site.services.store.write, keys.add, "link", "operator_link", None, site.clock())
    client = site.browser(f"{ADDRESS}/api/operator")
    done(client.post("/session", json={"key": "link"}))
    return client


def done(response):
    assert response.status_code in (200, 204), response.text


def code_of(response):
    return response.json()["code"]


def operations_of(server):
    """Every method and path, with something in place of each parameter."""
    for path, methods in ok(server.http.get("/openapi.json"))["paths"].items():
        for method in methods:
            yield method.upper(), path.replace("{", "").replace("}", "")


def nothing_of_the_operators_answers(player, server, site, added_by_proxy=None):
    """The server must have been started `WITH_METRICS`."""
    unused_link = link_from("operator", server).partition("#")[2]
    routes = [each for each in operations_of(server) if "operator" in each[1]]
    assert len(routes) > 10
    for caller in [
        player.headers,
        {"Cookie": f"tercet={player.token}; tercet_operator={player.token}"},
        {"Cookie": f"tercet_operator={unused_link}"},
        {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"},
    ]:
        headers = (added_by_proxy or {}) | caller
        for method, path in routes:
            answer = site.http.request(method, path, json={"key": player.token}, headers=headers)
            assert answer.status_code == 403, (method, path)
            assert code_of(answer).startswith("operator_")
        assert site.http.get("/metrics", headers=headers).status_code == 401
    operators = {"Authorization": f"Bearer {WITH_METRICS['TERCET_METRICS_TOKEN']}"}
    assert "tercet_" in site.http.get("/metrics", headers=(added_by_proxy or {}) | operators).text
