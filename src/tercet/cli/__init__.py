"""The `tercet` command. Each command imports what it needs, so that the others start fast."""

import io
import sys
from typing import Any

import typer

from tercet.cli import arena, database, players, quiddler, serve, sets, site, words
from tercet.cli.reading import examples


class Utf8Typer(typer.Typer):
    """Writes UTF-8 where Windows would write cp1252. A terminal gets escapes for what it lacks."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and stream.encoding != "utf-8":
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return super().__call__(*args, **kwargs)


# Plain help, because in boxes 80 columns wide, names of options and variables are cut short.
app = Utf8Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(
    invoke_without_command=True,
    help="A card table for you and your friends. With no command, serves it and opens the browser.",
    epilog=examples("tercet --lan", "tercet set solve 1rfo 2rfo 3rfo", "tercet words check pawn"),
)(serve.serve)
app.command(
    help="Serve the table, without opening a browser.",
    epilog=examples("tercet serve --lan", "tercet serve --port 8000 --db postgresql://host/tercet"),
)(serve.serve)
app.command(epilog=examples("tercet doctor --public-url https://cards.example.org"))(serve.doctor)
app.command(epilog=examples("tercet site public"))(site.site)
app.command(epilog=examples("tercet backup monday.db"))(database.backup)
app.command(epilog=examples("tercet restore monday.db --db new.db"))(database.restore)
app.command(epilog=examples("tercet players otter", "tercet players link 'Brisk Otter'"))(
    players.players
)
app.command(epilog=examples("tercet ban 'Brisk Otter'"))(players.ban)
app.command(epilog=examples("tercet unban 'Brisk Otter'"))(players.unban)
app.command(epilog=examples("tercet invite --public-url https://cards.example"))(players.invite)
app.command(epilog=examples("tercet operator --public-url https://cards.example"))(players.operator)
app.command(epilog=arena.EXAMPLES)(arena.arena)
app.add_typer(sets.app, name="set")
app.add_typer(quiddler.app, name="quiddler")
app.add_typer(words.app, name="words")
