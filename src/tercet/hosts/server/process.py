"""The server's life: listen, serve until interrupted, close the database."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from logging.handlers import QueueHandler, QueueListener
from pathlib import Path
from queue import SimpleQueue

import uvicorn
from sqlalchemy import Connection

from tercet.clock import Clock
from tercet.clubs.roster import default_language
from tercet.clubs.saved import expire_forever
from tercet.days.notices.courier import Channels
from tercet.days.notices.push import PushServices
from tercet.days.notices.sender import Sender
from tercet.days.notices.smtp import MailServer
from tercet.db.backups import Backups, back_up_if_outdated, require_unharmed
from tercet.db.database import for_writing, opened, transaction, without_password
from tercet.db.errors import StoreError
from tercet.db.store import Store
from tercet.hosts.app import create_app
from tercet.hosts.server.daily_backups import DailyBackups
from tercet.hosts.server.event_loop import LOOP
from tercet.hosts.server.pruning import prune_forever
from tercet.hosts.server.resources import (
    collect_when_grown,
    raise_limit,
    take_over_collection,
    warn_when_short,
)
from tercet.hosts.server.tunnel import Tunnel
from tercet.http.limits import Limits
from tercet.http.live.socket import LiveSocket
from tercet.http.network import CannotListen, Network, listen
from tercet.moderation import protections, reports, school
from tercet.moderation.protections import Protections
from tercet.people import invitations
from tercet.people.players import assigned_name, is_assigned
from tercet.services import put_together
from tercet.tables.runtime.sweeps import sweep_forever
from tercet.workers import ParallelWorkers

# The writer needs the GIL several times for each commit, and every move waits for a commit.
_GIL_SECONDS = 0.001

_log = logging.getLogger(__name__)

_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_TIME = "%Y-%m-%d %H:%M:%S"


@dataclass(frozen=True, slots=True)
class Settings:
    db: str
    backup_days: int
    backup_folder: Path | None
    prune_days: int | None
    port: int
    lan: bool
    page_may_open_lan: bool
    share: bool
    school: bool | None
    invite_only: bool | None
    """For both, None keeps what the database remembers."""
    public_url: str | None
    proxies: Sequence[str]
    limits: Limits
    mail_server: MailServer | None
    push_services: PushServices
    metrics_token: str | None
    workers_first_job: Callable[[], object] | None


def _safeguard(settings: Settings) -> DailyBackups | None:
    """Before the database is opened, since opening it creates or migrates it."""
    backups = Backups(settings.db, settings.backup_folder)
    require_unharmed(backups)
    if not settings.backup_days:
        return None
    try:
        backups.require_mounted()
    except (StoreError, OSError) as error:
        raise StoreError(f"Cannot keep backups in {backups.folder}: {error}.") from error
    back_up_if_outdated(backups)
    return DailyBackups(backups, settings.backup_days)


def _protections(settings: Settings) -> Protections:
    with opened(settings.db) as engine, transaction(for_writing(engine)) as connection:
        return protections.settle(
            connection,
            school=settings.school,
            invite_only=settings.invite_only,
            public=settings.public_url is not None,
        )


class Server(uvicorn.Server):
    """Raises `CannotListen` or `StoreError` when made, before anything is served."""

    def __init__(self, settings: Settings, announce: Callable[[Network], None]) -> None:
        self._file_limit = raise_limit()
        self._socket = listen(settings.port, lan=settings.lan)
        self._daily_backups = _safeguard(settings)
        self.protections = _protections(settings)
        self.protections_changed = False
        self._prune_days = settings.prune_days
        store, clock = Store(settings.db), Clock()
        self._announce = announce
        self.first_invitation: str | None = None
        self._db = without_password(settings.db)
        self._limits = settings.limits
        port = self._socket.getsockname()[1]
        self._tunnel = Tunnel(port) if settings.share else None
        public_url = self._tunnel.url if self._tunnel else settings.public_url
        # Behind a proxy that hides its callers, anyone could seem to be this machine.
        open_lan = self._open_lan if settings.page_may_open_lan and not public_url else None
        self._network = Network(port, settings.lan, open_lan, public_url, tunnelled=settings.share)
        mail_server = None if self.protections.school else settings.mail_server
        channels = Channels(settings.push_services, mail_server, public_url)
        self._sender = Sender(store, clock, channels, default_language)
        self._services = put_together(
            store,
            clock,
            ParallelWorkers(settings.workers_first_job),
            self._network,
            settings.limits,
            channels,
            school=self.protections.school,
            invite_only=self.protections.invite_only,
            metrics_token=settings.metrics_token,
        )
        self._hall = self._services.hall
        config = uvicorn.Config(
            create_app(self._services),
            loop=LOOP,
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=2,
            forwarded_allow_ips=["127.0.0.1", *settings.proxies],
            ws=LiveSocket,
            # Above our own limit, so that a frame that is merely too large gets a refusal.
            ws_max_size=16 * settings.limits.body_bytes,
            ws_ping_interval=20,
            ws_ping_timeout=10,
            # Views are small: compression would cost speed and memory, and save little.
            ws_per_message_deflate=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._hall.store.write(self._settle_typed_text)
        if self._services.invite_only:
            self.first_invitation = await self._hall.store.write(
                invitations.first, self._hall.clock()
            )
        if not self._hall.school:
            await self._sender.prepare()
        await super().startup([self._socket])
        take_over_collection()
        sys.setswitchinterval(_GIL_SECONDS)
        days, invite_only = self._prune_days, self._services.invite_only
        self._background = asyncio.gather(
            sweep_forever(self._hall, self._limits.unstarted_hours * 3600),
            self._services.matchmaker.sweep_forever(),
            self._services.heartbeat.beat_forever(),
            self._hall.store.relay_news(),
            self._services.devices.sweep_forever(),
            self._services.attendance.store_forever(),
            expire_forever(self._hall, self._limits.unstarted_hours * 3600),
            reports.sweep_forever(self._hall),
            collect_when_grown(),
            *([self._stop_when_protections_change()] if self._hall.store.shared else []),
            warn_when_short(self._file_limit),
            *([prune_forever(self._hall, days, keep_visitors=invite_only)] if days else []),
            *([] if self._hall.school else [self._sender.send_forever()]),
        )
        self._hall.sleep_detector.start()
        if self._daily_backups:
            self._daily_backups.start()
        self._announce(self._network)
        _log.info("Tercet %s serves %s on port %s", version("tercet"), self._db, self._network.port)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        _log.info("Stopping, with %s tables in memory", len(self._hall.in_memory))
        if self._tunnel:
            self._tunnel.close()
        self._services.stays.close()
        await super().shutdown()
        if self._daily_backups:
            self._daily_backups.stop()
        self._background.cancel()
        with suppress(asyncio.CancelledError):
            await self._background
        await self._hall.close()

    async def _stop_when_protections_change(self) -> None:
        """Routes and tables in memory are built for the protections that were in force."""
        await protections.until_changed(self._hall.store, self.protections)
        self.protections_changed = self.should_exit = True

    def _settle_typed_text(self, connection: Connection) -> None:
        if self._hall.school:
            school.set_typed_text_aside(connection, is_assigned, assigned_name)
        else:
            school.put_typed_text_back(connection)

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


@contextmanager
def logging_to_standard_error(level: str) -> Iterator[None]:
    """From a thread of its own, so that a terminal that has stopped reading holds up no game."""
    lines = SimpleQueue[logging.LogRecord]()
    stream = logging.StreamHandler()
    stream.setFormatter(logging.Formatter(_FORMAT, _TIME))
    writer, handler = QueueListener(lines, stream), QueueHandler(lines)
    # Libraries stay at warnings: below that, some log whole requests with their headers.
    logging.getLogger().addHandler(handler)
    logging.getLogger("tercet").setLevel(level.upper())
    handler.setLevel(level.upper())
    writer.start()
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        writer.stop()
