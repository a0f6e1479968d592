"""Telling browsers apart, whoever is signed in, so that a ban holds for the one that was used."""

from sqlalchemy import ColumnElement, Connection, exists, select

from tercet.db.database import holding_and_replacing
from tercet.games.engine.model import Time
from tercet.people.keys import digest_of
from tercet.people.schema import bans, browsers, tokens
from tercet.refusals import NotYours

REMEMBERED_SECONDS = 30 * 24 * 3600

_BY_SOMEONE_BANNED = browsers.c.used_by.in_(select(bans))

IS_SHUT_OUT: ColumnElement[bool] = tokens.c.club.is_(None) & exists().where(
    browsers.c.digest == tokens.c.browser, ~browsers.c.by_card, _BY_SOMEONE_BANNED
)
"""Of a token: someone who is banned has had its browser as their own. A card's token never is."""


def note(connection: Connection, secret: str, token: str, now: Time) -> None:
    """This token is in the browser whose cookie holds that secret."""
    marking = tokens.update().filter_by(digest=digest_of(token)).values(browser=digest_of(secret))
    if held := connection.execute(marking.returning(tokens.c.player_id, tokens.c.club)).first():
        _, replacing = holding_and_replacing(connection.dialect.name, browsers)
        row = {"digest": digest_of(secret), "used_by": held.player_id, "seen_at": now}
        connection.execute(replacing, row | {"by_card": held.club is not None})


def refuse_if_banned(connection: Connection, secret: str) -> None:
    """For a new profile, or any key but a club's card."""
    if connection.scalar(
        select(exists().where(browsers.c.digest == digest_of(secret), _BY_SOMEONE_BANNED))
    ):
        raise NotYours("Whoever runs this server has banned you from it.", code="banned")


def knows_one_of(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(browsers.c.used_by == player_id))))


def tokens_beside(connection: Connection, player_id: str) -> list[str]:
    """The digests of all that are in a browser which this player has used."""
    used = select(browsers.c.digest).filter_by(used_by=player_id)
    return list(connection.scalars(select(tokens.c.digest).where(tokens.c.browser.in_(used))))


def forget_old(connection: Connection, now: Time) -> None:
    old = browsers.c.seen_at < now - REMEMBERED_SECONDS
    connection.execute(browsers.delete().where(old, ~_BY_SOMEONE_BANNED))
