"""Opening a database, SQLite or PostgreSQL, and bringing its schema up to date."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Insert,
    MetaData,
    Table,
    create_engine,
    event,
    make_url,
    text,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from tercet.db.errors import Conflict, Disconnected, StoreError

# What a device does not need at every start is imported where it is used.
if TYPE_CHECKING:
    from alembic.config import Config
    from alembic.script import ScriptDirectory
    from sqlalchemy.dialects import postgresql

# A database that has gone silent must be noticed soon, so that its tables are let go.
POSTGRESQL_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}
_SQLITE_BUSY_SECONDS = 10
# Of the files that SQLite keeps beside a database.
SQLITE_SUFFIXES = ("-wal", "-shm", "-journal")
# Numbers of PostgreSQL's advisory locks.
MIGRATING, BACKING_UP = 0, 1

Write = Callable[[Connection], None]

metadata = MetaData()


def open_database(location: str, *, migrate: bool = True) -> Engine:
    """At a path or a URL. To migrate is also to create; without it, nothing is written."""
    with naming_the_database(location):
        engine = _postgresql(location) if is_postgresql(location) else _sqlite(location, migrate)
        with transaction(engine) as connection:
            _check_not_newer(connection)
        if migrate:
            if is_postgresql(location):
                _require_own_sessions(engine)
            migrate_to("head", engine)
    return engine


@contextmanager
def naming_the_database(location: str) -> Iterator[None]:
    """Turns a failure into one line for the host."""
    try:
        yield
    except (StoreError, OSError) as error:
        name = without_password(location)
        raise StoreError(f"Cannot use the database {name}: {error}.") from error


@contextmanager
def opened(location: str, *, migrate: bool = True) -> Iterator[Engine]:
    engine = open_database(location, migrate=migrate)
    try:
        yield engine
    finally:
        engine.dispose()


def is_postgresql(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://", "postgresql+psycopg://"))


def default_location() -> Path:
    from platformdirs import user_data_path

    return user_data_path("tercet", appauthor=False) / "tercet.db"


def sqlite_path(location: str) -> Path:
    name = location.removeprefix("sqlite:///")
    if "://" in name or name in ("", ":memory:"):
        raise StoreError("give a file's path, or an sqlite:/// or postgresql:// URL")
    return Path(name).expanduser()


def real_file(location: str) -> Path:
    """SQLite follows links, and keeps its log beside the file itself."""
    with naming_the_database(location):
        return Path(os.path.realpath(sqlite_path(location)))


def require_writable(file: Path) -> None:
    if not file.is_file():
        return
    if not os.access(file, os.W_OK):
        raise StoreError("it is read-only for this user")
    # Reading a read-only database leaves these behind, read-only too.
    for beside in (Path(f"{file}{suffix}") for suffix in SQLITE_SUFFIXES):
        if beside.exists() and not os.access(beside, os.W_OK):
            beside.chmod(beside.stat().st_mode | stat.S_IWUSR)


def _make_private(file: Path) -> None:
    """It holds names, addresses and messages. SQLite gives a new log the database's mode."""
    if not file.exists():
        file.touch(mode=0o600)
    for part in (Path(f"{file}{suffix}") for suffix in ("", ".lock", *SQLITE_SUFFIXES)):
        # Another user's file, or one on a disk that has no modes, stays as it is.
        with suppress(FileNotFoundError, PermissionError):
            part.chmod(part.stat().st_mode & stat.S_IRWXU)


def outdated_revision(location: str) -> str | None:
    """The database's schema, if opening it would migrate it."""
    with opened(location, migrate=False) as engine, transaction(engine) as connection:
        revision = revision_of(connection)
    return None if revision == _scripts().get_current_head() else revision


def without_password(location: str) -> str:
    scheme, _, rest = location.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}" if rest else location


def require_current(connection: Connection) -> None:
    if revision_of(connection) != _scripts().get_current_head():
        raise StoreError("That database is not of this release. Start Tercet on it once first.")


@contextmanager
def one_process_at_a_time(location: str, task: int) -> Iterator[None]:
    """Among those that share a PostgreSQL database. An SQLite file has only one."""
    if not is_postgresql(location):
        yield
        return
    with opened(location, migrate=False) as engine, transaction(engine) as connection:
        _wait_for_lock(connection, task)
        yield


def _wait_for_lock(connection: Connection, task: int) -> None:
    connection.execute(text("SELECT pg_advisory_xact_lock(0, :task)"), {"task": task})


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with store_errors(), engine.begin() as connection:
        yield connection


def for_writing(engine: Engine) -> Engine:
    """The same database, on which a transaction begins by waiting for SQLite's write lock.

    One that begins by reading cannot wait later: it fails if another has written meanwhile.
    """
    return engine.execution_options(sqlite_begin="BEGIN IMMEDIATE")


@contextmanager
def store_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict(_first_line(error.orig)) from error
    except DBAPIError as error:
        kind = Disconnected if error.connection_invalidated else StoreError
        raise kind(_first_line(error.orig)) from error
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def upsert(dialect: str, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An insert that can be told what to do on a conflict."""
    if dialect == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


@cache
def holding_and_replacing(dialect: str, table: Table) -> tuple[Insert, Insert]:
    """The first reads a row, made if need be, and holds it against other processes."""
    insert, values = upsert(dialect, table), [each for each in table.c if not each.primary_key]
    as_they_are = {each.name: each for each in values}
    as_given = {each.name: insert.excluded[each.name] for each in values}
    holding = insert.on_conflict_do_update(index_elements=table.primary_key, set_=as_they_are)
    replacing = insert.on_conflict_do_update(index_elements=table.primary_key, set_=as_given)
    return holding.returning(table), replacing


def _json(value: object) -> str:
    return to_json(value).decode()


def _first_line(error: object) -> str:
    return str(error).partition("\n")[0].rstrip(".")


def _postgresql(location: str) -> Engine:
    try:
        url = make_url(location).set(drivername="postgresql+psycopg")
        engine = create_engine(
            url, pool_pre_ping=True, connect_args=POSTGRESQL_TIMEOUTS, json_serializer=_json
        )
    except ImportError:
        raise StoreError("install Tercet with its extra, as .[postgresql]") from None
    except (ArgumentError, ValueError):
        raise StoreError("that is not a valid URL") from None

    # Before SQLAlchemy's first query, which fails on the bytes that SQL_ASCII gives for text.
    @event.listens_for(engine, "connect", insert=True)
    def require_unicode(connection: Any, _: object) -> None:
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            raise StoreError(
                f"its encoding is {encoding}, which cannot hold every name. Make one with "
                "`createdb --encoding=UTF8 --locale=C --template=template0 NAME`"
            )

    return engine


def _require_own_sessions(engine: Engine) -> None:
    """A table's lock belongs to a session, so two processes that shared one could both hold it."""
    session = text("SELECT pg_backend_pid()")
    with store_errors(), engine.connect() as first, engine.connect() as second:
        given = set()
        for _ in range(2):
            given.add(first.scalar(session))
            first.rollback()
        # Such a pool takes its sessions in turn, or else lends the last one used to the next asker.
        if len(given) > 1 or second.scalar(session) in given:
            raise StoreError(
                "it is behind a pool that shares connections, where two processes could both run "
                "one table. Connect to PostgreSQL directly, or put the pool in session mode"
            )


def _sqlite(location: str, create: bool) -> Engine:
    path = sqlite_path(location)
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
        require_writable(real_file(location))
        _make_private(real_file(location))
    elif not path.is_file():
        raise StoreError("there is no such file")
    return sqlite_engine(path)


def sqlite_engine(path: Path, **options: Any) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _SQLITE_BUSY_SECONDS},
        json_serializer=_json,
        **options,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver would leave reads and migrations outside transactions, so we begin our own.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        statement = connection.get_execution_options().get("sqlite_begin", "BEGIN")
        connection.connection.cursor().execute(statement)

    return engine


def _alembic(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tercet.db:migrations")
    return config


@cache
def _scripts() -> "ScriptDirectory":
    from alembic.script import ScriptDirectory

    return ScriptDirectory.from_config(_alembic())


def revision_of(connection: Connection) -> str | None:
    from alembic.migration import MigrationContext

    return MigrationContext.configure(connection).get_current_revision()


def _check_not_newer(connection: Connection) -> None:
    if revision_of(connection) not in (
        None,
        *(each.revision for each in _scripts().walk_revisions()),
    ):
        raise StoreError("it was made by a newer release of Tercet")


def migrate_to(revision: str, engine: Engine) -> None:
    from alembic import command

    if engine.dialect.name == "sqlite":
        # The file keeps this, and it cannot be set inside a transaction.
        with store_errors(), closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL").fetchall()
    with transaction(for_writing(engine)) as connection:
        if engine.dialect.name == "postgresql":
            _wait_for_lock(connection, MIGRATING)
        if revision_of(connection) != _scripts().get_current_head():
            command.upgrade(_alembic(connection), revision)
        # A read-only database should fail now, and not at the first move.
        connection.execute(text("UPDATE alembic_version SET version_num = version_num"))


@contextmanager
def sole_use_of(location: str) -> Iterator[None]:
    """A killed process loses the lock. On PostgreSQL each table has its own lock instead."""
    with ExitStack() as held:
        if not is_postgresql(location):
            path = real_file(location)
            with naming_the_database(location):
                held.enter_context(_locked(path))
        yield


def _locked(path: Path) -> AbstractContextManager[object]:
    from filelock import FileLock, Timeout

    if path.is_dir():
        raise StoreError("that is a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        return FileLock(f"{path}.lock").acquire(blocking=False)
    except Timeout:
        raise StoreError(
            "it is in use already, by another Tercet. Stop that one, or choose another with --db"
        ) from None
