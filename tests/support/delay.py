"""A proxy on loopback that makes a connection slow, and a race run through two of them."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from websockets.asyncio.client import connect

from tests.support.sets import a_set

# Time for the server's first three pings to come back.
_PINGS, _BETWEEN_PINGS = 3, 0.06


@asynccontextmanager
async def slow_socket(place, round_trip):
    loop = asyncio.get_running_loop()

    async def carry(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(round_trip / 2, deliver, writer, data)
        loop.call_later(round_trip / 2, writer.close)

    def deliver(writer, data):
        if not writer.is_closing():
            writer.write(data)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", place.server.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        url = f"ws://127.0.0.1:{proxy.sockets[0].getsockname()[1]}{place.base}/live"
        async with connect(url, additional_headers=place.headers, proxy=None) as socket:
            yield socket


@asynccontextmanager
async def slow_sockets(places, round_trips):
    async with AsyncExitStack() as stack:
        pairs = zip(places, round_trips, strict=True)
        sockets = [await stack.enter_async_context(slow_socket(*pair)) for pair in pairs]
        await asyncio.sleep(_PINGS * (max(round_trips) + _BETWEEN_PINGS))
        yield sockets


async def next_frame(socket, wanted):
    async with asyncio.timeout(20):
        while not wanted(frame := json.loads(await socket.recv())):
            pass
    return frame


async def react(socket, seconds, move=None):
    """Sees the first board, claims its first set after this long, and returns the answer."""
    frame = await next_frame(socket, lambda frame: frame["table"]["view"])
    move = move or {"type": "claim", "cards": a_set(frame["table"]["view"]["board"])}
    await asyncio.sleep(seconds)
    await socket.send(json.dumps({"id": "race", "move": move}))
    return await next_frame(socket, lambda frame: frame["type"] != "table")


async def race(places, round_trips, reactions, move=None):
    """At a table that has not started. Returns each player's answer."""
    async with slow_sockets(places, round_trips) as sockets:
        racing = [react(*each, move) for each in zip(sockets, reactions, strict=True)]
        *answers, _ = await asyncio.gather(*racing, asyncio.to_thread(places[0].post, "/start"))
    return answers
