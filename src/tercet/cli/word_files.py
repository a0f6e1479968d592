"""Reading a word list, for `quiddler solve --words` and `serve --words`."""

import re

import typer

from tercet.cli.reading import numbered_lines, refuse, source_name
from tercet.games.lexicon.vocabulary import LONGEST_WORD, is_plain


def words_in(path: str) -> list[str]:
    """In lower case. Entries that no cards can spell are left out, with a note."""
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
