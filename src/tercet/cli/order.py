"""`tercet invite` and `tercet operator`. They work while the server runs."""

import time
from typing import Annotated

import typer

from tercet.cli.database import Database
from tercet.cli.players import Address, connected
from tercet.cli.reading import refusing
from tercet.cli.serve import DEFAULT_PORT

_LOCAL = f"http://localhost:{DEFAULT_PORT}"

TakeBack = Annotated[bool, typer.Option("--take-back", help="End all that this command has made.")]


def invite(db: Database = None, public_url: Address = _LOCAL, take_back: TakeBack = False) -> None:
    """Make a link that lets one person into an --invite-only server."""
    from tercet.people import keys

    address, key = _checked(public_url), keys.new_secret()
    with connected(db, writing=True) as connection:
        if take_back:
            keys.end(connection, ["invitation"], owner_id=None)
        else:
            keys.add(connection, key, "invitation", None, time.time())
    if take_back:
        typer.echo("No link from this command works any more.")
    else:
        typer.echo(f"{address}/#invite={key}")
        typer.echo("It lets one person in, within a week.", err=True)


def operator(db: Database = None, public_url: Address = _LOCAL) -> None:
    """Make a link to the operator's page: reports, names, bans, tables and results."""
    from tercet.people import keys

    address, key = _checked(public_url), keys.new_secret()
    with connected(db, writing=True) as connection:
        keys.add(connection, key, "operator_link", None, time.time())
    typer.echo(f"{address}/operator#{key}")
    typer.echo(
        "It works once, for ten minutes. The part from /operator on works at any address "
        "of this Tercet.",
        err=True,
    )


def _checked(public_url: str) -> str:
    from tercet.http.page import public_url_of

    with refusing(ValueError):
        return public_url_of(public_url)
