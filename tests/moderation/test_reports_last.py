"""A report outlasts whatever its author does next, and each action says what it did."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tercet.cli import app
from tercet.db.database import opened, transaction
from tercet.hosts.server.restoring import restore
from tercet.moderation import reports
from tercet.tables.runtime import sweeps
from tests.support.in_process import InProcess
from tests.support.order import code_of, done, link_from, operator_in
from tests.support.server import Player, ok, token_in
from tests.support.sets import play_out


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


@pytest.fixture
def operator(site):
    return operator_in(site)


def waiting(operator):
    return ok(operator.get("/reports"))["reports"]


def erase(operator, report, **text):
    answer = ok(operator.post(f"/reports/{report['id']}/erase", json=text or None))
    return answer["outcome"], answer["text"]


def ban(operator, player_id, banned=True):
    return ok(operator.put(f"/players/{player_id}/ban", json={"banned": banned}))["outcome"]


def noted(report):
    return [each["outcome"] for each in report["done"]]


def test_a_title_is_blamed_on_who_typed_it_and_erased_from_every_rematch(site, operator):
    ann, ben = site.table(start=False)
    ok(ann.request("PATCH", "", {"title": "Ben smells"}))
    ok(ann.request("PUT", "/host", {"player": ben.id}))
    ok(ben.request("PATCH", "", {"title": "Ben smells", "locked": True}))
    ok(ben.post("/start"))
    ok(ben.post("/end"))
    again = ben.player.at(ok(ben.post("/rematch"))["rematch"])
    done(again.post("/reports", {"kind": "title"}))
    (report,) = waiting(operator)
    assert report["author_id"] == ann.id

    ok(again.request("PATCH", "", {"title": "Ben smellz"}))
    assert erase(operator, report) == ("text_changed", "Ben smellz")
    assert (ben.table()["title"], again.table()["title"]) == ("", "Ben smellz")
    ok(again.request("PATCH", "", {"title": "ben SMELLZ!"}))
    assert erase(operator, report, text="Ben smellz") == ("erased", "")
    assert erase(operator, report) == ("gone_already", "")

    done(operator.delete(f"/reports/{report['id']}"))
    ok(again.request("PATCH", "", {"title": "Ben smells"}))
    done(again.post("/reports", {"kind": "title"}))
    (report,) = waiting(operator)
    assert noted(report) == ["text_changed", "erased", "gone_already", "reported_again"]


def test_a_reported_name_is_barred_even_after_a_rename(site, operator):
    ann, ben = site.player("Big Bully"), site.player()
    done(ben.post("/api/reports", {"player": ann.id}))
    ok(ann.request("PATCH", "/api/me", {"name": "Big Bu11y"}))
    (report,) = waiting(operator)
    assert erase(operator, report) == ("name_barred", "Big Bu11y")
    assert code_of(ann.request("PATCH", "/api/me", {"name": "Big Bully"})) == "name_barred"
    outcome, name = erase(operator, report, text="Big Bu11y")
    assert (outcome, ok(ann.post("/api/session"))["name"]) == ("renamed", name)
    assert noted(waiting(operator)[0]) == ["name_barred", "renamed"]
    assert (
        ok(operator.put(f"/players/{ann.id}/name", json={"name": name}))["outcome"] == "same_name"
    )


@pytest.mark.both_databases
def test_evidence_outlasts_removal_and_deletion_until_30_days_after_closing(site, operator):
    (ann,), browser = site.table(1, start=False), site.browser()
    id = ok(browser.post("/api/session", json={}))["id"]
    nuisance = Player(site, id, "", token_in(browser.cookies)).at(ann.code)
    for text in ("Losers", "All of you"):
        ok(nuisance.post("/chat", {"text": text}))
    ok(ann.request("PUT", f"/players/{id}/silence", {"silenced": True}))
    ok(ann.request("DELETE", f"/players/{id}"))
    done(ann.post("/reports", {"kind": "player", "player": id}))
    (report,) = waiting(operator)
    assert [line["text"] for line in report["lines"] if line["text"]] == ["Losers", "All of you"]

    done(nuisance.player.request("DELETE", "/api/me"))
    assert waiting(operator) == [report]
    assert erase(operator, report) == ("gone_already", "")
    assert [ban(operator, id), ban(operator, id)] == ["banned_browser", "banned_already"]
    assert code_of(browser.post("/api/session", json={})) == "banned"
    assert [each["id"] for each in ok(operator.get("/players"))] == [id]

    def kept_after(seconds):
        site.run(site.services.store.write, reports.delete_old, site.clock() + seconds)
        listed = ok(operator.get("/reports"))
        return len(listed["reports"]), len(listed["closed"])

    done(operator.delete(path := f"/reports/{report['id']}"))
    done(operator.post(f"{path}/reopen"))
    assert waiting(operator)[0]["lines"] == report["lines"]
    assert kept_after(2 * reports.KEPT_SECONDS) == (1, 0)
    done(operator.delete(path))
    assert kept_after(reports.KEPT_SECONDS - 1) == (0, 1)
    assert kept_after(reports.KEPT_SECONDS) == (0, 0)
    assert operator.post(f"{path}/reopen").status_code == 404


def test_a_restore_keeps_the_reports_made_since_the_backup(tmp_path):
    db, backup = str(tmp_path / "tercet.db"), tmp_path / "backup.db"
    with InProcess(db) as site:
        site.clock.now = 1_000_000_000.0  # A restore compares it with the file's own time.
        ann, ben = site.table(start=False)
        link_from("backup", site, str(backup))
        ok(ben.post("/chat", {"text": "Losers"}))
        done(ann.post("/reports", {"kind": "player", "player": ben.id}))
        before = site.run(site.services.store.read, reports.waiting)
    restore(backup, db, replace=True)
    with InProcess(db) as site:
        assert site.run(site.services.store.read, reports.waiting) == before != []


def test_a_ban_from_the_command_line_reaches_open_chats_and_can_be_lifted(site):
    ann, ben = site.table(start=False)
    spectator = site.player().at(ann.code)
    for place in (ben, spectator):
        ok(place.post("/chat", {"text": "Losers"}))

    def command(name, player):
        before = ann.table()["chat_seq"]
        said = CliRunner().invoke(app, [name, player.id, "--db", str(site.db)]).output
        site.run(sweeps.follow_bans, site.services.hall)
        return said.split()[-1], ann.table()["chat_seq"] > before, len(ok(ann.get("/chat")))

    assert command("ban", spectator)[1:] == (True, 1)
    assert command("ban", ben)[1:] == (True, 0)
    assert command("ban", ben) == ("already.", False, 0)
    assert len(ann.table()["seats"]) == 1
    assert command("unban", ben) == ("again.", True, 1)
    ok(ben.post("/seats", {}))


def test_a_rename_reaches_a_table_that_another_process_holds(postgres):
    with InProcess(db := postgres.new_database()) as one, InProcess(db) as two:
        ann, ben = one.table(start=False)
        ok(ben.post("/chat", {"text": "Hello"}))
        table = one.run(one.services.hall.open, ann.code)

        async def renamed_elsewhere():
            relay = asyncio.create_task(one.services.store.relay_news())
            listening, changed = asyncio.Event(), asyncio.Event()
            listener = SimpleNamespace(may_have_missed=listening.set)
            with one.services.store.news.listening("", listener):
                await listening.wait()
            before = table.snapshot.chat_seq
            with table.watched_by(None, tell=changed.set):
                rename = partial(operator_in(two).put, f"/players/{ben.id}/name")
                await asyncio.to_thread(rename, json={"name": "Polite"})
                await asyncio.wait_for(changed.wait(), 30)
            relay.cancel()
            return table.snapshot.record.seats[1].name, table.snapshot.chat_seq > before

        assert one.run(renamed_elsewhere) == ("Polite", True)


def test_closing_says_what_it_did_and_the_players_read_it(site, operator):
    (playing,), (sitting, _) = site.table(1), site.table(start=False)
    done(sitting.post("/reports", {"kind": "name", "player": sitting.id}))
    closings = [operator.post(f"/tables/{at.code}/close") for at in (playing, sitting) * 2]
    outcomes = [ok(each)["outcome"] for each in closings]
    assert outcomes == ["game_ended", "table_emptied", "closed_already", "closed_already"]
    assert playing.table()["closed"]
    assert code_of(sitting.get()) == "table_closed"
    assert noted(waiting(operator)[0]) == ["table_emptied"]


def test_resetting_a_rating_is_noted_on_its_report(site, operator):
    ann, ben = site.table(mode="easy")
    play_out(ann)
    done(ben.player.post("/api/reports/rating", {"player": ann.id, "game": "set", "mode": "easy"}))
    resets = [operator.delete(f"/players/{ann.id}/ratings/set/easy") for _ in range(2)]
    assert [ok(each)["outcome"] for each in resets] == ["rating_reset", "no_rating"]
    assert noted(waiting(operator)[0]) == ["rating_reset"]


def test_a_report_of_the_last_release_opens_with_its_lines(tmp_path):
    stored = Path(__file__).parents[1] / "db/releases/0.2.0/stored.sql"
    with closing(sqlite3.connect(db := str(tmp_path / "old.db"))) as old:
        old.executescript(stored.read_text("utf-8"))
        old.execute(
            "INSERT INTO report_lines SELECT id, 0, 'message', 'a', 'Ann', 'Hi' FROM reports"
        )
        old.commit()
    with opened(db) as engine, transaction(engine) as connection:
        (report,) = reports.waiting(connection)
    assert (report.text, report.lines[0].text, report.done) == ("Player 0", "Hi", ())
