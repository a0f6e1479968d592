"""Shutting a player out, and names that the operator has taken away."""

from unicodedata import category, normalize

from sqlalchemy import Connection, select

from tercet.clubs import cards
from tercet.days.news import tell_home
from tercet.db.database import upsert
from tercet.moderation.schema import barred_names
from tercet.people import devices, invitations, keys, players
from tercet.people.keys import digest_of
from tercet.people.players import Player


def set_banned(connection: Connection, player_id: str, banned: bool) -> None:
    players.set_banned(connection, player_id, banned)
    if banned:
        keys.end(connection, invitations.PURPOSES, owner_id=player_id)
        invitations.end_the_one_used_by(connection, player_id)
        if inviter_id := invitations.inviter_of(connection, player_id):
            tell_home(connection, inviter_id)  # Their open pages then show a new link.
        devices.hang_up(connection, player_id)
        cards.end_those_of_leader(connection, player_id)


def note_renaming(connection: Connection, player: Player, new_name: str) -> None:
    """Bars their present name. The new one is allowed, even if it was barred earlier."""
    insert = upsert(connection.dialect.name, barred_names).on_conflict_do_nothing()
    connection.execute(insert, _row(player.id, player.name))
    connection.execute(barred_names.delete().filter_by(**_row(player.id, new_name)))


def is_barred(connection: Connection, player_id: str, name: str) -> bool:
    return connection.scalar(select(barred_names).filter_by(**_row(player_id, name))) is not None


def _row(player_id: str, name: str) -> dict[str, str]:
    """Case, spaces, punctuation and control characters do not make a name another."""
    kept = (each for each in normalize("NFKC", name).casefold() if category(each)[0] not in "ZPC")
    return {"player_id": player_id, "digest": digest_of("".join(kept))}
