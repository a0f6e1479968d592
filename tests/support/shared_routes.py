"""FastAPI takes half a second to build Tercet's routes, so a process's apps all share them."""

from functools import cache

from fastapi.routing import iter_route_contexts

from tercet.hosts import app

_new_api = app.api


@cache
def built_routes(invite_only):
    routes = _new_api(invite_only=invite_only).routes
    list(iter_route_contexts(routes))  # They are built when first used.
    return routes


def _api(*, invite_only=False):
    api = _new_api(invite_only=invite_only)
    api.routes[:] = built_routes(invite_only)
    return api


def share_routes():
    app.api = _api
