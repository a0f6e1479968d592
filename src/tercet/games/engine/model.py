"""Bases for everything that is stored or sent."""

from typing import Any

from pydantic import BaseModel, ConfigDict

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
