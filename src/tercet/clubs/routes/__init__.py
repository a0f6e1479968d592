"""Clubs. Pages ask for theirs every second or two, since its tables may be in any process."""

from fastapi import APIRouter

from tercet.clubs.routes import club, members, results, rounds

router = APIRouter()
# The last has a route that takes any word.
for routes in (club, members, results, rounds):
    router.include_router(routes.router)
