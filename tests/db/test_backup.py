import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tercet.cli import app
from tercet.db.backup import back_up, restore
from tercet.db.database import open_database
from tercet.db.errors import StoreError
from tests.support.server import Server, ok
from tests.support.sets import play_out

pytestmark = pytest.mark.both_databases


def tercet(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)))
    assert done.exit_code == 0, done.output


def test_a_backup_taken_while_serving_moves_to_postgresql_and_back(own_server, postgres, tmp_path):
    (done, _), (unfinished, _) = own_server.table(), own_server.table(game="quiddler")
    play_out(done)
    profile, hand = ok(done.player.get("/api/me/profile")), unfinished.view()["hand"]
    with ThreadPoolExecutor(1) as pool:
        backing_up = pool.submit(tercet, "backup", tmp_path / "1.db", "--db", own_server.db)
        while not backing_up.done():
            play_out(own_server.table(people=1)[0])
        backing_up.result()

    url = postgres.new_database()
    tercet("restore", tmp_path / "1.db", "--db", url)
    with Server(url) as moved:
        done.server = unfinished.server = moved
        assert ok(done.player.get("/api/me/profile")) == profile
        drawn = ok(unfinished.move("draw", source="deck"))["view"]["drawn"]
        back_up(url, tmp_path / "2.db")
    with Server(tmp_path / "2.db") as back:
        unfinished.server = back
        assert unfinished.view()["hand"] == [*hand, drawn]


def test_nothing_is_ever_overwritten(server, tmp_path):
    server.player()
    file, notes = tmp_path / "backup.db", tmp_path / "notes.txt"
    back_up(str(server.db), file)
    notes.write_text("not a database " * 20)
    for cause, attempt in {
        "exists already": lambda: back_up(str(server.db), notes),
        "no such file": lambda: back_up(str(tmp_path / "typo.db"), tmp_path / "new.db"),
        "Cannot write": lambda: back_up(str(server.db), tmp_path / "nowhere/new.db"),
        "in use already": lambda: restore(file, str(server.db)),
        "not a database": lambda: restore(notes, str(tmp_path / "new.db")),
    }.items():
        with pytest.raises(StoreError, match=cause):
            attempt()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup.db", "notes.txt"]


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_restore_is_refused_while_the_file_is_served_even_if_it_is_empty(own_server, tmp_path):
    back_up(str(own_server.db), tmp_path / "backup.db")
    with pytest.raises(StoreError, match="by another Tercet"):
        restore(tmp_path / "backup.db", str(own_server.db))


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        open_database(str(file))
    assert file.read_bytes() == before


def test_an_error_never_shows_the_password(postgres):
    url = postgres.new_database().replace("@", ":hunter2@") + "_missing"
    with pytest.raises(StoreError, match="does not exist") as error:
        open_database(url)
    assert "hunter2" not in str(error.value)
