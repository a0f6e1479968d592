import asyncio
import os
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tercet.db.database import (
    for_writing,
    metadata,
    open_database,
    opened,
    sole_use_of,
    transaction,
)
from tercet.db.errors import Conflict, StoreError
from tercet.db.news import announce
from tercet.db.store import Store
from tercet.people import devices
from tercet.people.players import Player
from tests.support.postgres import pooled
from tests.support.room import add_player

pytestmark = pytest.mark.both_databases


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
    writes = [store.write(add_player, Player(id, id), f"secret-{n}") for n, id in enumerate("abac")]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 2 + [Conflict, type(None)]
    assert (await devices.recognise(store, "secret-3", 0)).player == Player("c", "c")
    await store.close()
    assert b"secret" not in (tmp_path / "tercet.db").read_bytes()


def test_a_postgresql_database_that_is_not_in_unicode_is_refused_with_the_remedy(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE bytes ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    with pytest.raises(StoreError, match=r"SQL_ASCII.*createdb --encoding=UTF8"):
        open_database(f"{url.rpartition('/')[0]}/bytes")


@pytest.mark.parametrize("in_turn", [0, 1])
def test_a_postgresql_pool_that_shares_connections_is_refused(postgres, in_turn):
    url = postgres.new_database()
    with pooled(url, pool_mode="transaction", server_round_robin=in_turn) as shared:
        with psycopg.connect(shared) as one, psycopg.connect(shared) as other:
            for each in (one, other):  # The pool then has two sessions to choose from.
                each.execute("SELECT 1")
        with pytest.raises(StoreError, match="pool that shares connections"):
            open_database(shared)


def test_postgresqls_news_arrives_on_a_loop_that_like_windows_cannot_watch_sockets(postgres):
    class LikeWindows(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

    async def hear():
        store, heard = Store(postgres.new_database()), asyncio.Queue()
        listener = SimpleNamespace(
            hear=heard.put_nowait, may_have_missed=lambda: heard.put_nowait("listening")
        )
        relay = asyncio.create_task(store.relay_news())
        with store.news.listening("topic", listener):
            async with asyncio.timeout(20):
                assert await heard.get() == "listening"
                await store.write(announce, ["topic"], "hello")
                assert await heard.get() == "hello"
        relay.cancel()
        await store.close()

    with asyncio.Runner(loop_factory=LikeWindows) as runner:
        runner.run(hear())


def test_a_postgresql_pool_in_session_mode_is_taken(postgres, migrated_postgresql):
    with pooled(postgres.new_database(like=migrated_postgresql), pool_mode="session") as url:
        open_database(url).dispose()


@pytest.mark.parametrize("existing", [False, True])
def test_only_its_owner_can_read_a_database_and_the_files_beside_it(tmp_path, existing):
    db = tmp_path / "tercet.db"
    with ExitStack() as serving:
        if existing:  # As a killed server leaves it, with its log.
            earlier = serving.enter_context(closing(sqlite3.connect(db)))
            earlier.executescript("PRAGMA journal_mode=WAL; CREATE TABLE notes (text)")
            for file in tmp_path.iterdir():
                file.chmod(0o664)
        serving.enter_context(sole_use_of(str(db)))
        serving.enter_context(opened(str(db)))
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert modes == {f"tercet.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}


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
