"""Bases for everything that is stored or sent."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, WrapValidator

Seat = int
Time = float
"""Seconds since the Unix epoch, on the server's clock."""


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


# Options that were accepted once are facts: a later, stricter model must not refuse them.


M = TypeVar("M", bound=Model)


def as_stored(model: type[M], fields: Mapping[str, Any]) -> M:
    """Runs no validator. Missing fields get their defaults, and unknown ones are dropped."""
    known = {name: _frozen(fields[name]) for name in model.model_fields if name in fields}
    return model.model_construct(**known)


def unchecked(model: type[Model]) -> WrapValidator:
    """Annotates a field that embeds options. Pydantic would recheck even a finished instance."""
    return WrapValidator(
        lambda given, _: given if isinstance(given, model) else as_stored(model, given)
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
