"""A table's chat."""

from fastapi import APIRouter, Response

from tercet.games.engine.model import Input
from tercet.server.context import Caller, TheHall, TheQuotas, TheTable, refuse_at_school
from tercet.server.guards.texts import Remark
from tercet.server.routes.play.tables import shown
from tercet.store.queries.play import chat
from tercet.store.queries.play.chat import Message
from tercet.tables.actions import access
from tercet.tables.state.shown import Table

router = APIRouter(prefix="/api/tables/{code}/chat")


class Saying(Input):
    text: Remark


@router.get("")
async def messages(table: TheTable, hall: TheHall) -> list[Message]:
    """The latest hundred. Ask again when the table's `chat_seq` changes."""
    refuse_at_school(hall, "chat")
    record = table.snapshot.record
    return await hall.store.read(chat.latest, record.code, record.barred + record.silenced)


@router.post("", responses={200: {"model": Table}})
async def say(
    body: Saying, player: Caller, table: TheTable, hall: TheHall, quotas: TheQuotas
) -> Response:
    refuse_at_school(hall, "chat")
    quotas.messages.count(player.id)
    await table.act(access.say, player, body.text)
    return shown(table, player)
