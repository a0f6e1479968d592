"""What clubs keep about a player."""

from sqlalchemy import Connection, func, select

from tercet.clubs import roster, saved
from tercet.clubs.schema import club_entries, club_events, club_members, club_words, clubs
from tercet.games.engine.model import Json, Model, Time
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn


class DownloadedClub(Model):
    code: str
    game: str
    options: Json
    leading: bool


def clubs_of(connection: Connection, player_id: str) -> list[DownloadedClub]:
    leading = club_members.c.leader.label("leading")
    query = select(*clubs.c["code", "game", "options"], leading).join(club_members)
    theirs = query.where(club_members.c.player_id == player_id, club_members.c.status != "removed")
    rows = connection.execute(theirs.order_by(clubs.c.used_at))
    return [DownloadedClub(**row) for row in rows.mappings()]


def _forget(connection: Connection, player_id: str) -> None:
    """Their results stay, without a name. A club that nobody else leads goes with them."""
    leads = select(club_members.c.club).where(club_members.c.leader)
    others = leads.where(club_members.c.player_id != player_id)
    alone = leads.where(club_members.c.player_id == player_id, club_members.c.club.not_in(others))
    for code in connection.scalars(alone).all():
        saved.delete(connection, code)
    nameless = {"name": "", "earlier_names": {}, "leader": False, "may_get_card": False}
    theirs = select(club_members.c.club).filter_by(player_id=player_id)
    for code in sorted(connection.scalars(theirs)):
        saved.update(connection, code)  # Locks it, so that no round seats them meanwhile.
        roster.update(connection, code, player_id, status="removed", **nameless)
        roster.end_sharing(connection, code, player_id)


def _count_led(connection: Connection, player_id: str) -> int:
    led = select(func.count()).select_from(club_members).filter_by(player_id=player_id, leader=True)
    return connection.execute(led).scalar_one()


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    return {"clubs": clubs_of(connection, device.player.id)}


BELONGINGS = Belongings(
    export=_export,
    forget=_forget,
    naming_players=(
        *(table.c.named_by for table in (clubs, club_members, club_events)),
        *(club_members.c.player_id, club_entries.c.player_id, club_words.c.typed_by),
    ),
    keeping_games=(club_entries.c.table_code,),
    count_games=_count_led,
)
