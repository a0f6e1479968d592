"""The `tercet` command. Each command imports what it needs, so that the others start fast."""

import typer

from tercet.cli import quiddler, serve, words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
app.add_typer(quiddler.app, name="quiddler")
app.add_typer(words.app, name="words")
