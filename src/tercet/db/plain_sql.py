"""The statements that every game needs, written out in SQL that both databases take.

Through SQLAlchemy's own statements, they took about twice as long. JSON must be given as text.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Table


def run(connection: Connection, sql: str, values: Sequence[object]) -> Sequence[Any]:
    """Each value's place is marked with a question mark."""
    if connection.dialect.name == "sqlite":
        driver: Any = connection.connection.dbapi_connection
        rows: Sequence[Any] = driver.execute(sql, values).fetchall()
        return rows
    # Through SQLAlchemy, which notices when the connection has been lost.
    result = connection.exec_driver_sql(sql.replace("?", "%s"), tuple(values))
    return result.all() if result.returns_rows else []


def insert_rows(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], then: str = ""
) -> Sequence[Any]:
    """In one statement. `then` is the SQL after the values, such as ON CONFLICT."""
    if not rows:
        return []
    columns = tuple(rows[0])
    values = [row[column] for row in rows for column in columns]
    return run(connection, _insert(table.name, columns, len(rows), then), values)


def update_row(connection: Connection, table: Table, code: str, values: Mapping[str, Any]) -> None:
    columns = ", ".join(f'"{column}" = ?' for column in values)
    run(connection, f"UPDATE {table.name} SET {columns} WHERE code = ?", [*values.values(), code])


def delete_rows(connection: Connection, table: Table, code: str) -> None:
    run(connection, f"DELETE FROM {table.name} WHERE code = ?", [code])


@lru_cache(maxsize=256)
def _insert(table: str, columns: tuple[str, ...], count: int, then: str) -> str:
    names, row = '", "'.join(columns), ", ".join("?" * len(columns))
    return f"""INSERT INTO {table} ("{names}") VALUES {", ".join([f"({row})"] * count)} {then}"""
