from tercet.cli import app

app(prog_name="tercet")
