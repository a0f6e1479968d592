"""From sending a claim to the last of three other seats having it, commit included."""

import asyncio
import json
from time import perf_counter

from websockets.asyncio.client import connect

from benchmarks.figures import fresh_server, percentile, spread, verdict
from tests.support.sets import a_set

GAMES = 80


async def one_game(places):
    sockets = [await connect(p.live_url, additional_headers=p.headers, proxy=None) for p in places]
    frames = [await socket.recv() for socket in sockets]
    while (table := json.loads(frames[-1])["table"])["status"] == "playing":
        sockets.append(sockets.pop(0))
        claimant, *others = sockets
        move = {"type": "claim", "cards": a_set(table["view"]["board"])}
        message = json.dumps({"id": str(table["seq"]), "move": move})
        sent = perf_counter()
        await claimant.send(message)
        frames = [await socket.recv() for socket in others]
        yield perf_counter() - sent
        await claimant.recv()
        assert json.loads(await claimant.recv())["type"] == "ack"
    for socket in sockets:
        await socket.close()


async def main():
    with fresh_server() as server:
        seconds = [each for _ in range(GAMES) async for each in one_game(server.table(people=4))]
    print(f"A claim reaches the other seats: {spread(seconds)}")
    verdict("99th percentile under 20 ms", percentile(seconds, 99) < 0.020)


if __name__ == "__main__":
    asyncio.run(main())
