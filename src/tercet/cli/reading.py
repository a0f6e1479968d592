"""What the commands share: reading files and word lists, and refusing bad input."""

import re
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
    """For the foot of a command's help. The backspace keeps the lines from being rewrapped."""
    return "\n".join(["\b", "Examples:", *(f"  {command}" for command in commands)])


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


def words_in(path: str) -> list[str]:
    """In lower case. Entries that no cards can spell are left out, with a note."""
    from tercet.games.lexicon.vocabulary import LONGEST_WORD, is_plain

    words, skipped = [], []
    for number, line in numbered_lines(path):
        # Not apart by spaces: neither "ice cream" nor a title is a list of words.
        for cell in [line] if line.isalpha() else re.split(r"[,;|/\t]", line):
            entry = cell.strip().strip('"“”')
            if is_plain(entry) and len(entry) <= LONGEST_WORD:
                words.append(entry.lower())
            elif entry:
                skipped.append((number, entry))
    if not words:
        refuse(f"There are no words in {source_name(path)}. It should have one word a line.")
    if skipped:
        (number, entry), more = skipped[0], len(skipped) - 1
        note = f"{source_name(path)}, line {number}: skipped “{entry}”, which no cards can spell"
        typer.echo(f"{note}, and {more} more like it." if more else f"{note}.", err=True)
    return words
