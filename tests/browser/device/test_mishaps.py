"""Whatever stops a device's host gets a sentence and a way on, and loses nothing."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tercet.db.database import migrate_to, sqlite_engine
from tests.support.browser.devices import folded_way, press, serious_faults
from tests.support.browser.set_page import cards_on_screen, pick, settled_board, take_a_set
from tests.support.browser.site import (
    SLOW,
    copy_stored_database,
    place_on,
    player_on,
    store_database,
)
from tests.support.server import ok, refused
from tests.support.sets import a_set
from tests.support.stored_devices import SOLO, STORED, unpacked

NO_SITE_DATA = """for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(self, name, {
        configurable: true,
        get() { throw new DOMException('Access is denied.', 'SecurityError'); },
    });"""


def notice(page, title):
    expect(dialog := page.get_by_role("dialog", name=title)).to_be_visible(timeout=SLOW)
    return dialog


def run_first_in_the_worker(tablet, script):
    def changed(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=script + answer.text())

    tablet.context.route("**/host.worker-*", changed)


def solo(page):
    player_on(page)
    press(page, folded_way(page, "SET", "Solo"))
    take_a_set(page)
    return place_on(page)


@pytest.mark.long
def test_a_browser_that_cannot_run_python_is_told_so_and_keeps_the_lessons(tablet):
    run_first_in_the_worker(tablet, "delete self.WebAssembly;")
    page = tablet()
    expect(notice(page, "This browser cannot run the games")).to_contain_text("Update it")
    assert serious_faults(page) == []
    press(page, "Close")
    press(page, page.get_by_role("link", name="Learn in a minute").first)
    expect(page.locator("[data-card]").first).to_be_visible()
    press(page, "This browser cannot run the games")
    notice(page, "This browser cannot run the games")


def test_a_download_that_fails_is_told(tablet, site):
    site.withheld.add(".bin")
    expect(notice(tablet(), "The games did not download")).to_contain_text("Try again")


@pytest.mark.long
def test_a_browser_that_stores_nothing_can_still_play(tablet, site):
    tablet.context.add_init_script(NO_SITE_DATA)
    run_first_in_the_worker(tablet, NO_SITE_DATA)
    page = tablet()
    notice(page, "This browser will not save your games")
    press(page, "Play on without saving")
    expect(page.get_by_text("Nothing is being saved")).to_be_visible()
    assert solo(page).view()["scores"] == [1]


@pytest.mark.long
def test_a_second_tab_takes_over_and_the_first_can_take_it_back(tablet, site):
    first = tablet()
    solo(first)
    second = tablet(first.url.removeprefix(site.url))
    notice(first, "Tercet is open in another tab")
    place_on(second)
    take_a_set(second)
    press(first, "Play here")
    notice(second, "Tercet is open in another tab")
    assert place_on(first).view()["scores"] == [2]


@pytest.mark.long
def test_a_tab_that_missed_being_taken_over_cannot_write(tablet, site):
    """As when the browser has frozen it."""
    run_first_in_the_worker(tablet, "BroadcastChannel.prototype.postMessage = () => {};")
    first = tablet()
    solo(first)
    second = tablet(first.url.removeprefix(site.url))
    place_on(second)
    take_a_set(second)
    take_a_set(second)
    board = settled_board(first)
    pick(first, a_set(board))
    notice(first, "Tercet is open in another tab")
    assert cards_on_screen(first) == board
    press(first, "Play here")
    assert place_on(first).view()["scores"] == [3]


@pytest.mark.long
def test_a_move_that_cannot_be_stored_is_not_shown_until_it_is(tablet, site):
    page = tablet()
    solo(page)
    board = settled_board(page)
    (worker,) = page.workers
    worker.evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...given) {
                put.apply(this, given).onsuccess = () => this.transaction.abort();
            };
        }"""
    )
    pick(page, a_set(board))
    notice(page, "That could not be saved")
    assert cards_on_screen(page) == board
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    press(page, "Try again")
    expect(page.locator(f'[data-card="{a_set(board)[0]}"]')).to_have_count(0)
    page.reload()
    assert place_on(page).view()["scores"] == [2]


def query(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql).fetchall()


@pytest.mark.long
def test_an_earlier_database_is_migrated_and_a_later_one_left_alone(
    tablet, site, tmp_path, migrated_sqlite
):
    engine = sqlite_engine(earlier := tmp_path / "earlier.db")
    migrate_to("0001", engine)
    engine.dispose()
    page = tablet("licences.txt")
    store_database(page, earlier)
    page.goto(site.url)
    solo(page)
    stored, revision = (
        copy_stored_database(page, tmp_path / "now.db"),
        "SELECT * FROM alembic_version",
    )
    assert query(stored, revision) == query(migrated_sqlite, revision)
    assert query(stored, "PRAGMA integrity_check") == [("ok",)]

    query(
        later := shutil.copy(stored, tmp_path / "later.db"),
        "UPDATE alembic_version SET version_num = '9999'",
    )
    page.goto(f"{site.url}licences.txt")
    store_database(page, later)
    page.goto(site.url)
    notice(page, "Tercet needs to be updated")
    assert copy_stored_database(page, tmp_path / "left.db").read_bytes() == later.read_bytes()


@pytest.mark.long
@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_what_any_release_stored_is_opened(tablet, site, tmp_path, stored):
    page = tablet("licences.txt")
    store_database(page, unpacked(stored, tmp_path))
    page.goto(f"{site.url}#/t/{SOLO}")
    games = ok(player_on(page).get("/api/me/profile"))["games"]
    assert {game["game"] for game in games} == {"set", "quiddler"}
    take_a_set(page)
    assert place_on(page).view()["scores"] == [2]


@pytest.mark.long
def test_names_are_judged_as_on_a_server_and_a_deleted_profile_is_gone(tablet, site, server):
    page = tablet()
    here, there = player_on(page), server.player("Ann")
    family = "👨‍👩‍👧‍👦"
    for name in (family * 40, family * 41, "a\x07", "\u200b\u2800", "Zoe\u0308", "x" * 41):
        answers = [each.request("PATCH", "/api/me", {"name": name}) for each in (here, there)]
        assert len({(each.status_code, each.json().get("code")) for each in answers}) == 1, name
    place = solo(page)
    page.goto(f"{site.url}#/profile")
    press(page, "Delete…")
    with page.expect_navigation():
        press(page, "Delete it for good")
    player = player_on(page)
    assert player.id != here.id
    assert ok(player.get("/api/me/home"))["played"] == []
    refused(place.get(), 404)
