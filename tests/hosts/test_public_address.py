"""`--public-url` and `--share`. A stand-in plays cloudflared, and nothing leaves this machine."""

import os
import signal
import sys

import pytest

from tercet.hosts.server import tunnel
from tercet.http.network import CannotListen
from tests.support.forked import refusal_to_serve
from tests.support.order import WITH_METRICS, nothing_of_the_operators_answers
from tests.support.server import Server, free_port, ok, refused

PUBLIC = "https://cards.example"

STAND_IN = """\
import os, pathlib, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # As in its grace period.
assert "TUNNEL_HELLO_WORLD" not in os.environ
pathlib.Path(__file__).with_name("called").write_text(f"{os.getpid()} {' '.join(sys.argv[1:])}")
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if os.environ.get("OFFLINE"):
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
print("INF |  https://three-odd-cards.trycloudflare.com  |", file=sys.stderr, flush=True)
if os.environ.get("BLOCKED") == "gives up":
    sys.exit("ERR Failed to dial a quic connection")
if not os.environ.get("BLOCKED"):
    print("INF Registered tunnel connection connIndex=0", file=sys.stderr, flush=True)
time.sleep(120)
"""


@pytest.fixture
def with_cloudflared(tmp_path):
    program = tmp_path / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{STAND_IN}")
    program.chmod(0o755)
    return os.environ | {"PATH": str(tmp_path), "TUNNEL_HELLO_WORLD": "1"}


def test_links_cookies_and_origins_follow_the_public_url(tmp_path):
    with Server(
        tmp_path / "db", "--no-invite-only", "--public-url", "HTTPS://Cards.example:443/"
    ) as server:
        ann, _ = server.table()
        assert [link["url"] for link in ok(ann.get("/invitation"))["links"]] == [
            f"{PUBLIC}/t/{ann.code}"
        ]
        # As from a proxy that rewrites Host and says nothing of TLS.
        cookie = {"Cookie": f"tercet={ann.token}"}
        answer = server.http.post("/api/session", headers=cookie | {"Origin": PUBLIC})
        assert (ok(answer)["id"], "Secure" in answer.headers["set-cookie"]) == (ann.id, True)
        at_home = server.http.post("/api/session", headers=cookie | {"Origin": server.url})
        assert "Secure" not in at_home.headers["set-cookie"]
        other = cookie | {"Origin": "https://cards.example.org"}
        refused(server.http.post("/api/session", headers=other), 403)


def test_share_uses_the_tunnels_address_and_closes_it(tmp_path, with_cloudflared):
    with Server(tmp_path / "db", "--share", env=with_cloudflared | WITH_METRICS) as server:
        address = "https://three-odd-cards.trycloudflare.com"
        assert address in server.process.stdout.readline()
        ann, _ = server.table()
        as_from_the_tunnel = {
            "Host": address.removeprefix("https://"),
            "X-Forwarded-For": "192.0.2.7",
            "X-Forwarded-Proto": "https",
        }
        nothing_of_the_operators_answers(ann, server, server, as_from_the_tunnel)
        (link,) = ok(ann.get("/invitation"))["links"]
        assert link["url"].startswith(f"{address}/t/")
        pid, _, arguments = (tmp_path / "called").read_text().partition(" ")
        own_url = f"--url http://127.0.0.1:{server.port}"
        assert arguments == f"tunnel --config {os.devnull} --no-autoupdate {own_url}"
        server.process.send_signal(signal.SIGTERM)
        server.process.wait(timeout=60)
        assert "for one evening" in server.process.stdout.read()
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


def test_an_address_that_never_connects_is_not_announced(with_cloudflared, monkeypatch):
    monkeypatch.setattr(os, "environ", with_cloudflared | {"BLOCKED": "keeps trying"})
    monkeypatch.setattr(tunnel, "_TIMEOUT_SECONDS", 1)
    with pytest.raises(CannotListen, match=r"could not connect|gave no address"):
        tunnel.Tunnel(free_port())


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["--share"], {"PATH": ""}, "brew install cloudflared"),
        (["--share"], {"OFFLINE": "1"}, "cloudflared stopped: failed to request"),
        (["--public-url", "cards.example/play"], {}, "https://host"),
        (["--share"], {"BLOCKED": "gives up"}, "may block port 7844"),
        (["--limit", "jokers=2"], {}, "moves_per_second"),
    ],
)
def test_what_cannot_work_gets_one_line(tmp_path, with_cloudflared, arguments, environment, cause):
    place = ("--port", "0", "--db", tmp_path / "db")
    assert cause in refusal_to_serve(*place, *arguments, env=with_cloudflared | environment)
