"""What the fork server does once, so that no server forked from it has to."""

import gc
from functools import cache

from fastapi.routing import iter_route_contexts

from tercet import workers
from tercet.hosts import app

app.api = cache(app.api)
list(iter_route_contexts(app.api(invite_only=False).routes))  # FastAPI builds them when first used.

# Most tests never need a worker, and starting one costs more than the server does.
workers.ParallelWorkers.warm_up = workers.Workers.warm_up

gc.freeze()
