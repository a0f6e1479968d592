"""Shutting a player out, and names that the operator has taken away."""

from unicodedata import category, normalize

from sqlalchemy import Connection, select

from tercet.clubs import cards
from tercet.days.news import tell_home
from tercet.db.database import upsert
from tercet.games.engine.model import Time
from tercet.moderation.outcomes import Done, Outcome, note
from tercet.moderation.schema import barred_names
from tercet.people import browsers, devices, invitations, keys, players
from tercet.people.keys import digest_of
from tercet.people.players import Player


def set_banned(connection: Connection, player_id: str, banned: bool, now: Time) -> Done:
    if banned == (player_id in players.banned(connection)):
        return Done(outcome="banned_already" if banned else "not_banned")
    players.set_banned(connection, player_id, banned)
    outcome = _shut_out(connection, player_id) if banned else "let_back_in"
    return note(connection, Done(outcome=outcome), now, author_id=player_id)


def _shut_out(connection: Connection, player_id: str) -> Outcome:
    keys.end(connection, invitations.PURPOSES, owner_id=player_id)
    invitations.end_the_one_used_by(connection, player_id)
    if inviter_id := invitations.inviter_of(connection, player_id):
        tell_home(connection, inviter_id)  # Their open pages then show a new link.
    devices.hang_up(connection, player_id)
    cards.end_those_of_leader(connection, player_id)
    if not players.deleted(connection, [player_id]):
        return "banned"
    return "banned_browser" if browsers.knows_one_of(connection, player_id) else "banned_untraced"


def bar_name(connection: Connection, player_id: str, name: str) -> None:
    insert = upsert(connection.dialect.name, barred_names).on_conflict_do_nothing()
    connection.execute(insert, _row(player_id, name))


def note_renaming(connection: Connection, player: Player, new_name: str) -> None:
    """Bars their present name. The new one is allowed, even if it was barred earlier."""
    bar_name(connection, player.id, player.name)
    connection.execute(barred_names.delete().filter_by(**_row(player.id, new_name)))


def is_barred(connection: Connection, player_id: str, name: str) -> bool:
    return connection.scalar(select(barred_names).filter_by(**_row(player_id, name))) is not None


def alike(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _row(player_id: str, name: str) -> dict[str, str]:
    return {"player_id": player_id, "digest": digest_of(_plain(name))}


def _plain(text: str) -> str:
    """Case, spaces, punctuation and control characters do not make a text another."""
    folded = normalize("NFKC", text).casefold()
    return "".join(each for each in folded if category(each)[0] not in "ZPC")
