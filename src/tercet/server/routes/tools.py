"""Each game's help for real cards, at /api/tools/{game}/{tool}. It needs no token."""

from fastapi import APIRouter, Depends, Request, Response

from tercet.games.engine.offers.tools import Tool
from tercet.games.registry.setup import for_school
from tercet.server.context import TheHall, TheQuotas
from tercet.server.guards.quotas import address_of
from tercet.server.worker_jobs import all_tools, tool_answer_as_json
from tercet.workers import WORKER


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
