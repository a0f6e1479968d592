"""The operator's page. Only its own cookie opens these routes: no address, and no player."""

import logging
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from tercet.games.engine.model import Input
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.network import is_local
from tercet.http.texts import PlayerId
from tercet.moderation import erasing, operator, reports
from tercet.moderation.operator import KnownPlayer, PlayerDetails, Reports
from tercet.moderation.outcomes import Done
from tercet.people import keys
from tercet.people.routes.callers import came_by_https, cookie_name, refuse_at_school
from tercet.people.routes.sessions import Naming
from tercet.people.routes.ways_in import TransferKey
from tercet.records import judging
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


@router.put("/api/operator/players/{player}/name")
async def rename_player(player: PlayerId, body: Naming, hall: TheHall) -> Done:
    refuse_at_school(hall, "names of your own")
    return await operator.rename(hall, player, body.name)


@router.put("/api/operator/players/{player}/ban")
async def ban_player(player: PlayerId, body: Ban, hall: TheHall) -> Done:
    return await operator.ban(hall, player, body.banned)


@router.delete("/api/operator/players/{player}/results/{code}")
async def take_result_off(player: PlayerId, code: str, hall: TheHall) -> Done:
    return await hall.store.write(operator.take_off, player, clean_code(code), hall.clock())


@router.get("/api/operator/held-back")
async def held_back_times(hall: TheHall) -> list[HeldTime]:
    """The newest hundred. Taking one off drops it."""
    return await hall.store.read(judging.held_back)


@router.post("/api/operator/players/{player}/results/{code}/pass", status_code=204)
async def pass_time(player: PlayerId, code: str, hall: TheHall) -> None:
    if not await hall.store.write(judging.pass_time, player, clean_code(code)):
        raise NotFound("That time has been passed or dropped already.", code="already_judged")
    _log.info("The operator passed a time of player %s", player)


@router.delete("/api/operator/players/{player}/ratings/{game}/{mode}")
async def reset_rating(player: PlayerId, game: Word, mode: Word, hall: TheHall) -> Done:
    return await hall.store.write(operator.reset_rating, player, game, mode, hall.clock())


@router.get("/api/operator/reports")
async def list_reports(hall: TheHall) -> Reports:
    """The newest hundred, open and closed, with their authors and reporters as they are now."""
    return await hall.store.read(operator.all_reports)


@router.delete("/api/operator/reports/{report}", status_code=204)
async def dismiss_report(report: Word, hall: TheHall) -> None:
    """Closes it. It is deleted 30 days later."""
    await hall.store.write(reports.dismiss, report, hall.clock())


@router.post("/api/operator/reports/{report}/reopen", status_code=204)
async def reopen_report(report: Word, hall: TheHall) -> None:
    await hall.store.write(reports.reopen, report)


class Erasing(Input):
    text: str = Field(max_length=500, description="What the reported text has been changed to.")


@router.post("/api/operator/reports/{report}/erase")
async def erase_reported(report: Word, hall: TheHall, body: Erasing | None = None) -> Done:
    """Takes the text away, or says what it has become. A player gets a made-up name."""
    return await erasing.erase(hall, report, body.text if body else None)


@router.post("/api/operator/tables/{code}/close")
async def close_table(code: str, hall: TheHall) -> Done:
    """Its game ends unrated, and its title and chat are deleted."""
    return await operator.close_table(hall, code)


def _cookie_name(request: Request) -> str:
    return f"{cookie_name(request)}_operator"


def _set_cookie(request: Request, response: Response, key: str, seconds: int | None) -> None:
    # With no path, a browser keeps it to this route's folder, wherever a proxy has put that.
    name, secure = _cookie_name(request), came_by_https(request)
    response.set_cookie(
        name, key, seconds, path=None, secure=secure, httponly=True, samesite="strict"
    )
