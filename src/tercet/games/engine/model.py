"""Bases for everything that is stored or sent."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel, ConfigDict

Seat = int
Time = float
"""Seconds since the Unix epoch, on the server's clock."""


Fields = ParamSpec("Fields")
Json = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )


class Input(Model):
    """Something that a player sends. It is never coerced: `"no"` is not a boolean."""

    model_config = ConfigDict(strict=True)


class Fact(Model):
    """Something that happened in a game. Facts are stored, so a new field needs a default."""

    at: Time


M = TypeVar("M", bound=Model)


def without_validation(model: Callable[Fields, M]) -> Callable[Fields, M]:
    """A constructor that keeps the very objects it is given. It must be given every field.

    Validation would copy each tuple, and `model_construct` is slower still.
    """
    cls: Any = model
    names = set(cls.model_fields)

    def construct(*_: Fields.args, **fields: Fields.kwargs) -> M:
        made: M = cls.__new__(cls)
        made.__setstate__(
            {
                "__dict__": fields,
                "__pydantic_fields_set__": names,
                "__pydantic_extra__": None,
                "__pydantic_private__": None,
            }
        )
        return made

    return construct
