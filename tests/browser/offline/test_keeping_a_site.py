"""The site with its host stopped, through an update, and its profile as a file."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, eventually, more_ways, press
from tests.support.browser.set_page import cards_on_screen, take_a_set
from tests.support.browser.site import PATH, SLOW, is_kept, player_on, static_host
from tests.support.server import ok

SAVED = Path(__file__).parents[2] / "records/carrying/saved/format-1.json"
KEPT_FILES = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
}"""


def visit(devices, host, **options):
    page = devices.open(f"{PATH}/", PHONE, port=host.server_port, **options)
    player_on(page)
    eventually(page, lambda: is_kept(page))
    return page


def release_again(folder):
    """The same page under other names, and none of the old scripts, as GitHub Pages has it."""
    scripts = {each.name for each in folder.glob("assets/*.js")}
    named = re.compile("|".join(map(re.escape, scripts)))
    for file in [*folder.glob("assets/*.js"), folder / "index.html", folder / "offline.json"]:
        text = named.sub(lambda name: f"next-{name[0]}", file.read_text("utf-8"))
        file.unlink()
        file.with_name(named.sub(lambda name: f"next-{name[0]}", file.name)).write_text(
            text, "utf-8"
        )
    release = json.loads((folder / "offline.json").read_bytes())
    (folder / "offline.json").write_text(json.dumps(release | {"version": "next"}))


def is_the_next_release(page):
    return "next-" in page.locator("script[type=module]").get_attribute("src")


@pytest.mark.long
def test_it_installs_and_after_one_visit_opens_and_saves_a_profile_with_no_host(
    devices, site_folder
):
    with static_host(site_folder) as host:
        page = visit(devices, host)
        expect(page.get_by_text("works offline")).to_be_visible()
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(f"{host.url}#/profile")
    for said in ("5 games were added", "No game was added"):
        page.locator("input[type=file]").set_input_files(SAVED)
        expect(page.get_by_text(said)).to_be_visible(timeout=SLOW)
        expect(page.get_by_text("5 games played")).to_be_visible()
    expect(button(page, "Åsa: settings")).to_be_visible()
    page.locator("input[type=file]").set_input_files(site_folder / "manifest.json")
    expect(page.get_by_text("is not a profile")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Save to a file")
    games = [json.loads(file.read_bytes())["games"] for file in (download.value.path(), SAVED)]
    assert list(games[0].values()) == list(games[1].values())


@pytest.mark.long
def test_an_update_waits_until_it_is_whole_and_no_game_is_in_view(devices, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with static_host(folder) as host:
        page = visit(devices, host)
        press(page, button(more_ways(page, "SET"), "Timed solo"))
        take_a_set(page)
        release_again(folder)

        host.withheld.add("next-TablePage")
        with page.expect_response(re.compile("next-TablePage")):
            page.reload()
        take_a_set(page)
        host.withheld.clear()
        page.reload()
        assert not is_the_next_release(page)
        kept = "async () => (await (await caches.match('kept.json')).json()).version"
        eventually(page, lambda: page.evaluate(kept) == "next")
        take_a_set(page)
        board, table = cards_on_screen(page), page.url
        assert not is_the_next_release(page)

        with page.expect_event("load"):
            page.go_back()
        assert is_the_next_release(page)
        eventually(
            page,
            lambda: all("next-" in url for url in page.evaluate(KEPT_FILES) if url.endswith(".js")),
        )
    page.goto(table)
    assert cards_on_screen(page) == board


@pytest.mark.long
def test_a_page_that_cannot_update_itself_is_replaced_after_a_week(devices, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with static_host(folder) as host:
        page = visit(devices, host)
        page.goto(f"{host.url}licences.txt")
        release_again(folder)
        page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const kept = await (await cache.match('kept.json')).json();
            const week = 7 * 86400 * 1000;
            const broken = { ...kept, page: 'Broken', trustedUntil: kept.trustedUntil - week };
            await cache.put('kept.json', new Response(JSON.stringify(broken)));
        }""")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(host.url)
        assert is_the_next_release(page)
        assert ok(player_on(page).get("/api/me/profile"))["played"] == 0
