"""`tercet backup` and `tercet restore`, and where the database is."""

from pathlib import Path
from typing import Annotated

import typer

from tercet.cli.reading import refuse, refusing
from tercet.db.errors import Damaged, StoreError

Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="TERCET_DB",
        help="An SQLite file, or a postgresql:// URL.",
        show_default="tercet.db in your data folder",
    ),
]
BackupDays = Annotated[
    int,
    typer.Option(
        metavar="N", min=0, envvar="TERCET_BACKUPS", help="Daily backups to keep. 0 makes none."
    ),
]
BackupFolder = Annotated[
    Path | None,
    typer.Option(
        metavar="PATH",
        envvar="TERCET_BACKUP_FOLDER",
        help="Where automatic backups go.",
        show_default="backups, beside the SQLite file or in your data folder",
    ),
]
PruneDays = Annotated[
    int | None,
    typer.Option(
        metavar="DAYS",
        min=1,
        max=36500,
        envvar="TERCET_PRUNE_DAYS",
        help="Delete bot games, and visitors who never played, after this long.",
    ),
]


def located(db: str | None) -> str:
    from tercet.db.database import default_location

    return db or str(default_location())


def backup(file: Path, db: Database = None) -> None:
    """Copy the database to a new SQLite file, and check the copy. This is safe while serving."""
    from tercet.db.backup import back_up
    from tercet.db.backups import Backups

    with refusing(StoreError, OSError):
        try:
            back_up(located(db), file)
        except Damaged as error:
            refuse(f"{error} {Backups(located(db)).how_to_recover()}")
    typer.echo(f"Backed up to {file}")


def restore(
    file: Path,
    db: Database = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Set the database aside even if it is sound.")
    ] = False,
) -> None:
    """Put a backup in place of an empty, lost or damaged database. A damaged file is kept."""
    from tercet.hosts.server.restoring import restore

    with refusing(StoreError):
        typer.echo("\n".join(restore(file, located(db), replace=replace)))
