"""Making a table and playing at it. Every route answers with the table as it then is."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Input
from tercet.http.questions import Version
from tercet.http.texts import Title
from tercet.people import players
from tercet.people.routes.callers import Caller, Visitor, refuse_at_school
from tercet.people.routes.invitations import Invitation, invitation_to
from tercet.records import rivals
from tercet.services import TheHall
from tercet.tables import lobby
from tercet.tables.actions import access, hosting
from tercet.tables.actions import rematch as rematches
from tercet.tables.actions.hosting import LONGEST_MATCH, set_first_to
from tercet.tables.actions.stakes import as_confirmed
from tercet.tables.lobby import PublicTable
from tercet.tables.routes.context import TableMaker, TheTable, shown
from tercet.tables.routes.live import MoveRequest
from tercet.tables.runtime.hall import Hall, OpeningId, open_once
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.shown import AnyLookUp, Table

COUNTDOWN_SECONDS = 3

router = APIRouter()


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
    countdown: bool | Annotated[float, Field(ge=0, le=30)] | None = Field(
        None, description=f"Seconds until the deal, or true for {COUNTDOWN_SECONDS}."
    )

    @property
    def seconds(self) -> float:
        return COUNTDOWN_SECONDS if self.countdown is True else float(self.countdown or 0)


@router.post("/api/tables", response_model=Table)
async def create_table(body: NewTable, player: TableMaker, hall: TheHall) -> Response:
    access = _access_fields(body, hall)
    create = partial(hall.create, player, body.game, body.options, sit=body.sit)
    table = await open_once(hall, player, body.id, lambda key: create(access=access | key))
    hall.hand_back(table)
    await _list_now(hall, table)
    return shown(table, player)


@router.patch("/api/tables/{code}", response_model=Table)
async def change_access(body: Access, player: Caller, table: TheTable, hall: TheHall) -> Response:
    """Changes only the fields given."""
    await table.act(access.change_access, player, _access_fields(body, hall))
    await _list_now(hall, table)
    return shown(table, player)


@router.get("/api/tables/{code}", response_model=Table)
async def get_table(player: Visitor, table: TheTable) -> Response:
    await table.visit(player)
    table.require_open()
    return shown(table, player)


@router.put("/api/tables/{code}/options", response_model=Table)
async def set_options(body: Rules, player: Caller, table: TheTable, hall: TheHall) -> Response:
    record = table.snapshot.record
    options = hall.permitted(record.game, body.options | await hall.policies.options_for(record))
    await table.act(hosting.set_options, player, options)
    return shown(table, player)


@router.put("/api/tables/{code}/match", response_model=Table)
async def set_match(body: MatchLength, player: Caller, table: TheTable) -> Response:
    """Plays first to that many wins, counting those so far. With null, the tally has no end."""
    await table.act(set_first_to, player, body.first_to)
    return shown(table, player)


@router.post("/api/tables/{code}/start", response_model=Table)
async def start(player: Caller, table: TheTable, body: Start | None = None) -> Response:
    await table.act(hosting.start, player, body.seconds if body else 0)
    return shown(table, player)


@router.post("/api/tables/{code}/hold", response_model=Table)
async def hold(player: Caller, table: TheTable) -> Response:
    """Stops the countdown to the deal."""
    await table.act(hosting.hold_start, player)
    return shown(table, player)


@router.post("/api/tables/{code}/moves", response_model=Table)
async def move(body: MoveRequest, player: Caller, table: TheTable) -> Response:
    await table.play(player, body.attempt)
    return shown(table, player)


@router.get("/api/tables/{code}/look-up", response_model=AnyLookUp)
def look_up(
    player: Visitor,
    table: TheTable,
    text: Annotated[str, Query(max_length=64)] = "",
    seat: Annotated[int | None, Query(description="On a shared screen, who is looking.")] = None,
) -> Any:
    """Consults the game's reference, such as its dictionary, as far as its rules allow."""
    snapshot = table.snapshot
    if snapshot.state is None:
        raise IllegalMove("The game has not started yet.", code="not_started")
    seat = snapshot.record.seat_of(player.id if player else None, wanted=seat)
    if (reference := snapshot.setup.offers.look_up) is None:
        raise IllegalMove("There is nothing to look up in this game.", code="nothing_to_look_up")
    return reference.look_up(snapshot.state, seat, text)


@router.post("/api/tables/{code}/back", response_model=Table)
async def come_back(player: Caller, table: TheTable) -> Response:
    """“Still looking”: stops that countdown, and ends an absence for idling."""
    await table.visit(player, awake=True)
    return shown(table, player)


@router.post("/api/tables/{code}/pause", response_model=Table)
async def pause(player: Caller, table: TheTable) -> Response:
    await table.act(hosting.set_paused, player, True)
    return shown(table, player)


@router.post("/api/tables/{code}/resume", response_model=Table)
async def resume(player: Caller, table: TheTable) -> Response:
    await table.act(hosting.set_paused, player, False)
    return shown(table, player)


@router.post("/api/tables/{code}/end", response_model=Table)
async def end(player: Caller, table: TheTable, version: Version = None) -> Response:
    await table.act(as_confirmed(hosting.end, version), player)
    return shown(table, player)


@router.post("/api/tables/{code}/rematch", response_model=Table)
async def rematch(
    player: TableMaker, table: TheTable, hall: TheHall, body: Start | None = None
) -> Response:
    """Opens the next table. Its code is this table's `rematch`."""
    gone = await hall.store.read(players.gone, table.snapshot.record.people)
    record = table.snapshot.record
    fixed = hall.permitted(record.game, await hall.policies.options_for(record))
    rival = await rivals.level_for_rematch(hall.store, table.snapshot, player.id)
    seconds = body.seconds if body else 0
    await table.act(rematches.open_next, player, table.watching, gone, seconds, fixed, rival)
    return shown(table, player)


def _access_fields(access: Access, hall: Hall) -> dict[str, Any]:
    if access.public or access.title:
        refuse_at_school(hall, "public tables and no titles")
    return access.model_dump(include=set(Access.model_fields), exclude_unset=True)


async def _list_now(hall: Hall, table: LiveTable) -> None:
    if (record := table.snapshot.record).public:
        await hall.store.write(lobby.renew, [record.code], hall.clock())


@router.get("/api/tables")
async def public_tables(hall: TheHall) -> list[PublicTable]:
    """Those at which somebody is, with the ones that have not started first."""
    return await lobby.public_tables(hall)


@router.get("/api/tables/{code}/invitation")
async def invitation(request: Request, table: TheTable) -> Invitation:
    return await invitation_to(request, f"/t/{table.snapshot.record.code}")
