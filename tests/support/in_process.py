"""Tercet's routes in this process, on a simulated clock. It has polls, and no sockets."""

from contextlib import ExitStack
from dataclasses import fields

from anyio.from_thread import start_blocking_portal
from starlette.testclient import TestClient

from tercet.clubs.roster import default_language
from tercet.days.notices.courier import Channels
from tercet.days.notices.push import PushServices
from tercet.days.notices.sender import Sender
from tercet.days.notices.smtp import mail_server_at
from tercet.db.store import Store
from tercet.hosts.app import create_app
from tercet.http.limits import Limits
from tercet.http.network import Network
from tercet.services import put_together
from tercet.workers import Workers
from tests.support.room import SimulatedClock
from tests.support.server import Player, Site, ok, token_in

ADDRESS = "https://cards.example.org"
_NO_LIMITS = {each.name: 10**6 for each in fields(Limits) if "_per_" in each.name}


class InProcess(Site):
    def __init__(self, db, post=None, **settings):
        self.db, self.clock = db, SimulatedClock(1_800_000_000.0)
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())
        channels = Channels(PushServices(), post and mail_server_at(post.url), ADDRESS)
        network, limits = Network(0, False, None, ADDRESS), Limits(**_NO_LIMITS)
        self.services = put_together(
            Store(db), self.clock, Workers(), network, limits, channels, **settings
        )
        self._stack.callback(self.run, self.services.hall.close)
        self._sender = Sender(self.services.store, self.clock, channels, default_language)
        self.run(self._sender.prepare)
        self._app = create_app(self.services)
        self.http = self.browser()

    def __exit__(self, *_):
        self._stack.close()

    def run(self, function, *arguments):
        return self._portal.call(function, *arguments)

    def browser(self, address=ADDRESS, **headers):
        """With cookies of its own."""
        client = TestClient(self._app, base_url=address, headers=headers)
        client.portal = self._portal
        return client

    def sign_in(self, key, **answers):
        """The player whom a new browser becomes, or None."""
        browser = self.browser()
        answer = browser.post("/api/session/transfer", json={"key": key, **answers})
        if answer.status_code == 404:
            return None
        return Player(self, **ok(answer), token=token_in(browser.cookies))

    def wait(self, seconds):
        self.clock.now += seconds

    def send_notices(self):
        self.run(self._sender.drain)
