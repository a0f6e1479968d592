"""`tercet arena`."""

import json
import runpy
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tercet.cli.reading import AsJson, Seed, examples, refuse, refusing

if TYPE_CHECKING:
    from tercet.library.arena import Standing
    from tercet.library.game import Bot

EXAMPLES = examples(
    "tercet arena set 3 4",
    "tercet arena quiddler examples/quiddler_bot.py 5 --games 200 --option rounds=3",
)


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="set or quiddler")],
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="A level from 1 to 5, FILE.py or FILE.py:FUNCTION."),
    ],
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="Rounded up, so that all take every seat.")
    ] = 100,
    seed: Seed = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, offline."""
    from tercet.cli.showing import progress
    from tercet.games.engine.errors import Refusal
    from tercet.library.arena import standings

    if len(bots) < 2:
        refuse("Give at least two bots, as in: tercet arena set 3 4")
    deals, game = -(-games // len(bots)), game.lower()
    options = dict(map(_option, option or ()))
    with refusing(Refusal):
        players = [_bot(game, name) for name in bots]
        with progress(deals * len(bots)) as played:
            seed = secrets.token_hex() if seed is None else seed
            results = standings(game, options, players, deals, seed, played)
    (_for_programs if as_json else _for_people)(bots, results, deals * len(bots))


def _option(setting: str) -> tuple[str, Any]:
    name, _, value = (part.strip() for part in setting.lower().partition("="))
    with suppress(ValueError):
        value = json.loads(value)
    return name.replace("-", "_"), value


def _bot(game: str, name: str) -> "Bot":
    from tercet.library.game import bot

    if name.isdecimal():
        return bot(game, int(name))
    file, colon, function = name.rpartition(".py:")
    path, function = (Path(f"{file}.py"), function) if colon else (Path(name), "bot")
    if not path.is_file():
        refuse(f"“{name}” is not a bot: give a level from 1 to 5, or a Python file that exists.")
    sys.path.append(str(path.parent))  # So that it can import the files beside it, as when run.
    found: Bot | None = runpy.run_path(str(path)).get(function)
    if not callable(found):
        refuse(f"{path} has no function called “{function}”. Name yours as {path}:FUNCTION.")
    return found


def _for_programs(names: list[str], results: list["Standing"], games: int) -> None:
    rows = [
        {
            "bot": name,
            "win_rate": each.wins.share,
            "interval": [each.wins.low, each.wins.high],
            "mean_score": each.mean_score,
        }
        for name, each in zip(names, results, strict=True)
    ]
    typer.echo(json.dumps({"games": games, "bots": rows}))


def _for_people(names: list[str], results: list["Standing"], games: int) -> None:
    from tercet.cli.showing import console, interval, table

    rows = table("Bot", "Wins", "95% interval", "Mean score")
    for name, each in zip(names, results, strict=True):
        figures = f"{each.wins.share:.1%}", interval(each.wins, 1), f"{each.mean_score:.1f}"
        rows.add_row(f"level {name}" if name.isdecimal() else name, *figures)
    console.print(f"{games:,} games. Each bot played each deal from every seat.\n")
    console.print(rows)
