"""The devices that have asked for push messages, and the server's keys for sending them."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import Connection, select

from tercet.days.schema import push_keys, subscriptions
from tercet.db.database import holding_and_replacing, upsert


class KeyPair(NamedTuple):
    private: str
    public: str


@dataclass(frozen=True, slots=True, repr=False)
class Subscription:
    device: str
    """The digest of the device's token."""
    player_id: str
    service: str
    endpoint: str
    p256dh: str
    auth: str
    lapsed: bool = False
    """Its service has dropped it. The page makes a new one at its next start."""


def key_pair(connection: Connection) -> KeyPair | None:
    row = connection.execute(select(push_keys.c.private, push_keys.c.public)).first()
    return KeyPair(*row) if row else None


def keep_first_key_pair(connection: Connection, keys: KeyPair) -> None:
    insert = upsert(connection.dialect.name, push_keys).on_conflict_do_nothing()
    connection.execute(insert, {"id": 1, **keys._asdict()})


def put(connection: Connection, subscription: Subscription) -> None:
    """A browser that has changed its profile stops getting the earlier one's notices."""
    connection.execute(subscriptions.delete().filter_by(endpoint=subscription.endpoint))
    _, replacing = holding_and_replacing(connection.dialect.name, subscriptions)
    connection.execute(replacing, asdict(subscription))


def of_device(connection: Connection, device: str) -> Subscription | None:
    row = connection.execute(subscriptions.select().filter_by(device=device)).first()
    return Subscription(*row) if row else None


def hosts_of(connection: Connection, player_id: str) -> list[str]:
    """One for each subscribed device."""
    return sorted(
        connection.scalars(select(subscriptions.c.service).filter_by(player_id=player_id))
    )


def remove(connection: Connection, device: str) -> None:
    connection.execute(subscriptions.delete().filter_by(device=device))


def mark_lapsed(connection: Connection, endpoint: str) -> None:
    connection.execute(subscriptions.update().filter_by(endpoint=endpoint).values(lapsed=True))
