"""What an operator sees: the log and the metrics. A player sees neither."""

import os
import re
import signal

import typer
from prometheus_client.parser import text_string_to_metric_families

from tercet.cli import app
from tests.support.server import Server, frame, ok, refused
from tests.support.sets import a_set

SECRET = "the-operators-secret"


def scraped(server):
    answer = server.http.get("/metrics", headers={"Authorization": f"Bearer {SECRET}"})
    samples = (s for family in text_string_to_metric_families(answer.text) for s in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_a_game_shows_in_the_metrics_and_the_log_and_no_secret_does(tmp_path):
    settings = {
        "TERCET_METRICS_TOKEN": SECRET,
        "TERCET_LOG_LEVEL": "DEBUG",
        "TERCET_LIMIT": "messages_per_minute=1, open_tables=9",
    }
    log = tmp_path / "log"
    with (
        log.open("w") as errors,
        Server(tmp_path / "db", env=os.environ | settings, stderr=errors) as server,
    ):
        ann, ben = server.table()
        key = ok(ann.player.post("/api/me/link", {}))["key"]
        ok(ann.move("claim", cards=a_set(ann.view()["board"])))
        assert [ben.post("/chat", {"text": "zzhello"}).status_code for _ in range(3)][1:] == [
            429
        ] * 2
        with ben.live() as socket:
            frame(socket)
            figures = scraped(server)
        assert figures["tercet_tables", "playing"] == figures[("tercet_sockets",)] == 1
        assert (
            figures[("tercet_moves_total",)] == figures["tercet_games_total", "set", "dealt"] == 1
        )
        assert figures["tercet_refusals_total", "too_many_messages", "429"] == 2
        assert figures[("tercet_commit_seconds_count",)] > 1
        assert figures[("tercet_outbox_notices",)] == 0

        local = {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"}
        for headers in ({}, local, ann.headers, {"Cookie": f"tercet={SECRET}"}):
            refused(server.http.get("/metrics", headers=headers), 401)
        ok(ann.post("/end"))
        server.process.send_signal(signal.SIGTERM)
        server.process.wait(timeout=20)

    text = log.read_text()
    lines = [re.sub(r"^[\d-]+ [\d:]+ ", "", line) for line in text.splitlines()]
    assert f"INFO Table {ann.code[:2]}... finished: set, seats 2, bots 0" in lines
    assert sum(line.startswith("WARNING A limit was reached") for line in lines) == 1
    assert any(line.startswith("INFO Stopping") for line in lines)
    assert [s for s in (SECRET, ann.code, ann.token, ben.token, key, "zzhello") if s in text] == []


def test_without_a_token_there_are_no_metrics(server):
    for token in ("", "None"):
        refused(
            server.http.get("/metrics", headers={"Authorization": f"Bearer {token}".strip()}), 404
        )


def test_every_option_of_serve_has_its_environment_variable():
    options = typer.main.get_command(app).commands["serve"].params
    named = {each.opts[0]: each.envvar for each in options if not each.hidden}
    del named["--version"]
    assert named == {flag: "TERCET_" + flag[2:].upper().replace("-", "_") for flag in named}
