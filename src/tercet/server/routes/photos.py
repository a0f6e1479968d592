"""Reads a photo of real cards, at /api/tools/{game}/photo. It needs no token."""

from fastapi import APIRouter, Request

from tercet.games.engine.model import Model
from tercet.games.engine.offers.photos import PhotoTool
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of
from tercet.server.context import TheQuotas
from tercet.server.guards.quotas import address_of
from tercet.server.photo_queue import PhotoQueue

router = APIRouter(prefix="/api/tools")

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _add_route(game: str, tool: PhotoTool) -> None:
    @router.post(
        f"/{game}/photo",
        response_model=tool.answer_type,
        openapi_extra={"requestBody": {"required": True, "content": _FILE}},
    )
    async def read_photo(request: Request, quotas: TheQuotas) -> Model:
        """The body is a JPEG, PNG, WebP or HEIC file. It is not stored."""
        quotas.photos.count(address_of(request))
        queue: PhotoQueue = request.app.state.photo_queue
        return await queue.answer(tool, request)


for game in GAMES:
    if offered := offers_of(game).photos:
        _add_route(game.name, offered.photo_tool())
