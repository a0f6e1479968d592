"""Turning the link from `tercet operator` into a cookie, and asking for that cookie."""

import logging

from fastapi import APIRouter, Request, Response

from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.people import operator_keys
from tercet.people.players import new_token
from tercet.people.routes.callers import came_by_https
from tercet.people.routes.ways_in import TransferKey
from tercet.refusals import NotYours
from tercet.services import TheHall, TheQuotas

COOKIE = "tercet_operator"

entrance = APIRouter()
router = APIRouter()

_log = logging.getLogger(__name__)


async def require_operator(request: Request, response: Response, hall: TheHall) -> None:
    require_own_page(request)
    key = request.cookies.get(COOKIE, "")
    if not await hall.store.read(operator_keys.works, "session", key, hall.clock()):
        raise NotYours("This needs a link from `tercet operator`.", code="operator_only")
    response.headers["Cache-Control"] = "no-store"


@entrance.post("/api/operator/session", status_code=204)
async def open_operators_session(
    body: TransferKey, request: Request, response: Response, hall: TheHall, quotas: TheQuotas
) -> None:
    require_own_page(request)
    session, now = new_token(), hall.clock()
    if await hall.store.read(operator_keys.works, "link", body.key, now):
        await hall.store.write(operator_keys.exchange, body.key, session, now)
    if not await hall.store.read(operator_keys.works, "session", session, now):
        quotas.wrong_links.count(address_of(request))
        raise NotYours(
            "That link has been used, or is over ten minutes old.", code="operator_link_expired"
        )
    _log.info("The operator's page was opened")
    _set_cookie(request, response, session, operator_keys.SECONDS["session"])


@router.delete("/api/operator/session", status_code=204)
async def close_operators_session(request: Request, response: Response, hall: TheHall) -> None:
    await hall.store.write(operator_keys.drop, request.cookies[COOKIE])
    _set_cookie(request, response, "", 0)


def _set_cookie(request: Request, response: Response, key: str, seconds: int) -> None:
    # With no path, a browser keeps it to this route's folder, wherever a proxy has put that.
    secure = came_by_https(request)
    response.set_cookie(
        COOKIE, key, seconds, path=None, secure=secure, httponly=True, samesite="strict"
    )
