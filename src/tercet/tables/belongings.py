"""What tables keep about a player."""

from sqlalchemy import Connection, Text, cast, func, select

from tercet.games.engine.model import Json, Model, Time
from tercet.languages.names import FORMER_PLAYER
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.tables import saved
from tercet.tables.schema import changes, draft_moves, drafts, listings, messages, seats, tables
from tercet.tables.state.record import Status, TableRecord


class OwnMessage(Model):
    code: str
    text: str


def messages_of(connection: Connection, player_id: str) -> list[OwnMessage]:
    query = select(*messages.c["code", "text"]).where(messages.c.player_id == player_id)
    in_order = query.order_by(messages.c.code, messages.c.seq)
    return [OwnMessage(**row) for row in connection.execute(in_order).mappings()]


class UnfinishedGame(Model):
    code: str
    game: str
    title: str
    options: Json
    status: Status
    names: tuple[str, ...]
    seats: tuple[int, ...]
    hosting: bool
    created_at: Time


def _unfinished_game(record: TableRecord, player_id: str) -> UnfinishedGame:
    return UnfinishedGame(
        code=record.code,
        game=record.game,
        title=record.title,
        options=record.options,
        status=record.status,
        names=tuple(seat.name for seat in record.seats),
        seats=tuple(record.seats_of(player_id)),
        hosting=record.host_id == player_id,
        created_at=record.created_at,
    )


def _forget(connection: Connection, player_id: str) -> None:
    connection.execute(seats.update().filter_by(player_id=player_id).values(name=FORMER_PLAYER))
    as_guest = seats.update().filter_by(guest_id=player_id)
    connection.execute(as_guest.values(name=FORMER_PLAYER, guest_id=None))
    typed = func.coalesce(tables.c.titled_by, tables.c.host_id) == player_id
    connection.execute(tables.update().where(typed).values(title="", titled_by=None))
    asked_at = select(tables.c.code, tables.c.reclaims).where(
        cast(tables.c.reclaims, Text).contains(player_id)
    )
    for code, reclaims in connection.execute(asked_at).all():
        others = [each for each in reclaims if each["player"] != player_id]
        connection.execute(tables.update().filter_by(code=code).values(reclaims=others))


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    player_id = device.player.id
    return {
        "unfinished": [
            _unfinished_game(each, player_id)
            for each in saved.unfinished_of(connection, player_id, None)
        ],
        "messages": messages_of(connection, player_id),
    }


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(messages.c.player_id,),
    forget=_forget,
    naming_players=(
        *tables.c["host_id", "titled_by"],
        seats.c.guest_id,
        *(table.c.player_id for table in (seats, changes, draft_moves)),
    ),
    deleted_with_game=[
        table.c.code for table in (drafts, draft_moves, listings, changes, messages, seats, tables)
    ],
    count_games=saved.count_unfinished,
)
