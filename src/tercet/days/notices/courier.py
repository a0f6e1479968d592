"""Takes one notice to one recipient, unless it has gone stale or they no longer want it."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from email.mime.text import MIMEText
from functools import partial

from tercet.clock import Clock
from tercet.days import rivals
from tercet.days.notices import push, subscriptions
from tercet.days.notices.occasions import counts_in_badge, seconds_left, still_holds
from tercet.days.notices.outbox import MAIL, Delivery, Gone, Notice, Undeliverable
from tercet.days.notices.push import PushServices
from tercet.days.notices.smtp import MailServer
from tercet.days.notices.wording import Letters, Message, about_a_challenge, about_a_game
from tercet.db.errors import StoreError
from tercet.db.store import Store
from tercet.languages.catalogue import Language, language_called
from tercet.people import addresses, languages, players
from tercet.people.languages import DefaultOf
from tercet.people.players import Player
from tercet.tables import saved


@dataclass(frozen=True, slots=True)
class Channels:
    push_services: PushServices = field(default_factory=PushServices)
    mail_server: MailServer | None = None
    public_url: str | None = None
    timeout_seconds: float = 10
    """How long a push service may stay silent."""

    @property
    def sends_email(self) -> bool:
        return self.mail_server is not None


class Courier:
    def __init__(
        self, store: Store, clock: Clock, channels: Channels, default_language: DefaultOf
    ) -> None:
        self._store, self._clock, self._channels = store, clock, channels
        self._default_language = default_language

    async def deliver(self, delivery: Delivery) -> None:
        """Raises `TryLater` or `Undeliverable`."""
        notice = delivery.notice
        (player,) = await self._store.read(players.named, [notice.player_id])
        if player.banned or seconds_left(notice, self._clock()) <= 0:
            return
        own = await self._store.read(languages.of_player, player.id, self._default_language)
        language = await language_called(own.read)
        if delivery.service == MAIL:
            await self._mail(notice, player, delivery.recipient, language)
        else:
            await self._push(notice, delivery.recipient, language)

    async def _push(self, notice: Notice, device: str, language: Language) -> None:
        to = await self._store.read(subscriptions.of_device, device)
        if to is None or to.lapsed or not self._channels.push_services.name_of(to.endpoint):
            return
        if (message := await self._message(notice, language)) is None:
            return
        keys = await self._store.read(subscriptions.key_pair)
        assert keys, "the sender makes them before it starts"
        games = await self._store.read(saved.unfinished_of, notice.player_id, None)
        content = {
            "title": message.title,
            "body": message.body,
            "url": message.path,
            "tag": notice.code,
            "badge": sum(counts_in_badge(game, notice.player_id, self._clock()) for game in games),
        }
        send = partial(
            push.send,
            contact=push.contact_for(self._channels.public_url),
            ttl=max(1, int(seconds_left(notice, self._clock()))),
            timeout=self._channels.timeout_seconds,
        )
        try:
            await _on_a_thread(partial(send, to, content, keys))
        except Gone:
            await self._store.write(subscriptions.mark_lapsed, to.endpoint)

    async def _mail(self, notice: Notice, player: Player, address: str, language: Language) -> None:
        server, public_url = self._channels.mail_server, self._channels.public_url
        if not (server and public_url):
            return
        name = language.persons_name(player.name)
        letters = Letters(public_url, server.from_address, address, name, language)
        if (letter := await self._letter(notice, letters)) is None:
            return
        try:
            await _on_a_thread(partial(server.send, letter, address))
        except Undeliverable:
            await self._store.write(addresses.note_delivery, player.id, address, refused=True)
            raise
        with suppress(StoreError):  # The mail has gone, and must not be tried again.
            await self._store.write(addresses.note_delivery, player.id, address, refused=False)

    async def _letter(self, notice: Notice, letters: Letters) -> MIMEText | None:
        """A key is made only now, so that the outbox never holds it."""
        whose, now = (notice.player_id, letters.address), self._clock()
        match notice.kind:
            case "address_removed":
                return letters.address_removed()
            case "confirm":
                key = await self._store.write(addresses.key_to_mail, *whose, "confirm", now)
                return letters.confirmation(key) if key else None
            case "sign_in":
                key = await self._store.write(addresses.key_to_mail, *whose, "mailed", now)
                return letters.sign_in(key, notice.code) if key else None
        mailbox = await self._store.read(addresses.of_player, notice.player_id)
        if not (mailbox and mailbox.confirmed and mailbox.address == letters.address):
            return None
        if mailbox.unsubscribed:
            return None
        message = await self._message(notice, letters.language)
        return letters.about_a_game(message, mailbox.unsubscribe_key) if message else None

    async def _message(self, notice: Notice, language: Language) -> Message | None:
        if notice.kind == "challenged":
            standing = await self._store.read(rivals.open_to, notice.player_id, self._clock())
            is_open = any(challenge.id == notice.code for challenge in standing)
            return about_a_challenge(notice, language) if is_open else None
        found = await self._store.read(saved.find_all, [notice.code]) if notice.code else []
        holds = found and still_holds(notice, found[0])
        return about_a_game(notice, found[0], language) if holds else None


async def _on_a_thread(send: Callable[[], None]) -> None:
    """A daemon thread: a pool's would keep the process from ending while a service is silent."""
    outcome = Future[None]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            send()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    threading.Thread(target=run, name="tercet-notice", daemon=True).start()
    await asyncio.wrap_future(outcome)
