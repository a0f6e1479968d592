"""A real PostgreSQL on loopback, which is thrown away afterwards."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from urllib.parse import urlsplit

import psycopg

from tests.support.nginx import listens
from tests.support.server import free_port

# It refuses to run as root.
_USER = "nobody" if os.geteuid() == 0 else None


def _program(name):
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    path = shutil.which(name, path=os.pathsep.join(folders))
    assert path, "Install PostgreSQL's server, and put its pg_ctl on the PATH."
    return path


class Postgres:
    def __init__(self, folder):
        self._folder, self.port, self._numbers = folder, free_port(), count()
        self._control("initdb", "-o", "--no-sync --auth=trust --username=tercet --encoding=UTF8")
        self.start()

    def new_database(self, *, like=None):
        server, name = f"postgresql://tercet@127.0.0.1:{self.port}", f"db{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            template = like.rpartition("/")[2] if like else "template1"
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{server}/{name}"

    def start(self):
        # Tests stop processes and never the machine, so what the system has been given is safe.
        settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off -c autovacuum=off"
        self._control("start", "-o", settings, "-l", f"{self._folder}/log")

    def crash(self):
        self._control("stop", "--mode=immediate")

    def _control(self, *arguments):
        command = [_program("pg_ctl"), "--silent", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, check=True, user=_USER, cwd=self._folder)


@contextmanager
def running_postgres():
    with TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        postgres = Postgres(folder)
        try:
            yield postgres
        finally:
            postgres.crash()


@contextmanager
def pooled(url, **settings):
    """The same database through a real PgBouncer."""
    program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    assert program, "Install PgBouncer."
    direct, port = urlsplit(url).port, free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    lines = ["[databases]", f"* = host=127.0.0.1 port={direct} user=tercet", "[pgbouncer]"]
    lines += ["auth_type = any", *(f"{name} = {value}" for name, value in settings.items())]
    with NamedTemporaryFile("w", suffix=".ini") as file:
        print(*lines, sep="\n", file=file, flush=True)
        Path(file.name).chmod(0o644)
        with subprocess.Popen([program, "--quiet", file.name], user=_USER) as process:
            try:
                while not listens(port):
                    assert process.poll() is None
                    time.sleep(0.02)
                yield url.replace(f":{direct}/", f":{port}/")
            finally:
                process.kill()
