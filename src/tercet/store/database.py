"""Opening a database and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from tercet.store.errors import Conflict, StoreError


def open_database(location: str) -> Engine:
    """Opens, or creates, the database at a path or an `sqlite:///` URL."""
    try:
        engine = _sqlite(location)
        with transaction(engine) as connection:
            _migrate(connection)
    except (StoreError, OSError) as error:
        raise StoreError(f"Cannot use the database {location}: {error}.") from error
    return engine


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except IntegrityError as error:
        raise Conflict(str(error.orig)) from error
    except DBAPIError as error:
        raise StoreError(str(error.orig)) from error


def upsert(connection: Connection, table: Table) -> sqlite.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table)


def _sqlite(location: str) -> Engine:
    name = location.removeprefix("sqlite:///")
    if "://" in name or name in ("", ":memory:"):
        raise StoreError("give a file's path or an sqlite:/// URL")
    path = Path(name).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(URL.create("sqlite", database=str(path)))

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver would leave reads and migrations outside transactions, so we begin our own.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tercet.store:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError("it was made by a newer release of Tercet") from error
    # A read-only file should fail now, and not at the first move.
    connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
