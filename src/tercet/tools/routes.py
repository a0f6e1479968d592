"""Help for real cards: each game's tools, which need no token, and a player's score sheets."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import JsonValue

from tercet.games.engine.model import Model
from tercet.games.engine.offers.tools import PhotoTool, Tool
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of
from tercet.games.registry.setup import for_school
from tercet.http.limits import address_of
from tercet.people.routes.callers import Caller
from tercet.services import TheHall, TheQuotas, TheServices, services_of
from tercet.tools import score_sheets
from tercet.tools.jobs import all_tools, tool_answer_as_json
from tercet.tools.score_sheets import KeptSheet

photo_router = APIRouter(prefix="/api/tools")

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


async def _count_request(request: Request, quotas: TheQuotas) -> None:
    quotas.moves.count(address_of(request))


router = APIRouter(prefix="/api/tools", dependencies=[Depends(_count_request)])


def _add_route(path: str, tool: Tool) -> None:
    game, _, _ = path.partition("/")

    async def use(question: tool.question_type, hall: TheHall) -> Response:  # type: ignore[name-defined]
        if hall.school and (forced := for_school(game)):
            options = question.options.model_copy(update=forced)
            question = question.model_copy(update={"options": options})
        answer = await hall.workers.in_process(tool_answer_as_json, path, question)
        return Response(answer, media_type="application/json")

    router.post(f"/{path}", response_model=tool.answer_type)(use)


for path, tool in all_tools().items():
    _add_route(path, tool)


def _add_photo_route(game: str, tool: PhotoTool) -> None:
    @photo_router.post(
        f"/{game}/photo",
        response_model=tool.answer_type,
        openapi_extra={"requestBody": {"required": True, "content": _FILE}},
    )
    async def read_photo(request: Request, quotas: TheQuotas) -> Model:
        """The body is a JPEG, PNG, WebP or HEIC file. It is not stored."""
        quotas.photos.count(address_of(request))
        queue = services_of(request).photo_queue
        return await queue.answer(tool, request)


for game in GAMES:
    if offered := offers_of(game).photos:
        _add_photo_route(game.name, offered.photo_tool())


sheets_router = APIRouter(prefix="/api/players/{player}/sheets")


async def _owner(player: str, caller: Caller) -> str:
    score_sheets.require_owner(caller.id, player)
    return player


Owner = Annotated[str, Depends(_owner)]
SheetId = Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]
Version = Annotated[int, Query(ge=0, lt=2**31 - 1, description="As you last read it; 0 if new.")]


@sheets_router.get("")
async def own_sheets(owner: Owner, services: TheServices) -> dict[str, KeptSheet]:
    """By id."""
    return await services.store.read(score_sheets.of_player, owner)


@sheets_router.put("/{sheet}")
async def save_sheet(
    sheet: SheetId,
    body: dict[str, JsonValue],
    owner: Owner,
    services: TheServices,
    version: Version = 0,
) -> int:
    """Answers with the sheet's new version."""
    return await services.store.write(score_sheets.save, owner, sheet, version, body)


@sheets_router.delete("/{sheet}", status_code=204)
async def delete_sheet(
    sheet: SheetId, owner: Owner, services: TheServices, version: Version = 0
) -> None:
    await services.store.write(score_sheets.delete, owner, sheet, version)
