"""The `tercet` command. Each command imports what it needs, so that the others start fast."""

import typer

from tercet.cli import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
