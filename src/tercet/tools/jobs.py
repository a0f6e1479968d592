"""What routes run in the worker. It imports the games, and neither FastAPI nor the database."""

from functools import cache

from tercet.games.engine.model import Input
from tercet.games.engine.offers.tools import Tool
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of


@cache
def all_tools() -> dict[str, Tool]:
    """By `game/tool`."""
    return {
        f"{game.name}/{name}": tool
        for game in GAMES
        if (offered := offers_of(game).tools)
        for name, tool in offered.tools().items()
    }


def tool_answer_as_json(tool: str, question: Input) -> str:
    return all_tools()[tool].answer(question).model_dump_json()
