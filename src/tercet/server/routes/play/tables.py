"""Making a table and playing at it. Every route answers with the table as it then is."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import ConfigDict, Field

from tercet.clubs.house_words import word_options
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Input
from tercet.server.context import Caller, TableMaker, TheHall, TheTable, Visitor, refuse_at_school
from tercet.server.guards.texts import Title
from tercet.server.opening_once import OpeningId, open_once
from tercet.server.sockets.messages import MoveRequest
from tercet.store.queries.play import listings
from tercet.store.rows import Player
from tercet.tables.actions import access, hosting
from tercet.tables.actions.first_to import LONGEST_MATCH, set_first_to
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.shown import AnyLookUp, Table

COUNTDOWN_SECONDS = 3

router = APIRouter(prefix="/api/tables", responses={200: {"model": Table}})


class Rules(Input):
    options: dict[str, Any] = Field(default_factory=dict)


class Access(Input):
    title: Title = ""
    public: bool = False
    locked: bool = False


class NewTable(Rules, Access):
    game: str
    sit: bool = True
    id: OpeningId | None = None


class MatchLength(Input):
    first_to: Annotated[int, Field(ge=1, le=LONGEST_MATCH)] | None


class Start(Input):
    # An earlier release took any body here.
    model_config = ConfigDict(extra="ignore")

    countdown: bool | Annotated[float, Field(ge=0, le=30)] | None = Field(
        None, description=f"Seconds until the deal, or true for {COUNTDOWN_SECONDS}."
    )

    @property
    def seconds(self) -> float:
        return COUNTDOWN_SECONDS if self.countdown is True else float(self.countdown or 0)


def shown(table: LiveTable, player: Player | None) -> Response:
    return Response(table.encode(player.id if player else None), media_type="application/json")


@router.post("")
async def create_table(body: NewTable, player: TableMaker, hall: TheHall) -> Response:
    access = _access_fields(body, hall)
    create = partial(hall.create, player, body.game, body.options, sit=body.sit)
    table = await open_once(hall, player, body.id, lambda key: create(access=access | key))
    hall.hand_back(table)
    await _list_now(hall, table)
    return shown(table, player)


@router.patch("/{code}")
async def change_access(body: Access, player: Caller, table: TheTable, hall: TheHall) -> Response:
    """What is left out stays as it is."""
    await table.act(access.change_access, player, _access_fields(body, hall))
    await _list_now(hall, table)
    return shown(table, player)


@router.get("/{code}")
async def get_table(player: Visitor, table: TheTable) -> Response:
    await table.visit(player)
    table.require_open()
    return shown(table, player)


@router.put("/{code}/options")
async def set_options(body: Rules, player: Caller, table: TheTable, hall: TheHall) -> Response:
    record = table.snapshot.record
    options = hall.permitted(record.game, body.options)
    options |= await word_options(hall, record.club, record.game)
    await table.act(hosting.set_options, player, options)
    return shown(table, player)


@router.put("/{code}/match")
async def set_match(body: MatchLength, player: Caller, table: TheTable) -> Response:
    """Plays first to that many wins, counting those so far. With null, the tally has no end."""
    await table.act(set_first_to, player, body.first_to)
    return shown(table, player)


@router.post("/{code}/start")
async def start(player: Caller, table: TheTable, body: Start | None = None) -> Response:
    await table.act(hosting.start, player, body.seconds if body else 0)
    return shown(table, player)


@router.post("/{code}/hold")
async def hold(player: Caller, table: TheTable) -> Response:
    """Stops the countdown to the deal."""
    await table.act(hosting.hold_start, player)
    return shown(table, player)


@router.post("/{code}/moves")
async def move(body: MoveRequest, player: Caller, table: TheTable) -> Response:
    await table.play(player, body.attempt)
    return shown(table, player)


@router.get("/{code}/look-up", responses={200: {"model": AnyLookUp}})
def look_up(
    player: Visitor, table: TheTable, text: Annotated[str, Query(max_length=64)] = ""
) -> Any:
    """Consults the game's reference, such as its dictionary, as far as its rules allow."""
    snapshot = table.snapshot
    if snapshot.state is None:
        raise IllegalMove("The game has not started yet.", code="not_started")
    seat = snapshot.record.seat_of(player.id if player else None)
    if (reference := snapshot.setup.offers.look_up) is None:
        raise IllegalMove("There is nothing to look up in this game.", code="nothing_to_look_up")
    return reference.look_up(snapshot.state, seat, text)


@router.post("/{code}/back")
async def come_back(player: Caller, table: TheTable) -> Response:
    """“Still looking”: stops that countdown, and ends an absence for idling."""
    await table.visit(player, awake=True)
    return shown(table, player)


@router.post("/{code}/pause")
async def pause(player: Caller, table: TheTable) -> Response:
    await table.act(hosting.set_paused, player, True)
    return shown(table, player)


@router.post("/{code}/resume")
async def resume(player: Caller, table: TheTable) -> Response:
    await table.act(hosting.set_paused, player, False)
    return shown(table, player)


@router.post("/{code}/end")
async def end(player: Caller, table: TheTable) -> Response:
    await table.act(hosting.end, player)
    return shown(table, player)


@router.post("/{code}/rematch")
async def rematch(
    player: TableMaker, table: TheTable, hall: TheHall, body: Start | None = None
) -> Response:
    """Opens the next table. Its code is this table's `rematch`."""
    record = table.snapshot.record
    from_club = await word_options(hall, record.club, record.game)
    await table.act(hosting.rematch, player, table.watching, body.seconds if body else 0, from_club)
    return shown(table, player)


def _access_fields(access: Access, hall: Hall) -> dict[str, Any]:
    if access.public or access.title:
        refuse_at_school(hall, "public tables and no titles")
    return access.model_dump(include=set(Access.model_fields), exclude_unset=True)


async def _list_now(hall: Hall, table: LiveTable) -> None:
    if (record := table.snapshot.record).public:
        await hall.store.write(listings.renew, [record.code], hall.clock())
