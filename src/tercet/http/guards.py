"""What holds for every request: a limit on its body, no caching, and whose page sent it."""

from dataclasses import replace

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tercet.http.bodies import is_upload
from tercet.http.limits import Limits
from tercet.http.network import network_of
from tercet.http.problems import refuse
from tercet.refusals import NotYours, TooLarge

_OFFLINE_GAMES = "/api/me/offline/games"


class NeverCached:
    """A proxy such as Cloudflare keeps a CSV file or a 404 for everyone, unless told not to."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def marked(message: Message) -> None:
            if message["type"] in ("http.response.start", "websocket.http.response.start"):
                headers = message.get("headers", ())
                # Only the page's own files say how long they last.
                if all(name != b"cache-control" for name, _ in headers):
                    message["headers"] = [*headers, (b"cache-control", b"no-store")]
            await send(message)

        await self._app(scope, receive, marked)


class BodyLimit:
    """Reads a request's body before the routes do, and gives up at the limit."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or is_upload(scope):
            return await self._app(scope, receive, send)
        limits = self._limits
        if scope["path"] == _OFFLINE_GAMES:
            limits = replace(limits, body_kb=limits.offline_game_kb)
        declared, most = int(Headers(scope=scope).get("content-length", 0)), limits.body_bytes
        body, more = b"", True
        while more and max(declared, len(body)) <= most:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if max(declared, len(body)) > most:
            return await refuse(TooLarge(limits.too_large))(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)


def require_own_page(connection: HTTPConnection) -> None:
    """Browsers attach our cookie to other sites' requests too, but they say whose they are."""
    origin = connection.headers.get("origin")
    if origin is None or origin == network_of(connection).public_origin:
        return
    if origin.partition("://")[2] != connection.headers.get("host"):
        raise NotYours(f"A page from {origin} cannot act for a player here.", code="foreign_page")
