"""The server's life: listen, serve until interrupted, close the database."""

import asyncio
import gc
import socket
from collections.abc import Callable

import uvicorn

from tercet.server.app import create_app
from tercet.server.limits import BODY_BYTES
from tercet.server.network import CannotListen, Network, listen
from tercet.store.store import Store
from tercet.tables.hall import Hall

Announce = Callable[[Network], None]


class Server(uvicorn.Server):
    """Raises `CannotListen` or `StoreError` when made, before anything is served."""

    def __init__(
        self, db: str, port: int, *, lan: bool, page_may_open_lan: bool, announce: Announce
    ) -> None:
        self._socket = listen(port, lan=lan)
        self._hall = Hall(Store(db))
        self._announce = announce
        port = self._socket.getsockname()[1]
        self._network = Network(port, lan, self._open_lan if page_may_open_lan else None)
        config = uvicorn.Config(
            create_app(self._hall, self._network),
            lifespan="off",
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=2,
            # Above our own limit, so that a frame that is merely too large gets a refusal.
            ws_max_size=16 * BODY_BYTES,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            # Views are small: compression would cost speed and memory, and save little.
            ws_per_message_deflate=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([self._socket])
        # The libraries' objects live for good; scanning them would stall every table at times.
        gc.freeze()
        self._tidying = asyncio.create_task(self._hall.tidy_forever())
        self._announce(self._network)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown()
        self._tidying.cancel()
        await self._hall.close()

    async def _open_lan(self) -> None:
        """Swaps the listening socket for a wider one. Open connections carry on."""
        network = self._network
        if network.lan:
            return
        for server in self.servers:
            server.close()
        try:
            self._socket = listen(network.port, lan=True)
            network.lan = True
        except CannotListen:
            self._socket = listen(network.port, lan=False)
            raise
        finally:
            await super().startup([self._socket])
        self._announce(network)
