"""Every refusal is a status and a `Problem`: a sentence for programs, a code and its facts."""

import json
import logging
from collections.abc import Mapping
from time import monotonic
from typing import Any

from fastapi import Depends, FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tercet.db.errors import StoreError
from tercet.games.engine.errors import IllegalMove, Malformed, Refusal, Unavailable, malformed
from tercet.games.engine.model import Model
from tercet.games.engine.offers.tools import PhotoTooLarge
from tercet.http.bodies import refuse_lone_surrogates
from tercet.metrics import REFUSALS
from tercet.refusals import Fault, NotFound, NotYours, TooFast, TooLarge, Unidentified

_STATUS: dict[type[Exception], int] = {
    Unidentified: 401,
    NotYours: 403,
    NotFound: 404,
    IllegalMove: 409,
    TooLarge: 413,
    PhotoTooLarge: 413,
    Malformed: 422,
    TooFast: 429,
    Fault: 500,
    Unavailable: 503,
}

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}

_QUIET_SECONDS = 60
# Refusals with other statuses may quote what a player typed.
_NEEDS_THE_OPERATOR = {429: "A limit was reached", 503: "A request could not be served"}
_ROUTINE = {"table_reloading"}

_log = logging.getLogger(__name__)
_quiet_until: dict[str, float] = {}


class Problem(Model):
    detail: str = Field(description="A sentence that names the cause.")
    code: str = Field(description="A stable name for the cause, such as `too_late`.")
    facts: dict[str, Any] = Field(description="The values that go with the code.")


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(refusal, kind))


def refuse(refusal: Refusal) -> Response:
    status = status_of(refusal)
    wait = {"Retry-After": str(refusal.facts["seconds"])} if isinstance(refusal, TooFast) else None
    return _problem(status, refusal, wait or _HEADERS.get(status))


def answer_refusals(app: FastAPI) -> None:
    """Call it before adding routes."""
    app.router.dependencies.append(Depends(refuse_lone_surrogates))

    @app.exception_handler(Refusal)
    async def refused(_: HTTPConnection, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(StoreError)
    async def store_failed(_: HTTPConnection, error: StoreError) -> Response:
        detail = f"The server's database failed ({error})."
        return refuse(Unavailable(detail, code="database_failed"))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: HTTPConnection, error: RequestValidationError) -> Response:
        return refuse(_invalid_request(error))

    @app.exception_handler(HTTPException)
    async def refused_by_starlette(_: HTTPConnection, error: HTTPException) -> Response:
        return _problem(*_in_our_terms(error), error.headers)

    # Starlette raises the exception again after this answer, so it is still logged.
    @app.exception_handler(Exception)
    async def crashed(_: HTTPConnection, __: Exception) -> Response:
        return refuse(Fault("The server has a fault. Its log has the details."))


def _in_our_terms(error: HTTPException) -> tuple[int, Refusal]:
    match error.status_code:
        case 400:  # FastAPI's answer to a body that is not text, or is nested too deeply to parse.
            return 422, Malformed("The body is not valid JSON.", code="not_json")
        case 404:
            return 404, Refusal(error.detail, code="no_such_route")
        case 405:
            return 405, Refusal(error.detail, code="wrong_method")
    return error.status_code, Refusal(error.detail)


def _invalid_request(error: RequestValidationError) -> Malformed:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return Malformed(f"The body is not valid JSON: {first['ctx']['error']}.", code="not_json")
    if first["loc"] == ("body",) and first["type"] != "value_error":
        detail = "The body must be a JSON object, sent with Content-Type: application/json."
        return Malformed(detail, code="not_json")
    return malformed(fault | {"loc": fault["loc"][1:]} for fault in error.errors())


def _problem(status: int, refusal: Refusal, headers: Mapping[str, str] | None) -> Response:
    note_refusal(status, refusal)
    # Escaped to ASCII, because a refusal may quote input that UTF-8 cannot hold.
    body = json.dumps({"detail": str(refusal), "code": refusal.code, "facts": refusal.facts})
    return Response(body, status, headers, "application/json")


def note_refusal(status: int, refusal: Refusal) -> None:
    REFUSALS.labels(status, refusal.code).inc()
    _log.debug("Refused with %s: %s", status, refusal.code)
    if status not in _NEEDS_THE_OPERATOR or refusal.code in _ROUTINE:
        return
    if monotonic() >= _quiet_until.get(refusal.code, 0):
        _quiet_until[refusal.code] = monotonic() + _QUIET_SECONDS
        _log.warning("%s (%s): %s", _NEEDS_THE_OPERATOR[status], refusal.code, refusal)
