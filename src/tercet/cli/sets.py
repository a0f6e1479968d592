"""`tercet set`."""

import json
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tercet.cli.reading import (
    STANDARD_INPUT,
    AsJson,
    Seed,
    examples,
    numbered_lines,
    refuse,
    refusing,
    source_name,
)

if TYPE_CHECKING:
    from rich.text import Text

    from tercet.games.setgame.cards import Card, Group
    from tercet.games.setgame.odds import Odds
    from tercet.games.setgame.tools import BoardInPhoto

app = typer.Typer(help="SET, away from the table.", no_args_is_help=True)

_COLOURS = {"r": "red", "g": "green", "p": "magenta"}
_CARDS_IN_A_ROW = 4
_GLYPHS = {"o": "●◍○", "d": "◆◈◇", "s": "≋≈~"}


@app.command(
    epilog=examples(
        "tercet set solve 1rfo 2rfo 3rfo 1gfd",
        'tercet set solve "one red solid oval, two red solid ovals, 3 red filled ovals"',
        "tercet set solve --file board.txt --json",
        "tercet set solve --photo table.jpg",
    )
)
def solve(
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD...", help="Codes such as 2pho, or words.")
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar="F", help="Cards from a file. - is standard input.")
    ] = None,
    photo: Annotated[
        str | None, typer.Option(metavar="F", help="Cards from a JPEG, PNG, WebP or HEIC photo.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find every set among some cards."""
    from tercet.games.setgame.cards import read_lines
    from tercet.games.setgame.solver import sets_among

    if photo is not None:
        if cards or file is not None:
            refuse("Give either a photo or cards, not both.")
        found = _board_in(photo)
        if as_json:
            typer.echo(json.dumps(found.model_dump(exclude={"corners", "aspect"})))
        else:
            _show_photo(found)
        return
    typed = " ".join(cards or ()).splitlines()
    lines = [("", line) for line in typed] + ([] if file is None else _lines_of(file))
    with refusing(ValueError):
        board = read_lines(lines)
    if not board:
        refuse(
            "Give some cards, as in: tercet set solve 1rfo 2rfo 3rfo"
            if file is None
            else f"There are no cards in {source_name(file)}."
        )
    sets = list(sets_among(board))
    if as_json:
        typer.echo(json.dumps({"sets": sets}))
    else:
        _show_sets(board, sets)


@app.command(
    epilog=examples("tercet set odds", "tercet set odds --games 1000000 --seed 7 --plot odds.svg")
)
def odds(
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="Whole games.")
    ] = 100_000,
    seed: Seed = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Draw the odds in this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Simulate games, to see how often there is no set."""
    from tercet.cli.showing import progress
    from tercet.games.setgame.odds import SIZES, simulate
    from tercet.games.setgame.odds import plot as draw

    if plot and plot.suffix.lower() != ".svg":
        refuse(f"The plot is an SVG picture, so call it {plot.stem or 'odds'}.svg.")
    if plot and not plot.parent.is_dir():
        refuse(f"Cannot write {plot}: there is no folder {plot.parent}.")
    with progress(games) as played:
        found = simulate(games, secrets.token_hex() if seed is None else seed, played)
    if as_json:
        answer = {
            "games": games,
            "fresh": {size: found.fresh(size).share for size in SIZES},
            "in_play": {size: found.in_play(size).share for size in SIZES},
            "never_extra": found.never_extra.share,
            "leftover": {0: 0.0} | {size: each.share for size, each in found.leftover.items()},
        }
        typer.echo(json.dumps(answer))
    else:
        _show_odds(found)
    if plot:
        try:
            plot.write_text(draw(found), encoding="utf-8")
        except OSError as error:
            refuse(f"Cannot write {plot}: {error.strerror}.")


@app.command(
    epilog=examples(
        "tercet set worksheet",
        "tercet set worksheet --level third-card --seed 4821 --out monday.html",
    )
)
def worksheet(
    level: Annotated[
        Literal["third-card", "four-sets", "six-sets"], typer.Option(help="Easiest first.")
    ] = "six-sets",
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The number at the foot of an earlier sheet.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="The key goes in FILE-key.html.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write a worksheet and its answer key, to print from a browser."""
    from pydantic import ValidationError

    from tercet.games.setgame.puzzle import worksheet as paper

    seed = str(1000 + secrets.randbelow(9000)) if seed is None else seed.strip()
    try:
        made = paper.worksheet(paper.WorksheetWanted(level=level, seed=seed))
    except ValidationError:
        refuse(f"A seed is 1 to {paper.SEED_CHARACTERS} letters, digits, spaces and . - _")
    out = out or Path(f"set-{level}-{seed}.html")
    if out.suffix.lower() != ".html":
        refuse(f"The sheet is a web page, so call it {out.stem or 'sheet'}.html.")
    key = out.with_stem(f"{out.stem}-key")
    for path, title, picture in ((out, made.title, made.sheet), (key, "Answer key", made.key)):
        try:
            path.write_text(paper.as_html(title, picture), encoding="utf-8")
        except OSError as error:
            refuse(f"Cannot write {path}: {error.strerror}.")
    if as_json:
        files = {"seed": seed, "sheet": str(out), "key": str(key)}
        typer.echo(json.dumps(files | made.model_dump(include={"puzzles"})))
    else:
        typer.echo(f"Wrote {out} and {key}. Open them in a browser to print them.")


def _lines_of(path: str) -> list[tuple[str, str]]:
    from tercet.games.setgame.cards import is_title

    lines = [(f"{source_name(path)}, line {n}: ", line) for n, line in numbered_lines(path)]
    first = next((index for index, (_, line) in enumerate(lines) if not is_title(line)), 0)
    for place, title in lines[:first]:
        typer.echo(f"{place}skipped “{title[:60]}” as a title.", err=True)
    return lines[first:]


def _board_in(photo: str) -> "BoardInPhoto":
    from tercet.games.engine.errors import Invalid
    from tercet.games.engine.offers.tools import MOST_BYTES
    from tercet.games.setgame.tools import solve_photo

    try:
        with sys.stdin.buffer if photo == STANDARD_INPUT else Path(photo).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        refuse(f"Cannot read {photo}: {error.strerror}.")
    try:
        return solve_photo(data)
    except Invalid as error:
        refuse(f"Cannot read {source_name(photo)}. {error}")


def _show_photo(found: "BoardInPhoto") -> None:
    from rich.text import Text

    from tercet.cli.showing import console

    if not found.cards:
        console.print("No cards were found in the photo.")
        return
    marked = [_drawn(card) + ("?" if card in found.doubtful else " ") for card in found.cards]
    for start in range(0, len(marked), _CARDS_IN_A_ROW):
        console.print(Text("  ").join(marked[start : start + _CARDS_IN_A_ROW]))
    console.print()
    if found.doubtful:
        console.print(f"Check the cards marked ?, which may be misread: {' '.join(found.doubtful)}")
    for corners in found.unread:
        across, down = (sum(each) / len(corners) for each in zip(*corners, strict=True))
        console.print(
            f"What looks like a card was not read, {across:.0%} across and {down:.0%} down."
        )
    if not found.doubtful and not found.unread:
        _show_sets(list(found.cards), list(found.sets))
    elif found.sets:
        console.print("Going by what was read: ", end="")
        _show_sets(list(found.cards), list(found.sets))
    else:
        console.print("Not sure whether there is a set: none was found in what was read.")


def _drawn(card: "Card") -> "Text":
    from rich.text import Text

    number, colour, shading, shape = list(card)
    glyphs = _GLYPHS[shape]["fhe".index(shading)] * int(number)
    return Text(f"{glyphs:3} {card}", _COLOURS[colour])


def _show_sets(board: list["Card"], sets: list["Group"]) -> None:
    from tercet.cli.showing import console, table
    from tercet.games.setgame.cards import kind_of

    count = {0: "No set", 1: "One set"}.get(len(sets), f"{len(sets)} sets")
    console.print(f"{count} among {len(board)} card{'s' * (len(board) > 1)}.")
    if sets:
        rows = table("Cards", "", "", "They differ in")
        for group in sets:
            rows.add_row(*map(_drawn, group), ", ".join(kind_of(group)))
        console.print(rows)


def _show_odds(odds: "Odds") -> None:
    from tercet.cli.showing import console, interval, table
    from tercet.games.setgame.odds import BOOKLET_ODDS, SIZES

    setless = table("No set among", "Chance", "95% interval", "Odds", "Booklet")
    for size in SIZES:
        for when, chance in (("fresh", odds.fresh(size)), ("in play", odds.in_play(size))):
            against = f"{1 / chance.share - 1:,.1f}:1" if chance.share else "not seen"
            figures = f"{chance.share:.3%}", interval(chance, 3), against
            setless.add_row(f"{size} cards, {when}", *figures, f"{BOOKLET_ODDS[size]:,}:1")
    left = table("Cards left", "Games", "95% interval", "")
    for size, each in odds.leftover.items():
        left.add_row(
            str(size), f"{each.share:.2%}", interval(each, 2), "█" * round(40 * each.share)
        )
    never = odds.never_extra
    console.print(f"{odds.games:,} games, in which a random one of the sets is taken.\n")
    console.print(setless, "", left, "")
    console.print(f"{never.share:.1%} of games never need extra cards ({interval(never, 1)}).")
