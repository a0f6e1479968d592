"""What a player downloads to keep this Tercet on a device. It is packed when first asked for."""

import asyncio

from fastapi import APIRouter, Response

from tercet.hosts.site.offline import Copy, copy_for_a_server
from tercet.people.routes.callers import Caller
from tercet.refusals import NotFound
from tercet.workers import WorkerPool


def router() -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    packing: asyncio.Task[Copy] | None = None

    async def copy() -> Copy:
        nonlocal packing
        if packing is None or (packing.done() and (packing.cancelled() or packing.exception())):
            packing = asyncio.create_task(_pack())
        return await asyncio.shield(packing)

    @routes.get("/offline.json")
    async def release(_: Caller) -> Response:
        return Response((await copy()).release, media_type="application/json")

    @routes.get("/device/{name}")
    async def engine_file(name: str, _: Caller) -> Response:
        if (content := (await copy()).engine.get(name)) is None:
            raise NotFound("This release has no such file.")
        return Response(content, media_type="application/octet-stream")

    return routes


async def _pack() -> Copy:
    """In a process of its own, which holds up no hint, and gives its memory back."""
    pool = WorkerPool(processes=1)
    try:
        return await pool.run(copy_for_a_server)
    finally:
        pool.stop()
