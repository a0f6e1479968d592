"""The site that needs no server: a plain host for it, and ways to ask a device what is true."""

import json
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx

from tests.support.browser.devices import settle
from tests.support.finished import play_quiddler
from tests.support.server import Player, ok

PATH = "/some/where"
SLOW = 180_000
"""For a wait in which a server packs the engine, or a browser starts Python."""

_ASK = """async ([url, method, body, patience]) => {
    const headers = { 'Content-Type': 'application/json' };
    const late = new Promise((_, fail) => setTimeout(fail, patience, Error(`No answer to ${url}`)));
    const asked = askDevice(url, { method, headers, body: body || undefined });
    const response = await Promise.race([asked, late]);
    return [response.status, await response.text()];
}"""
_OPEN = """const database = await new Promise((resolve) => {
    const request = indexedDB.open(`tercet.device.site${path}`);
    request.onupgradeneeded = () =>
        ['pages', 'openings'].forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => resolve(request.result);
});"""
_READ = f"""async (path) => {{ {_OPEN}
    const pages = database.transaction('pages').objectStore('pages').getAll();
    await new Promise((resolve) => (pages.onsuccess = resolve));
    database.close();
    return pages.result.map((page) => btoa(String.fromCharCode(...page)));
}}"""
_WRITE = f"""async ([path, bytes]) => {{ {_OPEN}
    const transaction = database.transaction('pages', 'readwrite');
    const pages = transaction.objectStore('pages');
    const file = Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0));
    pages.clear();
    for (let at = 0; at < file.length; at += 4096)
        pages.put(file.slice(at, at + 4096), at / 4096 + 1);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
}}"""


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if not self.path.startswith(PATH) or any(part in self.path for part in host.withheld):
            return self.send_error(404)
        self.path = self.path.removeprefix(PATH)
        host.asked.append(urlsplit(self.path).path)
        return super().do_GET()

    def copyfile(self, source, target):
        self.server.sizes_sent.append(target.write(source.read()))

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """Python's own, under a path: it compresses nothing, and sets no header for us."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}{PATH}/"
        self.asked, self.sizes_sent = [], []
        self.withheld = set()
        """Parts of the names of files that it does not give out."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A tab has closed in mid-download."""


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        yield host
        host.shutdown()


def is_kept(page):
    return page.evaluate("async () => Boolean(await caches.match('kept.json'))")


def player_asking(ask):
    """As on a server. `ask` runs a script's function in the page, with one argument."""

    def answer(request):
        asked = [request.url.raw_path.decode(), request.method, request.content.decode()]
        status, text = ask(_ASK, [*asked, SLOW])
        return httpx.Response(status, text=text)

    http = httpx.Client(base_url="http://device", transport=httpx.MockTransport(answer))
    player = Player(SimpleNamespace(http=http), None, None, "")
    player.id = ok(player.post("/api/session"))["id"]
    return player


def new_game(player, game, guests=0, bots=(), **options):
    place = player.at(ok(player.post("/api/tables", {"game": game, "options": options}))["code"])
    for number in range(guests):
        ok(place.post("/seats", {"guest": f"Guest {number}"}))
    for level in bots:
        ok(place.post("/seats", {"bot": level}))
    if place.table()["status"] == "waiting":
        ok(place.post("/start"))
    return place


def play_against_bots(place, pause):
    """Quiddler, from the first seat to the end."""
    while (table := place.table())["status"] == "playing":
        if 0 not in table["awaited"]:
            pause()
        elif table["view"]["phase"] == "review":
            ok(place.move("ready"))
        else:
            play_quiddler([place], until=lambda view: view["phase"] == "review" or view["turn"])


def player_on(page):
    page.wait_for_function("() => window.askDevice")
    return player_asking(page.evaluate)


def place_on(page):
    player = player_on(page)
    page.wait_for_url("**/t/*")
    settle(page)
    return player.at(page.url.rpartition("/")[2])


def copy_stored_database(page, file):
    """What the browser has stored, which is all that would outlive the tab."""
    file.write_bytes(b"".join(map(b64decode, page.evaluate(_READ, PATH))))
    return file


def store_database(page, file):
    """From a page of the site that runs no host, such as its licences."""
    page.evaluate(_WRITE, [PATH, b64encode(file.read_bytes()).decode()])


def events_in(database, code):
    with closing(sqlite3.connect(database)) as connection:
        rows = connection.execute("SELECT events FROM changes WHERE code = ? ORDER BY seq", [code])
        return [event for (events,) in rows for event in json.loads(events)]
