"""The `tercet` command. Each command imports what it needs, so that the others start fast."""

import typer

from tercet.cli import database, quiddler, serve, words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(
    invoke_without_command=True,
    help="A card table for you and your friends. With no command, serves it and opens the browser.",
)(serve.serve)
app.command(help="Serve the table, without opening a browser.")(serve.serve)
app.command()(database.backup)
app.command()(database.restore)
app.add_typer(quiddler.app, name="quiddler")
app.add_typer(words.app, name="words")
