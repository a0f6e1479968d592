"""The routes of clubs. Their paths say `classes` and `pupils`, as they always have."""

from fastapi import APIRouter

from tercet.clubs.routes import club, members, rounds

router = APIRouter()
# `rounds` comes last, because its `/{order}` would match the others' paths.
for routes in (club, members, rounds):
    router.include_router(routes.router)
