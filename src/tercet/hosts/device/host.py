"""Answers one page, as one player."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple
from urllib.parse import unquote

from sqlalchemy import Connection
from starlette.types import Message, Scope

from tercet.clock import Clock
from tercet.days.notices.courier import Channels
from tercet.db.store import Store
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of
from tercet.hosts.device.line import PageLine
from tercet.hosts.device.routes import Routes
from tercet.http.limits import Limits
from tercet.http.live.line import EXTENSION
from tercet.http.network import Network
from tercet.people import devices, invitations, keys
from tercet.people.players import Player, assigned_name, suggested_name
from tercet.services import put_together
from tercet.tables import saved
from tercet.tables.runtime.sweeps import sweep_alone_forever
from tercet.workers import Workers

# It is no secret: only this browser can reach this database.
_TOKEN = "this-device"
_HEADERS = [(b"authorization", f"Bearer {_TOKEN}".encode()), (b"host", b"device")]

WORD_GAMES = {game.name for game in GAMES if offers_of(game).look_up}

_log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    content_type: str
    body: bytes


class DeviceHost:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        words: Callable[[], Awaitable[object]],
        *,
        player: Player | None = None,
        school: bool = False,
        clock: Clock | None = None,
    ) -> None:
        """`words` returns once NumPy and the lexicon are there. `player` is for a new database."""
        self._words, self._newcomer, self._limits = words, player, Limits()
        self.services = put_together(
            store,
            clock or Clock(),
            workers,
            Network(0, False),
            self._limits,
            Channels(),
            school=school,
        )
        self._routes = Routes(self.services)

    async def start(self) -> None:
        hall = self.services.hall
        await self._sign_up_if_nobody()
        if self._newcomer:  # Their server's name for them may have changed.
            await hall.rename(self._newcomer)
        if await hall.store.read(saved.has_any_of, WORD_GAMES):
            await self._words()
        hall.sleep_detector.start()
        self._sweeps = asyncio.create_task(
            sweep_alone_forever(hall, self._limits.unstarted_hours * 3600)
        )

    async def close(self) -> None:
        self._sweeps.cancel()
        await self.services.hall.close()

    async def answer(self, method: str, url: str, content_type: str, body: bytes) -> Answer:
        names_one = any(game in url or f'"{game}"'.encode() in body for game in WORD_GAMES)
        if names_one and method != "GET":  # The home page asks of every game, and needs no words.
            await self._words()
        if url == "/api/session":  # The profile may have been deleted.
            await self._sign_up_if_nobody()
        scope = _scope("http", url) | {"method": method}
        scope["headers"] = [*_HEADERS, (b"content-type", content_type.encode())]
        try:
            sent = await self._call(scope, {"type": "http.request", "body": body})
        except ModuleNotFoundError:  # A name is being checked for rude words, perhaps.
            await self._words()
            sent = await self._call(scope, {"type": "http.request", "body": body})
        start, *parts = sent
        return Answer(
            start["status"],
            dict(start["headers"]).get(b"content-type", b"").decode(),
            b"".join(part.get("body", b"") for part in parts),
        )

    async def serve(self, url: str, line: PageLine) -> None:
        """Until either end hangs up, or at once if the route refuses."""
        extensions = {EXTENSION: {"socket": line}, "websocket.http.response": {}}
        scope = _scope("websocket", url) | {"extensions": extensions}
        await self._call(scope, {"type": "websocket.connect"})
        if line.serve:
            await line.serve()

    async def _call(self, scope: Scope, request: Message) -> list[Message]:
        unread, sent = asyncio.Queue[Message](), []
        unread.put_nowait(request)

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._routes(dict(scope), unread.get, send)
        except Exception as error:
            if not sent or isinstance(error, ModuleNotFoundError):
                raise
            _log.exception("A request failed")  # It has been answered with a 500.
        return sent

    async def _sign_up_if_nobody(self) -> None:
        await self.services.store.write(self._sign_up)

    def _sign_up(self, connection: Connection) -> None:
        if devices.signed_out(connection, [keys.digest_of(_TOKEN)]):
            name = assigned_name() if self.services.school else suggested_name()
            device = devices.Sighting(_TOKEN, "", self.services.clock())
            invitations.sign_up(connection, self._newcomer or Player(keys.new_id(), name), device)


def _scope(kind: str, url: str) -> dict[str, Any]:
    path, _, query = url.partition("?")
    return {
        "type": kind,
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": _HEADERS,
    }
