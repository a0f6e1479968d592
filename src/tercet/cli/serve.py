"""`tercet` and `tercet serve`."""

import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

if TYPE_CHECKING:
    from tercet.server.network import Network

DEFAULT_PORT = 7381

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port. 0 takes any free one.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL", help="The database.", show_default="tercet.db in your data folder"
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")]


def play(
    context: typer.Context, port: Port = DEFAULT_PORT, db: Database = None, lan: Lan = False
) -> None:
    """A card table for you and your friends. With no command, serves it and opens the browser."""
    if context.invoked_subcommand is None:
        _run(port, db, lan=lan, at_the_keyboard=True)
    elif (port, db, lan) != (DEFAULT_PORT, None, False):
        context.fail(f"Put options after the command: tercet {context.invoked_subcommand} --…")


def serve(port: Port = DEFAULT_PORT, db: Database = None, lan: Lan = False) -> None:
    """Serve the table, without opening a browser."""
    _run(port, db, lan=lan, at_the_keyboard=False)


def _run(port: int, db: str | None, *, lan: bool, at_the_keyboard: bool) -> None:
    from tercet.server.network import CannotListen
    from tercet.server.process import Server
    from tercet.store.errors import StoreError

    announced = False

    def announce(network: "Network") -> None:
        nonlocal announced
        if not announced:
            _announce_start(network, open_browser=at_the_keyboard)
        announced = True
        if network.lan:
            _announce_lan(network)

    db = db or str(user_data_path("tercet", appauthor=False) / "tercet.db")
    try:
        server = Server(db, port, lan=lan, page_may_open_lan=at_the_keyboard, announce=announce)
    except (CannotListen, StoreError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    with suppress(KeyboardInterrupt):
        server.run()


def _announce_start(network: "Network", *, open_browser: bool) -> None:
    url = f"http://localhost:{network.port}"
    typer.echo(f"Tercet is ready at {url} (Ctrl+C stops it)")
    if open_browser:
        # Some browsers hold their caller until they are closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _announce_lan(network: "Network") -> None:
    import segno

    urls = network.lan_urls()
    if not urls:
        typer.echo("This computer is on no network, so no other device can join yet.")
        return
    typer.echo(f"Phones on this network can join at {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(border=2)
    typer.echo("")
