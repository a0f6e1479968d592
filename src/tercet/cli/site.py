"""`tercet site`."""

from pathlib import Path

import typer

from tercet.cli.reading import refusing


def site(folder: Path) -> None:
    """Write Tercet as static files, for play with no server. Any static host can serve them."""
    from tercet.hosts.site.compiler import COMPILES_AHEAD
    from tercet.hosts.site.folder import NotOurFolder, write_site

    with refusing(NotOurFolder, OSError):
        write_site(folder)
    typer.echo(f"Wrote the site to {folder}")
    if not COMPILES_AHEAD:
        typer.echo(
            "It will be slow to start. Run this under Python 3.14, which compiles it.", err=True
        )
