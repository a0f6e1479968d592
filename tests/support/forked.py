"""`tercet` in a process of its own, forked from one that has already imported it.

Imports are most of what starting a server costs, and the tests start hundreds.
"""

import multiprocessing
import os
import sys
from pkgutil import resolve_name
from tempfile import NamedTemporaryFile

from tests.support.deals import TALLY, seed_deals

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(
    [
        "tercet.cli",
        "tercet.hosts.server.process",
        "cryptography.hazmat.primitives.serialization",
        "filelock",
        "psycopg",
        "segno",
        "uvicorn.protocols.http.auto",
        "uvloop",
        "tests.support.preloaded",
    ]
)


class ForkedTercet:
    """Has the part of `subprocess.Popen` that tests use."""

    def __init__(self, arguments, *, env=None, stderr=None, constants=None):
        """`stderr` is the path of a file. `constants` are replaced, by `"module.NAME"`."""
        reader, writer = _FORK_SERVER.Pipe(duplex=False)
        given = (list(map(str, arguments)), dict(env or os.environ), writer, stderr)
        given += (constants or {}, os.environ.get(TALLY))
        with reader, writer:
            self._process = _FORK_SERVER.Process(target=_run, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid, self.kill = self._process.pid, self._process.kill

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def communicate(self):
        self.wait()
        self.stdout.close()


def refusal_to_serve(*arguments, env=None):
    """The one line with which `tercet serve` must give up."""
    with NamedTemporaryFile("r") as errors:
        process = ForkedTercet(["serve", *arguments], env=env, stderr=errors.name)
        status = process.wait(timeout=60)
        process.kill()
        process.communicate()
        assert status == 2, errors.read()
        (line,) = errors.read().splitlines()
    return line


def _keep_workers_at_normal_priority():
    """They would give way to every other test, and starve on a busy machine."""
    from tercet import workers

    new_pool = workers._new_pool
    workers._new_pool = lambda processes, _niceness, first_job: new_pool(processes, 0, first_job)


def _run(arguments, environment, stdout, stderr, constants, deal_tally):
    from tercet.cli import app

    if deal_tally:
        seed_deals(deal_tally)
    for path, value in constants.items():
        module, _, name = path.rpartition(".")
        assert hasattr(resolve_name(module), name), path
        setattr(resolve_name(module), name, value)
    _keep_workers_at_normal_priority()
    multiprocessing.current_process().daemon = False  # A daemon may not start workers.
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(stdout.fileno(), sys.stdout.fileno())
    if stderr:
        os.dup2(os.open(stderr, os.O_WRONLY), sys.stderr.fileno())
    try:
        app(arguments, prog_name="tercet")
    except SystemExit as ending:
        os._exit(ending.code)  # Returning would wait for the workers, which wait for this.
