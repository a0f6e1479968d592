"""What a table's routes ask for: the table in the path, and a caller who may make one."""

from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from tercet.games.registry.setup import for_school
from tercet.http.limits import address_of
from tercet.people.players import Player
from tercet.people.routes.callers import caller_of, visitor_of
from tercet.refusals import NotYours, TooFast
from tercet.services import services_of
from tercet.tables import saved
from tercet.tables.actions.leaving import OPERATOR
from tercet.tables.runtime.policies import check_may_see
from tercet.tables.runtime.storage import NoSuchTable
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.snapshot import Snapshot


async def _table_maker(connection: HTTPConnection) -> Player:
    hall, quotas = services_of(connection).hall, services_of(connection).quotas
    player = await caller_of(connection)
    quotas.new_tables.count(player.id)
    if await hall.store.read(saved.count_unfinished, player.id) >= (
        most := quotas.limits.open_tables
    ):
        raise TooFast(
            f"You have {most} unfinished tables, which is the limit. End one first.",
            60,
            code="too_many_tables",
            limit=most,
        )
    return player


async def _table(code: str, connection: HTTPConnection) -> LiveTable:
    hall, quotas = services_of(connection).hall, services_of(connection).quotas
    visitor = await visitor_of(connection)
    try:
        table = await hall.open(code)
    except NoSuchTable:
        quotas.wrong_codes.count(address_of(connection))
        raise
    record = table.snapshot.record
    # A guesser must not learn that a code was right, but players at their address must play on.
    if visitor is None or visitor.id not in record.members:
        quotas.wrong_codes.check(address_of(connection))
    if visitor and visitor.id in record.barred:
        if record.host_id == OPERATOR.id:
            raise NotYours("The operator has closed this table.", code="table_closed")
        raise NotYours("You have been removed from this table.", code="removed")
    if hall.school and not _suits_a_school(table.snapshot):
        raise NotYours("This game was not made for a school's server.", code="not_a_school_game")
    await hall.policies.refresh(table)
    await check_may_see(hall.store, record, table.policy, visitor)
    return table


TableMaker = Annotated[Player, Depends(_table_maker)]
TheTable = Annotated[LiveTable, Depends(_table)]


def _suits_a_school(table: Snapshot) -> bool:
    """Other tables may hold unchecked words, in their options or agreed during the game."""
    options = table.setup.options
    if table.state is not None and (agreed := table.setup.offers.rematch_options):
        options = agreed.rematch_options(options, table.state)
    forced = for_school(table.record.game)
    return all(getattr(options, name) == value for name, value in forced.items())


def shown(table: LiveTable, player: Player | None) -> Response:
    return Response(table.encode(player.id if player else None), media_type="application/json")
