"""Races between a 10 ms and a 150 ms connection, through delaying proxies on loopback."""

import asyncio
import json
import sys
from time import perf_counter

from benchmarks.figures import fresh_server, percentile, verdict
from tercet.tables.runtime import watchers
from tests.support.delay import next_frame, race, slow_sockets
from tests.support.server import UNLIMITED
from tests.support.sets import a_set

RACES, AT_ONCE = 200, 10
ROUND_TRIPS = (0.010, 0.150)
REACTION, LEAD = 0.300, 0.030

# The same server with no credit, and so no waiting: moves are judged as they arrive.
UNCOMPENSATED = f"import {watchers.__name__} as w, tercet.cli as c; w.MOST_CREDIT = 0; c.app()"


async def share_won(server, quicker):
    reactions = [REACTION - LEAD * (seat == quicker) for seat in (0, 1)]

    async def one(places, delay):
        await asyncio.sleep(delay)
        return (await race(places, ROUND_TRIPS, reactions))[quicker]["type"] == "ack"

    wins = 0
    for _ in range(RACES // AT_ONCE):
        tables = [server.table(start=False) for _ in range(AT_ONCE)]
        wins += sum(await asyncio.gather(*(one(t, n * 0.05) for n, t in enumerate(tables))))
    return wins / RACES


async def claim_times(server):
    """From a claim to its answer, with a rival on an equal connection."""
    seconds = []
    for _ in range(6):
        async with slow_sockets(server.table(), [0.050, 0.050]) as (own, rival):
            table = json.loads(await own.recv())["table"]
            while table["status"] == "playing":
                move = {"type": "claim", "cards": a_set(table["view"]["board"])}
                sent = perf_counter()
                await own.send(json.dumps({"id": str(table["seq"]), "move": move}))
                table = (await next_frame(own, lambda frame: frame["type"] == "table"))["table"]
                seconds.append(perf_counter() - sent)
                await rival.recv()
    return percentile(seconds, 50)


async def measure(name, **how):
    with fresh_server(*UNLIMITED, **how) as server:
        shares = [await share_won(server, quicker) for quicker in (0, 1)]
        print(f"{name}: the quicker wins {shares[0]:.1%} from near, {shares[1]:.1%} from far")
        return shares, await claim_times(server)


async def main():
    shares, fair = await measure("Fair ordering")
    verdict("at least 95% from either side", min(shares) >= 0.95)
    _, plain = await measure(
        "Order of arrival", command=(sys.executable, "-c", UNCOMPENSATED, "serve")
    )
    print(
        f"With equal connections, fair ordering adds {1000 * (fair - plain):.2f} ms to the median"
    )
    verdict("under 5 ms", fair - plain < 0.005)


if __name__ == "__main__":
    asyncio.run(main())
