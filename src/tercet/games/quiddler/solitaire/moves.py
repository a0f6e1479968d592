"""What the player can do. Columns are numbered from 0."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Input
from tercet.games.engine.moves import AskHint

COLUMNS = 8

Column = Annotated[int, Field(ge=0, lt=COLUMNS)]


class Spell(Input):
    type: Literal["spell"] = "spell"
    columns: tuple[Column, ...] = Field(strict=False, max_length=COLUMNS)

    @field_validator("columns")
    @classmethod
    def _each_column_once(cls, columns: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(columns)) < len(columns):
            raise Invalid(
                "A word can use each column's top card only once.", code="column_repeated"
            )
        return columns


class Shift(Input):
    type: Literal["shift"] = "shift"
    source: Column
    target: Column


class Undo(Input):
    type: Literal["undo"] = "undo"


class Finish(Input):
    type: Literal["finish"] = "finish"


Move = Spell | Shift | Undo | Finish | AskHint
