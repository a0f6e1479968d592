"""The keys that sign a browser in: a personal link or a club's card, and keys that are good once.

Only a key's digest is stored.
"""

from typing import Literal

from sqlalchemy import Connection, select

from tercet.clubs import roster
from tercet.db.database import upsert
from tercet.games.engine.model import Time
from tercet.people import players
from tercet.people.players import Player, Sighting, digest_of
from tercet.people.schema import personal_links, transfers

Kind = Literal["transfer", "mailed", "install"]


def replace_personal(connection: Connection, player_id: str, key: str, now: Time) -> None:
    new = {"digest": digest_of(key), "made_at": now}
    insert = upsert(connection.dialect.name, personal_links).values(player_id=player_id, **new)
    connection.execute(insert.on_conflict_do_update(index_elements=["player_id"], set_=new))
    roster.stop_cards(connection, player_id)


def personal_made_at(connection: Connection, player_id: str) -> Time | None:
    query = select(personal_links.c.made_at).where(personal_links.c.player_id == player_id)
    made_at: Time | None = connection.scalar(query)
    return made_at


def offer_once(
    connection: Connection, kind: Kind, player_id: str, key: str, expires_at: Time
) -> None:
    """Replaces the player's last key of this kind, and no other."""
    same = (transfers.c.player_id == player_id) & (transfers.c.kind == kind)
    connection.execute(transfers.delete().where(same))
    row = {"digest": digest_of(key), "player_id": player_id, "expires_at": expires_at, "kind": kind}
    connection.execute(transfers.insert(), row)


def offer_mailed_key(connection: Connection, player_id: str, key: str, expires_at: Time) -> None:
    offer_once(connection, "mailed", player_id, key, expires_at)


def owner(connection: Connection, key: str, now: Time) -> Player | None:
    """Whom the key would sign in. It is not used up."""
    once = select(transfers.c.player_id).where(
        transfers.c.digest == digest_of(key), transfers.c.expires_at > now
    )
    player_id = _lasting_owner(connection, key) or connection.scalar(once)
    return players.named(connection, [player_id])[0] if player_id else None


def sign_in(connection: Connection, key: str, device: Sighting, earlier_token: str) -> None:
    """If the key is good, the device's token becomes its owner's, in place of its earlier one.

    A device that is theirs already keeps its earlier token, and so its notices.
    """
    player_id = _lasting_owner(connection, key) or _use_up(connection, key, device.at)
    earlier = players.with_token(connection, earlier_token)
    if player_id and not (earlier and earlier.id == player_id):
        players.drop_token(connection, earlier_token)
        players.add_device(connection, player_id, device)


def _lasting_owner(connection: Connection, key: str) -> str | None:
    query = select(personal_links.c.player_id).where(personal_links.c.digest == digest_of(key))
    return connection.scalar(query) or roster.card_holder(connection, digest_of(key))


def _use_up(connection: Connection, key: str, now: Time) -> str | None:
    used = transfers.delete().where(transfers.c.digest == digest_of(key)).returning(transfers)
    row = connection.execute(used).first()
    return row.player_id if row and now < row.expires_at else None
