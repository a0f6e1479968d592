"""Reading a device's games, for a server or a file."""

from sqlalchemy import Connection, exists, select

from tercet.games.engine.model import Model
from tercet.records.carrying.format import VERSION, CarriedGame, CarriedSeat, DailyBegun
from tercet.records.schema import results
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.schema import changes, tables
from tercet.tables.state.record import SeatRecord


class Outbox(Model):
    finished: tuple[str, ...]
    """Codes, oldest first."""
    unfinished: tuple[str, ...]
    dailies: tuple[DailyBegun, ...]
    """The unfinished ones."""


def outbox_of(connection: Connection, player_id: str) -> Outbox:
    own = select(*tables.c["code", "game", "day", "created_at"]).filter_by(host_id=player_id)
    playing = connection.execute(
        own.filter_by(status="playing").order_by(tables.c.created_at)
    ).all()
    return Outbox(
        finished=tuple(worth_carrying(connection, player_id)),
        unfinished=tuple(row.code for row in playing),
        dailies=tuple(
            DailyBegun(game=row.game, day=row.day, at=row.created_at) for row in playing if row.day
        ),
    )


def worth_carrying(connection: Connection, player_id: str) -> list[str]:
    """Oldest first. A daily that was given up has no result, and is still an attempt."""
    has_result = exists().where(results.c.player_id == player_id, results.c.code == tables.c.code)
    query = select(tables.c.code).filter_by(host_id=player_id, status="finished")
    wanted = query.where(has_result | tables.c.day.is_not(None))
    return list(connection.scalars(wanted.order_by(tables.c.created_at)))


def packed(connection: Connection, player_id: str, code: str) -> CarriedGame:
    """It holds the seed and every hand, so only a device may give it out."""
    stored = saved.with_history(connection, code)
    if stored is None or (stored[0].host_id, stored[0].status) != (player_id, "finished"):
        raise NotFound("You have finished no game with that code.")
    record = stored[0]
    logged = select(changes.c.events).filter_by(code=code).order_by(changes.c.seq)
    return CarriedGame(
        version=VERSION,
        game=record.game,
        options=record.options,
        seed=record.seed,
        chosen_deal=record.chosen_deal,
        created_at=record.created_at,
        seats=tuple(map(_seat, record.seats)),
        events=[event for events in connection.scalars(logged) for event in events],
    )


def _seat(seat: SeatRecord) -> CarriedSeat:
    return CarriedSeat(
        own=seat.player_id is not None and not seat.guest,
        guest=seat.name if seat.guest else None,
        bot=seat.bot,
        ladder_level=seat.ladder_level,
        left=seat.left,
        hints=seat.hints,
    )
