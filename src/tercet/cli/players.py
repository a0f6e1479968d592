"""The operator's commands: `players`, `ban`, `unban`, `invite` and `operator`.

They work while the server runs.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated
from unicodedata import normalize

import typer

from tercet.cli.database import Database, located
from tercet.cli.reading import refuse, refusing
from tercet.cli.serve import DEFAULT_PORT
from tercet.db.errors import StoreError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tercet.people.players import Player

Who = Annotated[str, typer.Argument(metavar="NAME_OR_ID", help="As `tercet players` lists them.")]
Search = Annotated[str, typer.Argument(help="Only those whose name holds this.")]
LinkFor = Annotated[
    str | None, typer.Argument(metavar="[NAME_OR_ID]", help="After `link`: whose link to make.")
]
Address = Annotated[str, typer.Option(metavar="URL", help="The address to put in a link.")]


def players(
    text: Search = "",
    who: LinkFor = None,
    db: Database = None,
    public_url: Address = f"http://localhost:{DEFAULT_PORT}",
) -> None:
    """List the players, with their ids. `link NAME` makes a personal link for one who lost it."""
    if who is None:
        _list_players(text, db)
    elif text == "link":
        _make_link(who, db, public_url)
    else:
        refuse(f"Put a name with spaces in quotes: tercet players '{text} {who}'")


def _make_link(who: str, db: str | None, public_url: str) -> None:
    from tercet.http.page import public_url_of
    from tercet.people import keys

    with refusing(ValueError):
        site = public_url_of(public_url)
    player, key = _find(who, db), keys.new_secret()
    if player.banned:
        refuse(f"{player.name} is banned. First: tercet unban {player.id}")
    with connected(db, writing=True) as connection:
        keys.add(connection, key, "personal", player.id, time.time())
    typer.echo(f"{site}/move#{key}")
    typer.echo(
        f"Whoever opens this plays as {player.name} ({player.id}). It replaces their last link.\n"
        "The part from /move on works at any address of this Tercet.",
        err=True,
    )


def _list_players(text: str, db: str | None) -> None:
    from tercet.people.players import everyone

    with connected(db) as connection:
        found = [each for each in everyone(connection) if _plain(text) in _plain(each.name)]
    typer.echo("\n".join(map(_line, found)) or "There is no such player.")


def ban(who: Who, db: Database = None) -> None:
    """Shut a player out of this server. They leave their tables."""
    _set_banned(who, db, True)


def unban(who: Who, db: Database = None) -> None:
    """Let a banned player back in."""
    _set_banned(who, db, False)


def _set_banned(who: str, db: str | None, banned: bool) -> None:
    from tercet.moderation.bans import set_banned

    player = _find(who, db)
    with connected(db, writing=True) as connection:
        done = set_banned(connection, player.id, banned, time.time())
    wordings = {
        "banned_already": "{} was banned already.",
        "let_back_in": "{} can play again.",
        "not_banned": "{} was not banned.",
    }
    typer.echo(wordings.get(done.outcome, "Banned {}.").format(f"{player.name} ({player.id})"))


def _find(who: str, db: str | None) -> "Player":
    from tercet.people.players import everyone

    with connected(db) as connection:
        known = everyone(connection)
    # Ids first, because anyone could take another's id as a name.
    found = [each for each in known if each.id == _plain(who)]
    found = found or [each for each in known if _plain(each.name) == _plain(who)]
    if not found:
        refuse(f"No player has the name or id “{who}”. See: tercet players")
    if len(found) > 1:
        choices = "\n".join(map(_line, found))
        refuse(f"{len(found)} players are called “{who}”. Give an id:\n{choices}")
    return found[0]


@contextmanager
def connected(db: str | None, *, writing: bool = False) -> Iterator["Connection"]:
    from tercet.db.database import for_writing, opened, require_current, transaction

    with (
        refusing(StoreError),
        opened(located(db), migrate=False) as engine,
        transaction(for_writing(engine) if writing else engine) as connection,
    ):
        require_current(connection)
        yield connection


def _plain(name: str) -> str:
    return normalize("NFC", " ".join(name.split())).casefold()


def _line(player: "Player") -> str:
    return f"{player.id}  {'banned' if player.banned else '      '}  {player.name}"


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
    """Make a link to the operator's page. It has reports, names, bans, tables and results."""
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
