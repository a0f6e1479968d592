"""Finding damage in an SQLite file.

The file is only ever opened through SQLite: closing it otherwise would drop this process's locks.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tercet.db.errors import Damaged, StoreError

_READ_WHOLE_AT_A_GLANCE_BYTES = 8 * 2**20
_SMALLEST_PAGE_BYTES = 512
_JSON_COLUMNS = """
    SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.type = 'JSON'
"""


def glance_at(file: Path) -> None:
    """Quick at any size: of a large file it reads only the length, the header and the schema."""
    with _reading(file) as connection:
        if file.stat().st_size <= _READ_WHOLE_AT_A_GLANCE_BYTES:
            _require_ok(connection, "quick_check")


def examine(file: Path) -> None:
    """Reads every page, and compares each index with its table."""
    with _reading(file) as connection:
        _require_ok(connection, "integrity_check")
        # SQLite does not look inside values, and a lost stretch of a file reads as zeros.
        for table, column in connection.execute(_JSON_COLUMNS).fetchall():
            zeros = f"""SELECT 1 FROM "{table}" WHERE instr(CAST("{column}" AS BLOB), x'00')"""
            if connection.execute(zeros).fetchone():
                raise Damaged(f"it is damaged (part of a row of {table} is blank)")


def examine_tables(file: Path, tables: Iterable[str]) -> None:
    """These may be sound in a file that is not."""
    with sqlite_errors(), closing(sqlite3.connect(file)) as connection:
        for table in tables:
            _require_ok(connection, "integrity_check", f"'{table}'")


def is_empty(file: Path) -> bool:
    """Whether it is missing, or knows no player."""
    # Opening a file of no bytes would delete the log beside it.
    if not file.exists() or not file.stat().st_size:
        return True
    with _reading(file) as connection:
        has_players = connection.execute("PRAGMA table_info(players)").fetchall()
        return not (has_players and connection.execute("SELECT 1 FROM players").fetchone())


def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


@contextmanager
def sqlite_errors() -> Iterator[None]:
    """Tells damage from a full disk, a lock or a missing permission."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise Damaged("it is damaged (its text cannot be read)") from error
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Damaged(f"it is damaged ({error})") from error
        raise StoreError(str(error)) from error


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    if not file.is_file():
        raise StoreError("there is no such file")
    size, log = file.stat().st_size, log_of(file)
    if size < _SMALLEST_PAGE_BYTES:
        raise Damaged("it is damaged (too short, or not a database)")
    has_log = log.exists() and log.stat().st_size > 0
    with sqlite_errors(), closing(sqlite3.connect(file)) as connection:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        if size % connection.execute("PRAGMA page_size").fetchone()[0]:
            if not has_log:
                raise Damaged("it is damaged (its end is cut off)")
            # A full disk can leave half a page, whose whole is still in the log.
            _require_ok(connection, "quick_check")
        yield connection


def _require_ok(connection: sqlite3.Connection, check: str, scope: str = "1") -> None:
    (verdict,) = connection.execute(f"PRAGMA {check}({scope})").fetchone()
    if verdict != "ok":
        raise Damaged(f"it is damaged ({verdict.splitlines()[-1]})")
