"""Refusals. A refused request changes nothing."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

_FAULTS_NAMED = 3


class Refusal(Exception):
    """Its text is a sentence for programs. The page words it from its `code` and `facts`."""

    code = "refused"

    def __init__(self, *args: object, code: str | None = None, **facts: Any) -> None:
        super().__init__(*args)
        self.code = code or self.code
        self.facts = facts


class Malformed(Refusal):
    """The input is wrong in any state of the game: an unknown card, a missing field."""

    code = "malformed"


class Invalid(Malformed, ValueError):
    """For validators and parsers: pydantic reports only a `ValueError` as a fault of the input."""


class IllegalMove(Refusal):
    """The input is well formed, but not allowed now."""

    code = "not_now"


class TooLate(IllegalMove):
    """Another player got there first."""

    code = "too_late"


class Unavailable(Refusal):
    """The server cannot do this now, but may in a moment."""

    code = "unavailable"


def parse(shape: TypeAdapter[T], data: object) -> T:
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def malformed(faults: Iterable[Mapping[str, Any]]) -> Malformed:
    """Pydantic's faults as one refusal. It names the first few, and has the code of the first."""
    named = [_refusal_for(fault) for fault in list(faults)[:_FAULTS_NAMED]]
    return Malformed(" ".join(map(str, named)), code=named[0].code, **named[0].facts)


def _refusal_for(fault: Mapping[str, Any]) -> Refusal:
    field = ".".join(str(part) for part in fault["loc"])
    match fault["type"]:
        case "value_error" if isinstance(error := fault["ctx"]["error"], Refusal):
            return error
        case "value_error":
            detail = str(fault["ctx"]["error"])
        case "extra_forbidden":
            detail = f"There is no option or field called “{field}”."
            return Malformed(detail, code="unknown_field", field=field)
        case "missing":
            return Malformed(f"“{field}” is missing.", code="missing_field", field=field)
        case _:
            detail = f"“{field}”: {fault['msg']}." if field else f"{fault['msg']}."
    return Malformed(detail, code="bad_value", field=field)
