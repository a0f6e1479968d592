"""A real SMTP server on loopback, which keeps what it is sent."""

import asyncio
import re
from collections import defaultdict
from email import message_from_bytes, policy
from queue import Queue
from threading import Event

from aiosmtpd.controller import Controller

from tests.support.server import free_port


class Letter:
    def __init__(self, envelope):
        self.recipients, self.raw = envelope.rcpt_tos, envelope.content.decode()
        self.headers = message_from_bytes(envelope.content, policy=policy.default)
        self.subject, self.text = str(self.headers["Subject"]), self.headers.get_content()
        self.links = re.findall(r"^https?://\S+", self.text, re.MULTILINE)

    @property
    def key(self):
        """From the first link that has one."""
        return next((link for link in self.links if "#" in link), "").partition("#")[2]


class PostOffice:
    """Start Tercet with its `option` and a `--public-url`, and then `confirm` an address."""

    def __init__(self, **smtp_options):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}?from=tercet@example.org"
        self.option = f"--smtp={self.url}"
        self.refusals = []
        """The replies to the next recipients, before any is accepted."""
        self.verdicts = []
        """The replies to the next whole letters, before any is accepted."""
        self.accepting = Event()
        """While it is clear, a letter arrives but its sender gets no reply."""
        self.accepting.set()
        self._inboxes = defaultdict(Queue)
        self._smtp = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail", ready_timeout=20, **smtp_options
        )

    def __enter__(self):
        self._smtp.start()
        return self

    def __exit__(self, *_):
        self._smtp.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.verdicts:
            return self.verdicts.pop(0)
        for address in envelope.rcpt_tos:
            self._inboxes[address].put(Letter(envelope))
        await asyncio.to_thread(self.accepting.wait, 20)
        return "250 OK"

    def next(self, address):
        return self._inboxes[address].get(timeout=20)

    def take(self, address):
        """The letters that have come since the last look."""
        return [self.next(address) for _ in range(self._inboxes[address].qsize())]

    def confirm(self, player, address):
        assert player.request("PUT", "/api/me/email", {"address": address}).is_success
        assert player.post("/api/email/confirm", {"key": self.next(address).key}).is_success
