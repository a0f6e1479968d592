"""The routes that one device has. Each module is imported when a request first needs it."""

from pkgutil import resolve_name

from fastapi import FastAPI
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from tercet.http.problems import answer_refusals
from tercet.services import Services

# In the order in which a first game needs them.
ROUTERS = (
    "tercet.people.routes.sessions:router",
    "tercet.days.routes.news:router",
    "tercet.days.routes.home:router",
    "tercet.tables.routes.tables:router",
    "tercet.tables.routes.seats:router",
    "tercet.tables.routes.live:router",
    "tercet.records.routes.games:router",
    "tercet.records.routes.lists:router",
    "tercet.records.routes.profiles:router",
    "tercet.tools.routes:router",
    "tercet.tools.routes:sheets_router",
    "tercet.records.routes.carrying:device_router",
)


class Routes:
    def __init__(self, services: Services) -> None:
        self._app = FastAPI(openapi_url=None)
        self._app.state.services = services
        answer_refusals(self._app)
        self._unread = list(ROUTERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        while self._unread and not self._has_route_for(scope):
            self._app.include_router(resolve_name(self._unread.pop(0)))
        await self._app(scope, receive, send)

    def _has_route_for(self, scope: Scope) -> bool:
        return any(route.matches(dict(scope))[0] is Match.FULL for route in self._app.routes)
