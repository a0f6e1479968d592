import asyncio
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tercet.db.database import for_writing, metadata, open_database, opened, transaction
from tercet.db.errors import Conflict, StoreError
from tercet.db.store import Store
from tercet.people import players
from tercet.people.players import Player


def test_the_migrations_build_the_schema_and_commits_reach_the_disk(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new folder/a?b%.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    assert (tmp_path / "new folder/a?b%.db").exists()


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    db = str(tmp_path / "tercet.db")
    open_database(db).dispose()
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        open_database(db)


def test_a_write_transaction_holds_the_lock_from_its_start_and_a_read_does_not(tmp_path):
    db = str(tmp_path / "tercet.db")
    with opened(db) as engine, closing(sqlite3.connect(db, timeout=0)) as rival:
        with transaction(for_writing(engine)), pytest.raises(sqlite3.Error, match="locked"):
            rival.execute("BEGIN IMMEDIATE")
        with transaction(engine):
            rival.execute("BEGIN IMMEDIATE")


@pytest.mark.anyio
async def test_one_conflict_does_not_fail_the_others_in_its_batch(tmp_path):
    store = Store(str(tmp_path / "tercet.db"))
    writes = [
        store.write(players.add, Player(id, id), f"secret-{n}") for n, id in enumerate("abac")
    ]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 2 + [Conflict, type(None)]
    assert await store.read(players.with_token, "secret-3") == Player("c", "c")
    await store.close()
    assert b"secret" not in (tmp_path / "tercet.db").read_bytes()


def test_a_postgresql_database_that_is_not_in_unicode_is_refused_with_the_remedy(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE bytes ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    with pytest.raises(StoreError, match=r"SQL_ASCII.*createdb --encoding=UTF8"):
        open_database(f"{url.rpartition('/')[0]}/bytes")


@contextmanager
def folder_of_an_ordinary_user():
    """Nothing is read-only to root."""
    user = os.getuid()
    os.setresuid(user or 65534, user or 65534, user)
    try:
        with TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.setresuid(user, user, user)


def test_a_read_only_file_can_be_used_once_it_is_mended(migrated_sqlite):
    content = migrated_sqlite.read_bytes()
    with folder_of_an_ordinary_user() as folder:
        (file := folder / "tercet.db").write_bytes(content)
        file.chmod(0o444)
        with pytest.raises(StoreError, match="read-only"):
            open_database(str(file))
        assert list(folder.iterdir()) == [file]
        open_database(str(file), migrate=False).dispose()
        assert not (folder / "tercet.db-shm").stat().st_mode & 0o200
        file.chmod(0o644)
        open_database(str(file)).dispose()
