"""Every feature's routes, put together. Run as a module, it writes the API's schema."""

import json
import sys
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI
from starlette.types import ASGIApp

from tercet.clubs import routes as clubs
from tercet.days.news import HomeFrame, NewsFrame
from tercet.days.routes import home, news, notices
from tercet.hosts.server import health, offline
from tercet.http.guards import BodyLimit, NeverCached
from tercet.http.live.topics import TopicsFrame
from tercet.http.page import page
from tercet.http.problems import Problem, answer_refusals
from tercet.http.proxies import PublicPath
from tercet.moderation.routes import operator, reporting
from tercet.people.routes import email, invitations, sessions, ways_in
from tercet.people.routes.callers import keep_outsiders_out
from tercet.records.routes import carrying, games, lists, profiles
from tercet.services import Services
from tercet.tables.routes import live, seats, tables
from tercet.tables.routes.live import Frame
from tercet.tools import routes as tools

# Routes are tried in order, so the busiest come first.
_ROUTERS: list[APIRouter] = [
    *(live.router, tables.router, seats.router),
    *(news.router, home.router, notices.router),
    *(sessions.router, ways_in.router, email.router, invitations.router),
    *(games.router, lists.router, profiles.router, carrying.router),
    *(reporting.router, operator.entrance, operator.router),
    clubs.router,  # After `reporting`, because its last route takes any word.
    *(tools.router, tools.photo_router, tools.sheets_router),
    health.router,
]


def api(*, invite_only: bool = False) -> FastAPI:
    app = FastAPI(
        title="Tercet",
        version=version("tercet"),
        # The bundled documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    answer_refusals(app)
    if invite_only:
        app.router.dependencies.append(Depends(keep_outsiders_out))
    for router in _ROUTERS:
        app.include_router(router)
    return app


def create_app(services: Services) -> ASGIApp:
    app = api(invite_only=services.invite_only)
    app.state.services = services
    app.include_router(offline.router())
    app.add_middleware(BodyLimit, services.quotas.limits)
    path = services.network.public_path
    app.router.default = page(path, services.proxy_mistakes)
    if path:  # Added last, so that it runs first.
        app.add_middleware(PublicPath, path)
    # Outside the app, because its answer to a crash passes through none of its middleware.
    return NeverCached(app)


if __name__ == "__main__":
    app = api()
    app.add_api_route(
        "/frames", lambda: None, response_model=Frame | NewsFrame | HomeFrame | TopicsFrame
    )
    target = Path(sys.argv[1])
    target.parent.mkdir(exist_ok=True)
    target.write_text(json.dumps(app.openapi()), encoding="utf-8")
