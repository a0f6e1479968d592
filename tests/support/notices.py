"""A room whose hall writes notices, with a sender on its simulated clock."""

from tercet.clubs.roster import default_language
from tercet.days.notices import outbox, subscriptions
from tercet.days.notices.courier import Channels
from tercet.days.notices.occasions import tell_players
from tercet.days.notices.push import PushServices
from tercet.days.notices.sender import Sender
from tercet.days.notices.smtp import mail_server_at
from tercet.days.notices.subscriptions import Subscription
from tercet.people import addresses
from tercet.people.devices import SignedIn
from tercet.people.keys import digest_of
from tercet.records.outcomes import keep_records
from tests.support.room import Room

PUBLIC_URL = "https://cards.example.org"


class RoomWithNotices(Room):
    def __init__(self, db, service, post):
        super().__init__(db, follow_ups=[keep_records, tell_players])
        self.service, self.post = service, post
        self.channels = Channels(PushServices(service.url), mail_server_at(post.url), PUBLIC_URL)

    async def sender(self):
        sender = Sender(self.hall.store, self.clock, self.channels, default_language)
        await sender.prepare()
        return sender

    async def send(self, after=0):
        self.sleep(after)
        await (await self.sender()).drain()

    async def subscribe(self, player):
        await self.sender()
        device = self.service.device((await self.hall.store.read(subscriptions.key_pair)).public)
        keys, digest = device.subscription["keys"], digest_of(player.id)
        subscription = Subscription(digest, player.id, "stand-in", device.endpoint, **keys)
        await self.hall.store.write(subscriptions.put, subscription)
        return device

    async def give(self, player, address):
        device = SignedIn(player, player.id)
        await self.hall.store.write(addresses.give, device, address, outbox.mail, self.now)

    async def confirm(self, player, address):
        await self.give(player, address)
        await self.send()
        await self.hall.store.write(addresses.confirm, self.post.next(address).key, self.now)
