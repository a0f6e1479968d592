"""How much a request may bring."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tercet.server.refusals import TooLarge, refuse

BODY_BYTES = 64 * 1024
NAME_CHARACTERS = 40

TOO_LARGE = f"That is too large: the limit is {BODY_BYTES // 1024} kB."


class BodyLimit:
    """Reads a request's body before the routes do, and gives up at the limit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        declared = int(Headers(scope=scope).get("content-length", 0))
        body, more = b"", True
        while more and max(declared, len(body)) <= BODY_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if max(declared, len(body)) > BODY_BYTES:
            return await refuse(TooLarge(TOO_LARGE))(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)
