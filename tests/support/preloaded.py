"""What the fork server does once, so that no server forked from it has to."""

import gc

from tercet import workers
from tercet.db import database
from tests.support.shared_routes import built_routes, share_routes

share_routes()
for invite_only in (False, True):
    built_routes(invite_only)

database._scripts().get_current_head()  # Reads every migration.

# Most tests never need a worker, and starting one costs more than the server does.
workers.ParallelWorkers.warm_up = workers.Workers.warm_up

gc.freeze()
