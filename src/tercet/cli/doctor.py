"""`tercet doctor`."""

import typer

from tercet.cli.database import BackupDays, BackupFolder, Database, located
from tercet.cli.reading import refusing
from tercet.cli.serve import DEFAULT_PORT, Port, PublicUrl


def doctor(
    db: Database = None,
    port: Port = DEFAULT_PORT,
    public_url: PublicUrl = None,
    backups: BackupDays = 7,
    backup_folder: BackupFolder = None,
) -> None:
    """Check the database, disk, backups, open files and address, and say what to do."""
    from tercet.hosts.server.checkup import check_up
    from tercet.http.page import public_url_of

    with refusing(ValueError):
        address = public_url and public_url_of(public_url)
    faults = 0
    for finding in check_up(located(db), port, address, backup_folder, backs_up=backups > 0):
        faults += finding.verdict == "mend"
        typer.echo(f"{finding.verdict.upper():5} {finding.subject}: {finding.text}")
    if faults:
        raise typer.Exit(1)
