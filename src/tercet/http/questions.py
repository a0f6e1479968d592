"""A question carries its version, so that nobody confirms what has stopped being true.

The version is a digest of all that the question promises. A request that names one is refused if it
no longer matches, and the page then asks again.
"""

from hashlib import sha256
from typing import Annotated

from fastapi import Query
from pydantic_core import to_json

from tercet.games.engine.errors import IllegalMove

Version = Annotated[
    str | None,
    Query(
        max_length=64, description="Of what was confirmed. If that has changed, this is refused."
    ),
]


def version_of(*promised: object) -> str:
    return sha256(to_json(promised)).hexdigest()[:16]


def check_unchanged(confirmed: str | None, current: str) -> None:
    if confirmed not in (None, current):
        raise IllegalMove("Things have changed since you were asked.", code="question_changed")
