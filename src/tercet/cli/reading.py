"""What the commands share: reading files, and refusing bad input."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

STANDARD_INPUT = "-"

AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON, for programs.")]
Seed = Annotated[str | None, typer.Option(metavar="S", help="Any text, to repeat a run.")]


def examples(*commands: str) -> str:
    """For the foot of a command's help."""
    return "\n\n".join(["Examples:", "\n".join(f"  {command}" for command in commands)])


def refuse(cause: object) -> NoReturn:
    typer.echo(cause, err=True)
    raise typer.Exit(2)


@contextmanager
def refusing(*faults: type[Exception]) -> Iterator[None]:
    try:
        yield
    except faults as error:
        refuse(error)


def source_name(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def numbered_lines(path: str) -> list[tuple[int, str]]:
    """The lines of a file, less comments and those that hold only spaces and empty cells."""
    try:
        data = sys.stdin.buffer.read() if path == STANDARD_INPUT else Path(path).read_bytes()
        text = data.decode("utf-8-sig")
    except OSError as error:
        refuse(f"Cannot read {path}: {error.strerror}.")
    except UnicodeDecodeError:
        refuse(f"Cannot read {source_name(path)}: it is not UTF-8 text. Save it as UTF-8.")
    lines = enumerate((line.strip() for line in text.splitlines()), 1)
    # A comment needs its space, or a spreadsheet's #N/A would take its row away unseen.
    return [(n, line) for n, line in lines if line.strip(' \t,;|"#') and line[:2] != "# "]
