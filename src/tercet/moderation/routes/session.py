"""Turning the link from `tercet operator` into a cookie, and asking for that cookie."""

import logging

from fastapi import APIRouter, Request, Response

from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.network import is_local
from tercet.people import keys
from tercet.people.routes.cookies import came_by_https, cookie_name
from tercet.people.routes.ways_in import TransferKey
from tercet.refusals import NotYours
from tercet.services import TheServices

entrance = APIRouter()
router = APIRouter()

_log = logging.getLogger(__name__)


async def require_operator(request: Request, app: TheServices) -> None:
    require_own_page(request)
    key = request.cookies.get(_cookie_name(request), "")
    if not await app.store.read(keys.find, key, ["operator_session"], app.clock()):
        raise NotYours("This needs a link from `tercet operator`.", code="operator_only")


@entrance.post("/api/operator/session", status_code=204)
async def open_operators_session(
    body: TransferKey, request: Request, response: Response, app: TheServices
) -> None:
    """A link that came in the clear from another machine is used up, and opens nothing."""
    require_own_page(request)
    if not await app.store.write(keys.use, body.key, ["operator_link"], app.clock()):
        app.quotas.wrong_links.count(address_of(request))
        raise NotYours(
            "That link has been used, or is over ten minutes old.", code="operator_link_expired"
        )
    if not (came_by_https(request) or is_local(request.url.hostname)):
        raise NotYours(
            "The operator's page opens only over HTTPS, or at localhost.", code="operator_in_clear"
        )
    session = keys.new_secret()
    await app.store.write(keys.add, session, "operator_session", None, app.clock())
    _log.info("The operator's page was opened")
    _set_cookie(request, response, session, keys.TERMS["operator_session"].seconds)


@router.delete("/api/operator/session", status_code=204)
async def close_operators_session(request: Request, response: Response, app: TheServices) -> None:
    digest = keys.digest_of(request.cookies[_cookie_name(request)])
    await app.store.write(keys.end, ["operator_session"], digest=digest)
    _set_cookie(request, response, "", 0)


def _cookie_name(request: Request) -> str:
    return f"{cookie_name(request)}_operator"


def _set_cookie(request: Request, response: Response, key: str, seconds: int | None) -> None:
    # With no path, a browser keeps it to this route's folder, wherever a proxy has put that.
    name, secure = _cookie_name(request), came_by_https(request)
    response.set_cookie(
        name, key, seconds, path=None, secure=secure, httponly=True, samesite="strict"
    )
