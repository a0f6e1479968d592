import sqlite3
from contextlib import closing, suppress

from sqlalchemy import Engine, event
from typer.testing import CliRunner

from tercet.cli import app
from tercet.db.database import opened, transaction
from tercet.people.players import Player
from tests.support.commands import refusal
from tests.support.room import add_player


def test_a_ban_goes_through_though_another_writer_takes_every_chance(tmp_path):
    db = str(tmp_path / "tercet.db")
    with opened(db) as engine, transaction(engine) as connection:
        add_player(connection, Player("1", "Ann"), "token")

    with closing(sqlite3.connect(db, timeout=0, isolation_level=None)) as rival:

        def write(*_):
            with suppress(sqlite3.OperationalError):
                rival.execute("INSERT INTO players VALUES (hex(randomblob(8)), 'Ben')")

        event.listen(Engine, "before_cursor_execute", write)
        try:
            result = CliRunner().invoke(app, ["ban", "Ann", "--db", db])
        finally:
            event.remove(Engine, "before_cursor_execute", write)
        assert result.output == "Banned Ann (1).\n"
        assert rival.execute("SELECT player_id FROM bans").fetchall() == [("1",)]


def test_link_is_a_search_until_a_name_follows_it(tercet):
    with opened("db") as engine, transaction(engine) as connection:
        for id, name in enumerate(["Blinky", "Ann", "ann"]):
            add_player(connection, Player(str(id), name), f"token {id}")
    assert tercet("players link --db db")[1].split() == ["0", "Blinky"]
    assert "2 players are called “Ann”. Give an id" in refusal(tercet("players link Ann --db db"))
    assert "No player" in refusal(tercet("players link Zed --db db"))
    assert "quotes" in refusal(tercet("players Brisk Otter --db db"))
    assert tercet("players link 1 --db db")[1].startswith("http://localhost:7381/move#")
