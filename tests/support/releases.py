"""A database as an earlier release left it, which nothing has migrated yet."""

import shutil
import sqlite3
from contextlib import closing

import psycopg

from tercet.db.database import is_postgresql, migrate_to, opened, outdated_revision


def copy_unmigrated(file, db):
    """Restoring would migrate the rows in SQLite, and leave PostgreSQL's upgrade untested."""
    if not is_postgresql(db):
        shutil.copy(file, db)
        return
    with opened(db, migrate=False) as engine:
        migrate_to(outdated_revision(str(file)) or "head", engine)
    with closing(sqlite3.connect(file)) as source, psycopg.connect(db) as target:
        target.execute("SET session_replication_role = replica")  # The tables come in any order.
        listed = target.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        for (table,) in listed.fetchall():
            rows = source.execute(f'SELECT * FROM "{table}"')
            columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
            target.execute(f'DELETE FROM "{table}"')
            with target.cursor().copy(f'COPY "{table}" ({columns}) FROM STDIN') as copy:
                for row in rows:
                    copy.write_row(row)
