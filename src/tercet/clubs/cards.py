"""The printed cards that sign a club's members in."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection, exists, select

from tercet.clubs.membership import member_of
from tercet.clubs.model import Club
from tercet.clubs.schema import club_members
from tercet.clubs.shapes import Card
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Time
from tercet.http.network import Link
from tercet.people import devices, keys, players, ways_in
from tercet.people.devices import SignedIn
from tercet.people.keys import Key
from tercet.refusals import NotYours


async def issue(
    viewer: Viewer, ids: Sequence[str], sign_out: bool, links_to: Callable[[str], tuple[Link, ...]]
) -> list[Card]:
    secrets = {id: keys.new_secret() for id in ids}
    await viewer.change(_add_keys, secrets, sign_out, viewer.hall.clock())
    viewer = await viewer.afresh()

    def card(id: str, key: str) -> Card:
        return Card(
            player=id,
            name=viewer.member_name(id),
            profile_name=viewer.club.members[id].profile_name,
            key=key,
            links=links_to(f"/move?next=/c/{viewer.club.code}#{key}"),
        )

    # On a thread, because each QR code takes some milliseconds.
    return await viewer.hall.workers.on_thread(lambda: [card(*each) for each in secrets.items()])


def _add_keys(
    connection: Connection, club: Club, secrets: Mapping[str, str], sign_out: bool, now: Time
) -> None:
    """`secrets` has each member's new key, by their id."""
    for player_id in sorted(secrets):
        member = member_of(club, player_id, on_roster=True)
        players.hold(connection, player_id)
        if not member.may_get_card or players.has_own_way_in(connection, player_id):
            raise NotYours(
                "A card is only for a member whom the club made, until they have used a personal "
                "link or confirmed an email address.",
                code="no_card_for_member",
            )
        keys.add(connection, secrets[player_id], "card", player_id, now, subject=club.code)
        if sign_out:  # Whoever found the old card may have made a link with it.
            devices.sign_out_player(connection, player_id)
            keys.end(connection, ["personal", "confirm"], owner_id=player_id)


def end_those_of_leader(connection: Connection, leader_id: str) -> None:
    """Every card of the clubs that they lead, since they may have kept a copy of each."""
    for code in _led_by(connection, leader_id):
        keys.end(connection, ["card"], subject=code)


def would_lose_club(connection: Connection, key: Key, here: SignedIn | None, now: Time) -> bool:
    """Whether a leader of other people is trying a card on their only way in."""
    if here is None or here.shared or key.purpose != "card" or key.owner_id == here.player.id:
        return False
    led = exists().where(
        club_members.c.club.in_(_led_by(connection, here.player.id)),
        club_members.c.player_id != here.player.id,
    )
    return bool(connection.scalar(select(led))) and not ways_in.has_another(connection, here, now)


def check_club_is_kept(connection: Connection, key: Key, here: SignedIn | None, now: Time) -> None:
    if would_lose_club(connection, key, here, now):
        raise IllegalMove(
            "You lead a club, and this device is your only way in to it.",
            code="would_lose_club",
        )


def _led_by(connection: Connection, player_id: str) -> list[str]:
    query = select(club_members.c.club).filter_by(player_id=player_id, leader=True)
    return list(connection.scalars(query))
