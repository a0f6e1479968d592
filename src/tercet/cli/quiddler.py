"""`tercet quiddler`."""

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from tercet.cli.reading import (
    STANDARD_INPUT,
    AsJson,
    examples,
    numbered_lines,
    refuse,
    source_name,
    words_in,
)
from tercet.cli.words import Everyday

if TYPE_CHECKING:
    from tercet.games.quiddler.cards import Card
    from tercet.games.quiddler.solver import LayDown

app = typer.Typer(help="Quiddler, away from the table.", no_args_is_help=True)

_COLOURS = {"+": "green", "-": "red"}


@app.command(
    epilog=examples(
        "tercet quiddler solve qu i e t",
        "tercet quiddler solve c,a,t,z --discard --everyday",
        "tercet quiddler solve --file hands.txt --words words.txt --json",
    )
)
def solve(
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD...", help="Up to eleven, as in: qu i e t")
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar="F", help="One hand a line. - is standard input.")
    ] = None,
    discard: Annotated[bool, typer.Option("--discard", help="One card must be discarded.")] = False,
    words: Annotated[
        str | None, typer.Option(metavar="F", help="Use this dictionary, one word a line.")
    ] = None,
    everyday: Everyday = False,
    family: Annotated[bool, typer.Option("--family", help="Leave out rude words.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find the best score of a hand: the cards in words, minus those left over."""
    from tercet.games.lexicon.lexicon import lexicon
    from tercet.games.lexicon.vocabulary import Vocabulary
    from tercet.games.quiddler.solver import best_lay_down

    if bool(cards) == (file is not None):
        refuse("Give either cards or --file, as in: tercet quiddler solve qu i e t")
    if words is not None and (everyday or family):
        refuse("--words replaces the dictionary, so it cannot go with --everyday or --family.")
    if file == words == STANDARD_INPUT:
        refuse("Only one of --file and --words can be standard input.")

    hands = [_hand(" ".join(cards or ()))] if file is None else _hands_in(file)
    if words is None:
        vocabulary = lexicon().vocabulary("everyday" if everyday else "full", rude=not family)
    else:
        vocabulary = Vocabulary.of(words_in(words))
    for hand in hands:
        best = best_lay_down(hand, vocabulary, discard=discard)
        typer.echo(_for_programs(best) if as_json else _for_people(hand, best))


def _hand(text: str, place: str = "") -> list["Card"]:
    from tercet.games.quiddler.notation import parse_hand

    try:
        return parse_hand(text)
    except ValueError as error:
        refuse(f"{place}{error}")


def _hands_in(path: str) -> list[list["Card"]]:
    """All are read before any is solved, so that a bad line leaves no partial answer."""
    hands = []
    for number, line in numbered_lines(path):
        place = f"{source_name(path)}, line {number}: "
        # "Hands" could be five cards, but in a file it is far more likely to be a heading.
        if re.search(r"[A-Z][a-z]{2}|(?i:\b(hand|card)s?\b)", line):
            refuse(
                f"{place}“{line}” looks like a title. Start it with “# ”, or space out its cards."
            )
        hands.append(_hand(line, place))
    if not hands:
        refuse(f"There are no hands in {source_name(path)}.")
    return hands


def _for_programs(best: "LayDown") -> str:
    return json.dumps(
        {"score": best.score, "words": best.words, "unused": best.unused, "discard": best.discard}
    )


def _for_people(hand: list["Card"], best: "LayDown") -> str:
    from tercet.games.quiddler.cards import letters, points
    from tercet.games.quiddler.notation import format_cards

    rows = [(letters(word), format_cards(word), f"{points(word):+}") for word in best.words]
    if best.unused:
        rows.append(("(unused)", format_cards(best.unused), f"{-points(best.unused):+}"))
    if best.discard:
        rows.append(("(discard)", best.discard, ""))
    names, spelt = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [
        typer.style(
            f"  {name:{names}}  {cards:{spelt}}  {gain:>4}".rstrip(), _COLOURS.get(gain[:1])
        )
        for name, cards, gain in rows
    ]
    return "\n".join([f"{format_cards(hand)} scores {best.score}", *lines])
