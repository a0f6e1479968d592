"""Each game's help for real cards, at /api/tools/{game}/{tool}. It needs no token."""

from fastapi import APIRouter, Depends, Request, Response

from tercet.games.engine.model import Model
from tercet.games.engine.offers.photos import PhotoTool
from tercet.games.engine.offers.tools import Tool
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of
from tercet.games.registry.setup import for_school
from tercet.http.limits import address_of
from tercet.services import TheHall, TheQuotas, services_of
from tercet.tools.jobs import all_tools, tool_answer_as_json
from tercet.workers import WORKER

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
        answer = await WORKER.run(tool_answer_as_json, path, question)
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
