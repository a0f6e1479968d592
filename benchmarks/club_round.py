"""A club of 200, each with its page open: while nothing changes, and while a whole round ends.

Every page follows the club, and every other one its standings too. The members play their 100 games
out by HTTP within a minute. Another process times the moves at an unrelated table meanwhile.
"""

import asyncio
import json
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from time import monotonic, perf_counter, sleep

from websockets.asyncio.client import connect

from benchmarks.figures import fresh_server, percentile, spread, verdict
from benchmarks.load.usage import cpu_seconds
from tests.support.clubs import Club
from tests.support.server import UNLIMITED, Player, Site, ok
from tests.support.sets import a_set
from tests.support.topics import Copies

MEMBERS = 200
IDLE_SECONDS, ROUND_SECONDS = 30, 55


class Page(Copies):
    def __init__(self, member, *topics):
        super().__init__()
        self.member, self.topics, self.results_seen = member, topics, {}

    async def follow(self):
        url = f"ws://127.0.0.1:{self.member.server.port}/api/me/live?greet=true"
        options = {"additional_headers": self.member.headers, "proxy": None, "ping_interval": None}
        async with connect(url, **options) as socket:
            await socket.send(json.dumps({"type": "follow", "topics": self.topics}))
            async for text in socket:
                self.apply(json.loads(text).get("updates", ()))
                for game in self.games:
                    if game["entries"][0]["state"] != "playing":
                        self.results_seen.setdefault(game["table"], monotonic())

    @property
    def games(self):
        club = self[self.topics[0]]
        return club["round"]["games"] if club and club["round"] else []


def moves_elsewhere(port, seconds):
    with Site(port) as site:
        took, until, table = [], monotonic() + seconds, None
        while monotonic() < until:
            if table is None or table["status"] == "finished":
                (place,) = site.table(1, seed=str(len(took)))
                table = place.table()
            cards, began = a_set(table["view"]["board"]), perf_counter()
            table = ok(place.move("claim", cards=cards))
            took.append(perf_counter() - began)
            sleep(0.05)
        return took


def play_round(port, places):
    """One game after another, evenly over the time. Gives when each table's last move was sent."""
    ended, began = {}, monotonic()
    with Site(port) as site:
        for number, (code, token) in enumerate(places.items()):
            sleep(max(0, began + number * ROUND_SECONDS / len(places) - monotonic()))
            place = Player(site, None, None, token).at(code)
            table = place.table()
            while table["status"] != "finished":
                cards, ended[code] = a_set(table["view"]["board"]), monotonic()
                table = ok(place.move("claim", cards=cards))
    return ended


async def measure(server, elsewhere):
    club = Club(server, " ".join(f"M{n}" for n in range(MEMBERS)), options={"mode": "easy"})
    topic = f"/classes/{club.code}"
    pages = [
        Page(member, topic, *[f"{topic}/standings"] * (number % 2))
        for number, member in enumerate([*club.members.values(), club.leader])
    ]
    following = asyncio.gather(*(page.follow() for page in pages))
    await asyncio.sleep(10)
    used, since = cpu_seconds(server.process.pid), monotonic()
    await asyncio.sleep(IDLE_SECONDS)
    share = (cpu_seconds(server.process.pid) - used) / (monotonic() - since)
    print(f"{MEMBERS} pages while nothing changes: {share:.1%} of a core, over {IDLE_SECONDS} s")
    verdict("under 5% of a core", share < 0.05)

    quiet = await elsewhere(moves_elsewhere, server.port, 15)
    round = await asyncio.to_thread(club.start)
    tokens = {member.id: member.token for member in club.members.values()}
    places = {game["table"]: tokens[game["entries"][0]["player"]] for game in round["games"]}
    ended, busy = await asyncio.gather(
        elsewhere(play_round, server.port, places),
        elsewhere(moves_elsewhere, server.port, ROUND_SECONDS),
    )
    await asyncio.sleep(3)
    following.cancel()
    with suppress(asyncio.CancelledError):
        await following

    delays = [page.results_seen[code] - at for page in pages for code, at in ended.items()]
    print(f"{len(ended)} results in {max(ended.values()) - min(ended.values()):.0f} s")
    print(f"From a last move to each page: {spread(delays)}, longest {max(delays):.2f} s")
    verdict("every result on every page within 2 s", max(delays) < 2)
    print(f"A move at another table\n  before: {spread(quiet)}\n  meanwhile: {spread(busy)}")
    verdict("the median no more than doubles", percentile(busy, 50) <= 2 * percentile(quiet, 50))


def main():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool, fresh_server(*UNLIMITED) as server:
        asyncio.run(measure(server, lambda *job: asyncio.wrap_future(pool.submit(*job))))


if __name__ == "__main__":
    main()
