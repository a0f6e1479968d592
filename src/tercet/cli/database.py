"""`tercet backup` and `tercet restore`, and where the database is."""

from pathlib import Path
from typing import Annotated

import typer

from tercet.cli.reading import refusing
from tercet.store.errors import StoreError

Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="TERCET_DB",
        help="An SQLite file, or a postgresql:// URL.",
        show_default="tercet.db in your data folder",
    ),
]


def located(db: str | None) -> str:
    from platformdirs import user_data_path

    return db or str(user_data_path("tercet", appauthor=False) / "tercet.db")


def backup(file: Path, db: Database = None) -> None:
    """Copy the database to a new SQLite file. This is safe while serving."""
    from tercet.store.backup import back_up

    with refusing(StoreError):
        back_up(located(db), file)
    typer.echo(f"Backed up to {file}")


def restore(file: Path, db: Database = None) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from tercet.store.backup import restore

    with refusing(StoreError):
        restore(file, located(db))
    typer.echo(f"Restored from {file}")
