"""`tercet words`."""

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from tercet.cli.reading import AsJson, examples, refuse

if TYPE_CHECKING:
    from tercet.games.lexicon.lexicon import Lexicon
    from tercet.games.quiddler.words.referee import Entry, WordSense

app = typer.Typer(help="Look words up in Quiddler's dictionary.", no_args_is_help=True)

Everyday = Annotated[
    bool, typer.Option("--everyday", help="Only the words of an ordinary desk dictionary.")
]


@app.command(epilog=examples("tercet words check pawn kb", "tercet words check za --everyday"))
def check(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="In any case.")],
    everyday: Everyday = False,
    as_json: AsJson = False,
) -> None:
    """Say whether each is a word, why, and what it means."""
    from tercet.games.lexicon.lexicon import lexicon
    from tercet.games.quiddler.play.options import QuiddlerOptions
    from tercet.games.quiddler.words.referee import Referee

    asked = re.findall(r"[^\s,;]+", " ".join(words))
    if not asked:
        refuse("Give a word to check, as in: tercet words check pawn")
    options = QuiddlerOptions(dictionary="everyday" if everyday else "full")
    referee = Referee(lexicon(), options, ())
    entries = {word: referee.entry(word, suggest=not as_json) for word in asked}
    if as_json:
        typer.echo(json.dumps({word: entry.verdict == "word" for word, entry in entries.items()}))
    else:
        for word, entry in entries.items():
            shown = typer.style(word, "green" if entry.verdict == "word" else "red")
            typer.echo(f"{shown}: {_in_words(entry, lexicon())}")


def _in_words(entry: "Entry", lexicon: "Lexicon") -> str:
    line = "a word" if entry.verdict == "word" else "not a word"
    if entry.reason == "full_only":
        line = "not an everyday word"
    elif entry.verdict == "word" and not lexicon.has(entry.word, "everyday"):
        line += ", in the full dictionary only"
    if entry.verdict == "word" and lexicon.is_rude(entry.word):
        line += ", but not at a family table"
    if entry.senses:
        line += f" ({' | '.join(_sense(sense, entry.word) for sense in entry.senses)})"
    if entry.reason != "word":
        line += f". {entry.explanation}"
    if entry.suggestions:
        line += f" Did you mean {' or '.join(entry.suggestions)}?"
    return line


def _sense(sense: "WordSense", word: str) -> str:
    base = "" if sense.base == word else f"{sense.base}: "
    return f"{base}{sense.text} [{sense.part}]" if sense.part else base + sense.text
