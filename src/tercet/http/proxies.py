"""Living behind a proxy: under its path, and with its mistakes."""

import logging
import re
from typing import Literal
from urllib.parse import quote, urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tercet.http.network import Network, is_local, network_of
from tercet.refusals import NotYours

PAGE_HEADER = "tercet-page"
"""The page's own address for Tercet. A browser lets no other site send it here."""

_CAME_UNDER_PATH = "tercet.under_path"

_log = logging.getLogger(__name__)

# Strict, because it is the only part of a request that is quoted in the log.
_PAGE = re.compile(
    r"(?P<origin>(?P<scheme>https?)://(?P<host>[\w.-]{1,100}|\[[0-9a-f:]{2,39}\])"
    r"(:(?P<port>\d{1,5}))?)(?P<path>(/[\w.~%-]{1,50}){0,8})",
    re.ASCII,
)

Mistake = Literal["untrusted", "callers", "scheme"]

_SET_BY_PROXIES = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via")

UNKNOWN_PATH = (
    "If a proxy serves Tercet under a path, start Tercet with --public-url and the whole address, "
    "such as --public-url https://example.org/games."
)


class PublicPath:
    """Takes the path off, so that routes and guards see one form of each request."""

    def __init__(self, app: ASGIApp, path: str) -> None:
        self._app, self._path, self._folder = app, path, f"{path}/"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["path"].startswith(self._folder):
            scope["path"] = scope["path"][len(self._path) :]
            scope["raw_path"] = scope["raw_path"].removeprefix(self._path.encode())
            scope[_CAME_UNDER_PATH] = True
        elif scope["path"] == self._path and scope["type"] == "http":
            answer = _redirect(scope, self._folder)
        if scope["path"].endswith("/") and scope["path"].strip("/") and scope["type"] == "http":
            answer = _redirect(scope, _without_last_slash(scope["path"]))
        await answer(scope, receive, send)


def _without_last_slash(path: str) -> str:
    """As a relative URL. Starlette's own redirect would lose the public path."""
    trimmed = path.rstrip("/")
    return "../" * (len(path) - len(trimmed)) + quote(trimmed.rpartition("/")[2])


def _redirect(scope: Scope, target: str) -> RedirectResponse:
    query = scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{target}?{query}" if query else target)


def path_in_browser(request: HTTPConnection) -> str:
    """The public path, or "" for a browser that came to the server's own root."""
    network = network_of(request)
    path: str = network.public_path
    if not path or _CAME_UNDER_PATH in request.scope:
        return path
    if page := request.headers.get(PAGE_HEADER) or request.headers.get("referer"):
        _, _, after_host = page.partition("://")[2].partition("/")
        return path if f"/{after_host}/".startswith(f"{path}/") else ""
    return path if request.headers.get("host") == urlsplit(network.public_url).netloc else ""


class ProxyMistakes:
    """Each kind is logged once, so nobody can flood the log."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._logged: set[str] = set()
        self._path_is_right = False

    def check(self, request: HTTPConnection) -> dict[Mistake, str]:
        """Refuses a page that cannot work. Otherwise, gives advice on what works badly."""
        page = _PAGE.fullmatch(request.headers.get(PAGE_HEADER, ""))
        if not page or page["origin"] != request.headers.get("origin"):
            return {}
        self._require_known_address(request, page)
        if not self._is_proxied(page):
            return {}
        self._path_is_right = True
        found = _hidden_by_proxy(request, page["scheme"])
        for kind, advice in found.items():
            self._log_once(kind, advice)
        return found

    def note_missing_page(self, headers: Headers) -> None:
        if not self._path_is_right and any(name in headers for name in _SET_BY_PROXIES):
            self._log_once(
                "missing", f"A browser asked for a page that is not here. {UNKNOWN_PATH}"
            )

    def _require_known_address(self, request: HTTPConnection, page: re.Match[str]) -> None:
        network = self._network
        host_is_kept = page["origin"].partition("://")[2] == request.headers.get("host")
        if page["path"] not in ("", network.public_path):
            kind, cause = "path", "with a path that Tercet was not told of"
        elif not host_is_kept and page["origin"] != network.public_origin:
            kind, cause = "host", "and changes the Host header"
        else:
            return
        instead = f", in place of {network.public_url}" if network.public_url else ""
        advice = (
            f"A proxy serves Tercet at {page[0]} {cause}. "
            f"If that address is yours, start Tercet with --public-url {page[0]}{instead}."
        )
        self._log_once(kind, advice)
        raise NotYours(advice, code="unknown_address", address=page[0])

    def _is_proxied(self, page: re.Match[str]) -> bool:
        if page["scheme"] == "https" or page["path"]:
            return True
        return not is_local(page["host"].strip("[]")) and page["port"] != str(self._network.port)

    def _log_once(self, kind: str, advice: str) -> None:
        if kind not in self._logged:
            self._logged.add(kind)
            _log.warning(advice)


def _hidden_by_proxy(request: HTTPConnection, scheme: str) -> dict[Mistake, str]:
    # If uvicorn believed the proxy, it has put one of the forwarded addresses in the peer's place.
    peer = request.client.host if request.client else ""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    if forwarded and not re.search(rf"(?<![\w.]){re.escape(peer)}(?![\w.])", forwarded):
        return {
            "untrusted": f"Tercet does not believe the proxy at {peer}, so all players share one "
            f"address's limits. If that proxy is yours, start Tercet with --proxy {peer}."
        }
    found: dict[Mistake, str] = {}
    # A plain request from elsewhere may have come through a forwarded port, which hides nothing.
    if not forwarded and (is_local(peer) or scheme == "https"):
        found["callers"] = (
            "The proxy hides who is calling, so all players share one address's limits. "
            "Make it send X-Forwarded-For."
        )
    if scheme == "https" and request.scope["scheme"] != "https":
        found["scheme"] = (
            "The proxy does not say that players come by HTTPS. Make it send X-Forwarded-Proto."
        )
    return found
