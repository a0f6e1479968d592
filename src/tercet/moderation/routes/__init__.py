"""The operator's page. Only its own cookie opens these routes: no address, and no player."""

from fastapi import APIRouter, Depends

from tercet.moderation.routes import people, reported, session

router = APIRouter()
router.include_router(session.entrance)
for routes in (session, people, reported):
    router.include_router(routes.router, dependencies=[Depends(session.require_operator)])
