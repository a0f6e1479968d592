"""`tercet words`."""

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from tercet.cli.reading import AsJson, examples, refuse

if TYPE_CHECKING:
    from tercet.lexicon.lexicon import Dictionary, Lexicon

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
    """Say whether each is a word, and what it means."""
    from tercet.lexicon.lexicon import lexicon

    asked = dict.fromkeys(re.findall(r"[^\s,;]+", " ".join(words)))
    if not asked:
        refuse("Give a word to check, as in: tercet words check pawn")
    dictionary: Dictionary = "everyday" if everyday else "full"
    if as_json:
        typer.echo(json.dumps({word: lexicon().has(word, dictionary) for word in asked}))
    else:
        for word in asked:
            shown = typer.style(word, "green" if lexicon().has(word, dictionary) else "red")
            typer.echo(f"{shown}: {_verdict(word, lexicon(), dictionary)}")


def _verdict(word: str, lexicon: "Lexicon", dictionary: "Dictionary") -> str:
    if not lexicon.has(word):
        return "not a word"
    if not lexicon.has(word, dictionary):
        return "not an everyday word, though the full dictionary has it"
    verdict = "a word"
    if not lexicon.has(word, "everyday"):
        verdict += ", in the full dictionary only"
    if lexicon.is_rude(word):
        verdict += ", but not at a family table"
    if definition := lexicon.define(word):
        base = "" if definition.base == word.lower() else f"{definition.base}: "
        verdict += f" ({base}{definition.text})"
    return verdict
