"""The two sides. Each starts a fresh process, and gives its pid and port."""

import os
import subprocess
from contextlib import contextmanager

from benchmarks.figures import fresh_server
from benchmarks.load.node import PACKAGE, node
from tests.support.server import UNLIMITED


@contextmanager
def tercet():
    # Every socket comes from one address.
    with fresh_server(*UNLIMITED, "--limit=sockets_per_address=1000000") as server:
        yield server.process.pid, server.port


@contextmanager
def boardgameio():
    # Outside production it logs, and checks after each move that the state can be serialised.
    environment = {**os.environ, "NODE_ENV": "production"}
    command = [node(), PACKAGE / "server.js"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield process.pid, int(process.stdout.readline())
        finally:
            process.kill()


SERVERS = {"tercet": tercet, "boardgame.io": boardgameio}
