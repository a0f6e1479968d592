"""The operator's page. Only its own cookie opens these routes: no address, and no player."""

import logging
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from tercet.games.engine.model import Input
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.network import is_local
from tercet.http.texts import PlayerId
from tercet.moderation import operator, reports
from tercet.moderation.operator import KnownPlayer, PlayerDetails, Reports
from tercet.people import keys
from tercet.people.routes.callers import came_by_https, cookie_name, refuse_at_school
from tercet.people.routes.sessions import Naming
from tercet.people.routes.ways_in import TransferKey
from tercet.records import judging, ratings
from tercet.records.judging import HeldTime
from tercet.refusals import PRINTABLE, NotFound, NotYours
from tercet.services import TheHall, TheServices
from tercet.tables.actions.opening import clean_code

entrance = APIRouter()

Word = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]


_log = logging.getLogger(__name__)


async def require_operator(request: Request, app: TheServices) -> None:
    require_own_page(request)
    key = request.cookies.get(_cookie_name(request), "")
    if not await app.store.read(keys.find, key, ["operator_session"], app.clock()):
        raise NotYours("This needs a link from `tercet operator`.", code="operator_only")


router = APIRouter(dependencies=[Depends(require_operator)])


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


class Ban(Input):
    banned: bool


@router.get("/api/operator/players")
async def find_players(
    hall: TheHall, search: Annotated[str, Query(max_length=200, pattern=PRINTABLE)] = ""
) -> list[KnownPlayer]:
    """By part of a name, by id, or by a #tag. With no search, those who are banned."""
    return await hall.store.read(operator.search, search)


@router.get("/api/operator/players/{player}")
async def player_details(player: PlayerId, hall: TheHall) -> PlayerDetails:
    return await hall.store.read(operator.details, player, hall.clock())


@router.put("/api/operator/players/{player}/name", status_code=204)
async def rename_player(player: PlayerId, body: Naming, hall: TheHall) -> None:
    refuse_at_school(hall, "names of your own")
    await operator.rename(hall, player, body.name)


@router.put("/api/operator/players/{player}/ban", status_code=204)
async def ban_player(player: PlayerId, body: Ban, hall: TheHall) -> None:
    await operator.ban(hall, player, body.banned)


@router.delete("/api/operator/players/{player}/results/{code}", status_code=204)
async def take_result_off(player: PlayerId, code: str, hall: TheHall) -> None:
    await hall.store.write(judging.take_off, player, clean_code(code))
    _log.info("The operator took a result of player %s off the lists", player)


@router.get("/api/operator/held-back")
async def held_back_times(hall: TheHall) -> list[HeldTime]:
    """The newest hundred. Taking one off drops it."""
    return await hall.store.read(judging.held_back)


@router.post("/api/operator/players/{player}/results/{code}/pass", status_code=204)
async def pass_time(player: PlayerId, code: str, hall: TheHall) -> None:
    if not await hall.store.write(judging.pass_time, player, clean_code(code)):
        raise NotFound("That time has been passed or dropped already.", code="already_judged")
    _log.info("The operator passed a time of player %s", player)


@router.delete("/api/operator/players/{player}/ratings/{game}/{mode}", status_code=204)
async def reset_rating(player: PlayerId, game: Word, mode: Word, hall: TheHall) -> None:
    await hall.store.write(ratings.reset, player, game, mode)
    _log.info("The operator reset a rating of player %s", player)


@router.get("/api/operator/reports")
async def waiting_reports(hall: TheHall) -> Reports:
    """The newest hundred, with their authors and reporters as they are now."""
    return await operator.waiting_reports(hall)


@router.delete("/api/operator/reports/{report}", status_code=204)
async def dismiss_report(report: Word, hall: TheHall) -> None:
    await hall.store.write(reports.dismiss, report)


@router.post("/api/operator/reports/{report}/erase", status_code=204)
async def erase_reported(report: Word, hall: TheHall) -> None:
    """Takes the text away, unless it has changed since. A player gets a made-up name."""
    await operator.erase(hall, report)


@router.post("/api/operator/tables/{code}/close", status_code=204)
async def close_table(code: str, hall: TheHall) -> None:
    """Its game ends unrated, and its title and chat are deleted."""
    await operator.close_table(hall, code)


def _cookie_name(request: Request) -> str:
    return f"{cookie_name(request)}_operator"


def _set_cookie(request: Request, response: Response, key: str, seconds: int | None) -> None:
    # With no path, a browser keeps it to this route's folder, wherever a proxy has put that.
    name, secure = _cookie_name(request), came_by_https(request)
    response.set_cookie(
        name, key, seconds, path=None, secure=secure, httponly=True, samesite="strict"
    )
