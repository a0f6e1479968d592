"""Between a game's typed models and plain JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from tercet.engine.errors import parse
from tercet.engine.model import Fact, Model
from tercet.registry import GAMES
from tercet.store.records import Json


@dataclass(frozen=True, slots=True)
class Codec:
    _options: TypeAdapter[Model]
    _move: TypeAdapter[Model]
    _events: TypeAdapter[list[Fact]]

    def options(self, data: Json) -> Model:
        return parse(self._options, data)

    def move(self, data: object) -> Model:
        return parse(self._move, data)

    def events(self, data: list[Json]) -> list[Fact]:
        return self._events.validate_python(data)

    def plain(self, events: Iterable[Fact]) -> list[Json]:
        return [event.model_dump(mode="json") for event in events]


@cache
def codec(game_name: str) -> Codec:
    game = GAMES[game_name]
    event: Any = game.event_type
    return Codec(
        TypeAdapter(game.options_type), TypeAdapter(game.move_type), TypeAdapter(list[event])
    )
