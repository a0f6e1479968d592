"""Every refusal is a status and one sentence: `{"detail": "..."}`."""

import json

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tercet.engine.errors import IllegalMove, Malformed, Refusal, explain
from tercet.engine.model import Model
from tercet.store.errors import StoreError
from tercet.tables.errors import NotFound, NotYours, Unavailable


class Unidentified(Refusal):
    """There is no valid token."""


class TooLarge(Refusal):
    """The body or frame is over the limit."""


class Problem(Model):
    detail: str


STATUS: dict[type[Exception], int] = {
    Unidentified: 401,
    NotYours: 403,
    NotFound: 404,
    IllegalMove: 409,
    TooLarge: 413,
    Malformed: 422,
    Unavailable: 503,
}

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def refuse(refusal: Exception) -> Response:
    status = STATUS[type(refusal)]
    return _problem(status, str(refusal), _HEADERS.get(status))


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: HTTPConnection, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(StoreError)
    async def store_failed(_: HTTPConnection, error: StoreError) -> Response:
        return refuse(Unavailable(f"The server's database failed ({error})."))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: HTTPConnection, error: RequestValidationError) -> Response:
        return refuse(Malformed(_what_is_invalid(error)))

    @app.exception_handler(HTTPException)
    async def other(_: HTTPConnection, error: HTTPException) -> Response:
        # FastAPI says 400 for a body that is not text, or is nested past the parser's depth.
        if error.status_code == 400:
            return refuse(Malformed("The body is not valid JSON."))
        return _problem(error.status_code, error.detail, dict(error.headers or {}))


def _what_is_invalid(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"The body is not valid JSON: {first['ctx']['error']}."
    if first["loc"] == ("body",) and first["type"] != "value_error":
        return "The body must be a JSON object, sent with Content-Type: application/json."
    return explain(fault | {"loc": fault["loc"][1:]} for fault in error.errors())


def _problem(status: int, detail: str, headers: dict[str, str] | None) -> Response:
    # Escaped to ASCII, because a detail may quote input that UTF-8 cannot hold.
    return Response(json.dumps({"detail": detail}), status, headers, "application/json")
