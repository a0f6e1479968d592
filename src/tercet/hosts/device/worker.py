"""What `web/src/device/host.worker.ts` calls. Only Pyodide runs this."""

import asyncio
import gc
import logging
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from pyodide.ffi import JsException, to_js
from sqlalchemy.dialects import registry

# Before any schema is imported: an index's `postgresql_where` would load that whole dialect.
registry.register("postgresql", "sqlalchemy.dialects.sqlite", "dialect")

from tercet.games.engine.errors import Unavailable
from tercet.hosts.device.host import DeviceHost
from tercet.hosts.device.line import PageLine
from tercet.hosts.device.store import DeviceStore
from tercet.people.players import Player
from tercet.workers import Workers

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_log = logging.getLogger(__name__)


class Thinker(Workers):
    """Searches go to a second Web Worker, so that they hold up no move."""

    def __init__(self, browser: Any) -> None:
        self._browser = browser

    async def in_process(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        try:
            thought = await self._browser.think(to_js(pickle.dumps((job, given))))
        except JsException as error:
            _log.warning("The thinker failed: %s", error)
            raise Unavailable("That could not be worked out.", code="worker_failed") from None
        answer: Answer
        answer, refusal = pickle.loads(thought.to_bytes())
        if refusal:
            raise refusal
        return answer

    def warm_up(self, job: Callable[[], object]) -> None:
        self._browser.warmUp()


class Bridge:
    """Turns the page's messages into calls on the host."""

    def __init__(self, host: DeviceHost, browser: Any) -> None:
        self._host, self._browser = host, browser
        self._lines: dict[int, PageLine] = {}
        self._serving: set[asyncio.Task[None]] = set()

    async def answer(self, method: str, url: str, content_type: str, body: Any) -> Any:
        return to_js(list(await self._host.answer(method, url, content_type, body.to_bytes())))

    def open(self, id: int, url: str) -> None:
        self._lines[id] = PageLine(lambda text: self._browser.frame(id, text))
        self._serving.add(task := asyncio.create_task(self._serve(id, url)))
        task.add_done_callback(self._serving.discard)

    def say(self, id: int, text: str) -> None:
        if line := self._lines.get(id):
            line.receive(text)

    def close(self, id: int) -> None:
        if line := self._lines.get(id):
            line.hang_up()

    async def _serve(self, id: int, url: str) -> None:
        try:
            await self._host.serve(url, self._lines[id])
        finally:
            del self._lines[id]
            self._browser.closed(id)


async def start(browser: Any, file: str, revision: str, settings: Any) -> Bridge | None:
    """None if a later release has stored the database."""
    store = DeviceStore(Path(file), lambda pages: browser.keep(to_js(pages)))
    if store.revision > revision:
        return None
    if store.revision < revision:
        await browser.install("migrations")
        await browser.install("words")  # A migration may replay games.
        store.migrate()
    given = settings.to_py()
    host = DeviceHost(
        store,
        Thinker(browser),
        lambda: browser.install("words"),
        player=Player(**given["player"]) if given.get("player") else None,
        school=bool(given.get("school")),
    )
    await host.start()
    # Off since the start: nearly all that has been made so far is there for good.
    gc.freeze()
    gc.enable()
    return Bridge(host, browser)
