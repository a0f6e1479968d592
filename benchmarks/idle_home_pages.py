"""The server's share of a core while 1,000 home pages are open and nothing happens.

Chromium first shows what an idle page asks for. The crowd then connects in the same way. The
seconds to measure for may be given; the default covers three of the server's pings.
"""

import asyncio
import sys
from time import monotonic

from websockets.asyncio.client import connect

from benchmarks.figures import fresh_server, verdict
from benchmarks.load.usage import cpu_seconds
from tests.support.browser.devices import Devices, chromium
from tests.support.server import UNLIMITED, ok

PAGES = 1000
WATCHED_MS = 10_000


def requests_of_an_idle_page(server):
    player, _ = server.table(game="quiddler", pace="days")
    with chromium() as browser:
        page, asked = Devices(browser, server).open(player=player), []
        page.wait_for_load_state("networkidle")
        page.on("request", lambda request: asked.append(request.url))
        page.wait_for_timeout(WATCHED_MS)
        return asked


async def open_home_page(server, player):
    ok(player.post("/api/session"))
    url = f"ws://127.0.0.1:{server.port}/api/me/live?greet=true"
    # A browser answers pings, and sends none.
    socket = await connect(
        url, additional_headers=player.headers, proxy=None, ping_interval=None, max_queue=None
    )
    await socket.send('{"type": "follow", "topics": ["/tables"]}')
    ok(player.get("/api/me/home"))
    ok(player.get("/api/me/tables"))
    return socket


async def share_of_a_core(server, seconds):
    tables = [server.table(game="quiddler", pace="days") for _ in range(PAGES // 2)]
    sockets = [await open_home_page(server, each.player) for table in tables for each in table]
    await asyncio.sleep(1)
    used, since = cpu_seconds(server.process.pid), monotonic()
    await asyncio.sleep(seconds)
    share = (cpu_seconds(server.process.pid) - used) / (monotonic() - since)
    assert all(socket.close_code is None for socket in sockets), "a page lost its socket"
    await asyncio.gather(*(socket.close() for socket in sockets))
    return share


def main(seconds="60"):
    with fresh_server(*UNLIMITED) as server:
        asked = requests_of_an_idle_page(server)
        share = asyncio.run(share_of_a_core(server, float(seconds)))
    print(f"An idle home page made {len(asked)} requests in {WATCHED_MS // 1000} s")
    print(f"{PAGES:,} idle home pages: {share:.1%} of a core, over {seconds} s")
    verdict("under 5% of a core, with no polling", share < 0.05 and not asked)


if __name__ == "__main__":
    main(*sys.argv[1:])
