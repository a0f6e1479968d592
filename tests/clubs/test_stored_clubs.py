"""A class that an earlier release stored becomes a club, with its last round."""

import pytest
from alembic import command
from sqlalchemy import create_engine, text

from tercet.clubs import saved
from tercet.clubs.standings import read_tally
from tercet.db import database
from tercet.tables.saved import find_all

TABLE = "'set', '{}', 's', false, 'teacher', 1"
STORED = f"""
    INSERT INTO players VALUES ('teacher', 'T'), ('ann', 'A'), ('ben', 'B'), ('cat', 'C');
    INSERT INTO classrooms VALUES ('ZCLASS', 'teacher', 'set', '{{}}', 2, 5),
        ('ZEMPTY', 'teacher', 'set', '{{}}', 4, 5);
    INSERT INTO tables (code, game, options, seed, chosen_deal, host_id, created_at, status,
        paused_by_host, classroom) VALUES ('OVER', {TABLE}, 'finished', false, 'ZCLASS'),
        ('PLAYS', {TABLE}, 'playing', false, 'ZCLASS');
    INSERT INTO seats (code, position, name, player_id, bot, "left") VALUES
        ('OVER', 0, 'A', 'ann', NULL, false), ('OVER', 1, 'B', 'ben', NULL, false),
        ('PLAYS', 0, 'C', 'cat', NULL, false), ('PLAYS', 1, 'Bot', NULL, 2, false);
    INSERT INTO results VALUES ('ann', 'OVER', 'set', 2, 'c', 'points', 9, true, false, true),
        ('ben', 'OVER', 'set', 2, 'c', 'points', 15, true, true, true);
    INSERT INTO pupils VALUES ('ZCLASS', 'ann', 'OVER'), ('ZCLASS', 'cat', 'PLAYS')
"""


@pytest.mark.both_databases
def test_its_members_and_their_last_results_are_kept(unmigrated_db):
    is_url = database.is_postgresql(unmigrated_db)
    url = unmigrated_db.replace("://", "+psycopg://") if is_url else f"sqlite:///{unmigrated_db}"
    old = create_engine(url)
    with old.begin() as connection:
        command.upgrade(database._alembic(connection), "0005")
        for statement in STORED.split(";"):
            connection.execute(text(statement))
    old.dispose()

    with database.opened(unmigrated_db) as engine, engine.connect() as connection:
        club = saved.find(connection, "ZCLASS")
        assert (club.is_led_by("teacher"), club.playing) == (True, ["ann", "cat"])
        assert saved.find(connection, "ZEMPTY").table_size == 4
        assert [each.yet_to_come for each in find_all(connection, ["PLAYS"])] == [["cat"]]
        tally = read_tally(connection, club, 1, 1)
    rows = [(each.player, each.points, each.score) for each in tally.standings]
    assert rows == [("ben", 1, 15), ("ann", 0, 9), ("cat", 0, 0)]
    assert (tally.latest.over, tally.latest.table_codes) == (False, ["OVER", "PLAYS"])
