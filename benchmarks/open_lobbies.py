"""The server's share of a core while 500 lobbies are open and a public table opens each second.

The list is full before the measuring begins, so that each new table pushes one off it.
"""

import asyncio
from time import monotonic

from benchmarks.figures import fresh_server, verdict
from benchmarks.idle_home_pages import open_home_page
from benchmarks.load.usage import cpu_seconds
from tercet.tables.lobby import TABLES_SHOWN
from tests.support.server import UNLIMITED, ok

LOBBIES = 500
SECONDS = 25
"""Less than a table stays listed with nobody at it."""


def open_table(host):
    return ok(host.post("/api/tables", {"game": "set", "public": True}))["code"]


async def share_of_a_core(server):
    hosts = [server.player(f"Host {number}") for number in range(TABLES_SHOWN + SECONDS)]
    sockets = [await open_home_page(server, server.player()) for _ in range(LOBBIES)]
    for host in hosts[SECONDS:]:
        open_table(host)
    await asyncio.sleep(2)
    used, since = cpu_seconds(server.process.pid), monotonic()
    for second, host in enumerate(hosts[:SECONDS], 1):
        code = await asyncio.to_thread(open_table, host)
        await asyncio.sleep(since + second - monotonic())
    share = (cpu_seconds(server.process.pid) - used) / (monotonic() - since)
    for socket in sockets:
        while code not in await asyncio.wait_for(socket.recv(), 10):
            continue  # Every lobby must have been shown the last table.
    await asyncio.gather(*(socket.close() for socket in sockets))
    return share


if __name__ == "__main__":
    with fresh_server(*UNLIMITED) as server:
        share = asyncio.run(share_of_a_core(server))
    print(f"{LOBBIES} lobbies and a new table each second: {share:.1%} of a core")
    verdict("under 10% of a core", share < 0.1)
