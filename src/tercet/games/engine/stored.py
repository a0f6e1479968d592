"""Options that were accepted once are facts: a later, stricter model must not refuse them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import WrapValidator

from tercet.games.engine.model import Model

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
