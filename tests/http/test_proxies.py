"""Under a path, behind real proxies, and behind proxies that are set up wrongly."""

import asyncio
import mimetypes
import re
from urllib.parse import urljoin

import httpx
import pytest
from websockets.sync.client import connect

from tercet.client import join
from tercet.http.network import Network
from tercet.http.page import page, public_url_of
from tercet.http.proxies import ProxyMistakes
from tests.support.caddy import caddy
from tests.support.nginx import KEEPING_PATH, STRIPPING_PATH, nginx
from tests.support.polls import poll
from tests.support.server import Server, frame, free_port, ok, refused


@pytest.fixture(scope="module")
def under_games(tmp_path_factory):
    port = free_port()
    public_url = f"http://127.0.0.1:{port}/games"
    with Server(
        tmp_path_factory.mktemp("path") / "db", "--no-invite-only", "--public-url", public_url
    ) as server:
        server.public_port, server.public_url = port, public_url
        yield server


def from_page(address, **headers):
    origin = "/".join(address.split("/")[:3])
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return {"Origin": origin, "Tercet-Page": address, **named}


def files_of(http, url):
    html = http.get(url).text
    base, *files = re.findall(r'(?:href|src)="(.*?)"', html)
    return [urljoin(urljoin(url, base), each) for each in files]


@pytest.mark.parametrize("changes", [KEEPING_PATH, STRIPPING_PATH], ids=["kept", "stripped"])
def test_everything_stays_under_the_path(under_games, tmp_path, changes):
    site = under_games.public_url
    with nginx(tmp_path, [under_games], port=under_games.public_port, changes=changes) as front:
        http = front.http
        http.base_url, http.follow_redirects = site, True
        for screen in ("/", "/t/ABC123", "/tools/set/check"):
            files = files_of(http, site + screen)
            assert len(files) >= 5
            assert all(url.startswith(f"{site}/") and http.get(url).is_success for url in files)
        for asked, reached in {
            "": "/",
            "/healthz/?a=b": "/healthz?a=b",
            "/t/ABC123/": "/t/ABC123",
            f"/api/email/unsubscribe/{'k' * 43}": f"/email/unsubscribe#{'k' * 43}",
        }.items():
            assert http.get(site + asked).url == site + reached
        manifest = ok(http.get("/manifest.json"))
        assert {manifest[name] for name in ("id", "scope", "start_url")} == {"/games/"}

        (ann,) = front.table(people=1, start=False)
        (link,) = ok(ann.get("/invitation"))["links"]
        assert link["url"] == f"{site}/t/{ann.code}"
        join(link["url"], "Robin")
        with connect(f"ws{site[4:]}{ann.base}/live", proxy=None) as socket:
            assert frame(socket, "table")["table"]["seats"][1]["name"] == "Robin"
        assert "Robin" in str(ok(poll(ann)))


def test_a_cookie_keeps_to_the_path_and_an_older_one_still_counts(under_games):
    ann, ben = under_games.player("Ann"), under_games.player("Ben")

    def session(method, address, *players):
        cookies = "; ".join(f"tercet={player.token}" for player in players)
        headers = from_page(address, cookie=cookies)
        return under_games.http.request(method, "/api/session", headers=headers)

    older = session("POST", under_games.public_url, ann)
    assert ok(older)["id"] == ann.id
    assert "Path=/games/;" in older.headers["set-cookie"]
    assert ok(session("POST", under_games.public_url, ben, ann))["id"] == ben.id
    assert "Path=/;" in session("POST", under_games.url, ann).headers["set-cookie"]
    assert "Path=/games/;" in session("DELETE", under_games.public_url, ben).headers["set-cookie"]
    under_games.http.cookies.clear()


def test_the_servers_own_root_still_works(under_games):
    http, root = under_games.http, under_games.url
    assert all(http.get(url).is_success for url in files_of(http, f"{root}/t/ABC123"))
    assert ok(http.get("/manifest.json"))["scope"] == "/"
    assert http.get("/games?a=b").headers["location"] == "/games/?a=b"


@pytest.mark.parametrize("path", ["", "/games"])
def test_the_shipped_caddyfile(tmp_path, path):
    ports = {"": free_port(), "/games": free_port()}
    site = f"https://localhost:{ports[path]}{path}"
    with (
        Server(tmp_path / "db", "--no-invite-only", "--public-url", site) as server,
        caddy(tmp_path, server, *ports.values()) as trust,
        httpx.Client(base_url=site, verify=trust, trust_env=False, follow_redirects=True) as http,
    ):
        assert http.get(site).url.path == f"{path}/"
        assert all(http.get(url).is_success for url in files_of(http, f"{site}/t/ABC123"))
        session = http.post("/api/session", headers=from_page(site))
        assert ok(session)["proxy_advice"] == []
        assert f"Path={path}/; SameSite=lax; Secure" in session.headers["set-cookie"]
        code = ok(http.post("/api/tables", json={"game": "set"}))["code"]
        (link,) = ok(http.get(f"/api/tables/{code}/invitation"))["links"]
        assert link["url"] == f"{site}/t/{code}"
        with connect(f"ws{site[4:]}/api/tables/{code}/live", ssl=trust, proxy=None) as socket:
            assert frame(socket, "table")["table"]["code"] == code


def test_each_mistake_is_told_to_the_page_and_logged_once(tmp_path):
    site, log = "https://cards.example", tmp_path / "log"
    with log.open("w") as errors, Server(tmp_path / "db", stderr=errors) as server:

        def session(headers, http=server.http):
            http.cookies.clear()
            return http.post("/api/session", headers=headers)

        def advice(http=server.http, **headers):
            answer = session(from_page(site, host="cards.example", **headers), http)
            return " ".join(ok(answer)["proxy_advice"])

        def warnings():
            return [line for line in log.read_text().splitlines() if "proxy" in line]

        assert "cannot act" in refused(session({"Origin": "https://other.example"}), 403)
        refused(session(from_page("https://other.example/\tERROR forged")), 403)
        assert ok(session(from_page(server.url)))["proxy_advice"] == []
        as_a_browser = {"Accept": "text/html"}
        assert server.http.get("/mistyped", headers=as_a_browser).status_code == 404
        assert warnings() == []

        caller, secure = {"x_forwarded_for": "192.0.2.7"}, {"x_forwarded_proto": "https"}
        another_machine = httpx.HTTPTransport(local_address="127.0.0.2")
        with httpx.Client(base_url=server.url, transport=another_machine) as elsewhere:
            for _ in range(2):
                missing = server.http.get("/games/", headers=as_a_browser | {"Via": "1.1 front"})
                assert (missing.status_code, "--public-url" in missing.text) == (404, True)
                assert f"--public-url {site}." in refused(session(from_page(site)), 403)
                under_path = from_page(f"{site}/games", host="cards.example")
                assert f"--public-url {site}/games." in refused(session(under_path), 403)
                assert advice(**secure).endswith("send X-Forwarded-For.")
                assert advice(**caller).endswith("send X-Forwarded-Proto.")
                assert advice(elsewhere, **caller, **secure).endswith("--proxy 127.0.0.2.")
                assert advice(**caller, **secure) == ""
        assert len(warnings()) == 6


def test_a_different_public_url_is_named(under_games):
    answer = under_games.http.post("/api/session", headers=from_page("https://cards.example/games"))
    assert refused(answer, 403).endswith(
        f"--public-url https://cards.example/games, in place of {under_games.public_url}."
    )


def test_a_public_url_keeps_the_case_of_its_path():
    assert public_url_of(" HTTPS://Example.org:443/Our/games/") == "https://example.org/Our/games"


@pytest.mark.parametrize("path", ["/a b", "/a/../b", "//a", "/a?b", "/a#b", "/api", "/tools/cards"])
def test_a_path_that_cannot_work_is_refused(path):
    with pytest.raises(ValueError, match="--public-url"):
        public_url_of(f"https://example.org{path}")


def test_the_system_has_no_say_in_the_pages_types(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".svg", ".png"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    transport = httpx.ASGITransport(page("", ProxyMistakes(Network(0, lan=False))))
    http = httpx.AsyncClient(transport=transport, base_url="http://tercet")
    files = re.findall(r'"\./([^"]+\.(?:js|css|svg|png))"', asyncio.run(http.get("/")).text)
    types = {asyncio.run(http.get(each)).headers["content-type"].split(";")[0] for each in files}
    assert types == {"text/javascript", "text/css", "image/svg+xml", "image/png"}
