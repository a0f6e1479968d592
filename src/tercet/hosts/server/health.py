"""How the server is doing: for a health check, `tercet doctor` and Prometheus."""

from collections import Counter
from secrets import compare_digest
from typing import get_args

from fastapi import APIRouter, Request, Response, WebSocket
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tercet import metrics
from tercet.days.notices import outbox
from tercet.refusals import NotFound, Unidentified
from tercet.services import TheHall, services_of
from tercet.tables.state.record import Status

router = APIRouter()


@router.get("/healthz")
async def health(request: Request, hall: TheHall) -> dict[str, str | list[str]]:
    """A caller who says at what address they are is also given any `advice` about the proxy."""
    await hall.store.check()
    advice = services_of(request).proxy_mistakes.check(request).values()
    return {"status": "ok", "advice": list(advice)} if advice else {"status": "ok"}


@router.websocket("/healthz")
async def socket_health(socket: WebSocket) -> None:
    """Shows that WebSockets get through whatever is in between."""
    await socket.accept()
    await socket.send_json({"status": "ok"})
    await socket.close()


@router.get("/metrics", include_in_schema=False)
async def show_metrics(request: Request, hall: TheHall) -> Response:
    _require_operators_token(request)
    in_memory = Counter(table.snapshot.record.status for table in hall.in_memory)
    for status in get_args(Status):
        metrics.TABLES.labels(status).set(in_memory[status])
    waiting, oldest = await hall.store.read(outbox.backlog)
    metrics.OUTBOX.set(waiting)
    metrics.OUTBOX_AGE.set(hall.clock() - oldest if oldest else 0)
    return Response(generate_latest(metrics.REGISTRY), media_type=CONTENT_TYPE_LATEST)


def _require_operators_token(request: Request) -> None:
    """The caller's address counts for nothing, since behind a proxy everyone is this machine."""
    token = services_of(request).metrics_token
    if token is None:
        raise NotFound("Set TERCET_METRICS_TOKEN to turn /metrics on.", code="no_such_route")
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    if not (scheme.lower() == "bearer" and compare_digest(given.strip().encode(), token.encode())):
        raise Unidentified("Send TERCET_METRICS_TOKEN as Authorization: Bearer TOKEN.")
