"""Categories become stable keys. They were stored as English words.

The words and keys here are those of this revision, and must not follow later changes to the games.
"""

from alembic import op
from sqlalchemy import ColumnElement, TableClause, column, select, table, true

revision = "0006"
down_revision = "0005"

_SEATS = {f"{seats} players": f"{seats}-seats" for seats in range(2, 9)}

_KEYS = {
    "set": {
        "Full deck": "classic",
        "Easy start": "easy",
        "Chain": "chain",
        "Ultra": "ultra",
        "Ultra 9": "ultra9",
        "Ultra chain": "ultra-chain",
        "Mega": "mega",
        "Ghost": "ghost",
        "Four": "four",
        "Easy four": "four-easy",
        "Easy four chain": "four-easy-chain",
        "Puzzle": "puzzle",
        "Ultra 9 puzzle": "ultra9-puzzle",
        "Easy four puzzle": "four-easy-puzzle",
        "Shuffle": "shuffle",
        "Memory": "memory",
        "alone": "1-seat",
        **_SEATS,
        "solitaire": "solitaire",
        "longer game": "long-game",
        "calling": "call",
        "mistakes cost a point": "mistake-point",
        "extra cards by themselves": "auto-deal",
        "extra cards on request": "no-auto-deal",
        "Daily": "daily",
        "Drill": "drill",
        "Six sets": "six-sets",
    },
    "quiddler": {
        "1 round": "1-round",
        **{f"{rounds} rounds": f"{rounds}-rounds" for rounds in range(2, 9)},
        **_SEATS,
        "everyday words": "everyday",
        "bonuses: longest": "bonuses-longest",
        "bonuses: most": "bonuses-most",
        "bonuses: none": "bonuses-none",
        "no round below zero": "floor",
        "challenges": "challenges",
        "Solitaire": "solitaire",
        "random deal": "random-deal",
        "Daily": "daily",
    },
}


def key_for(game: str, words: str) -> str:
    keys = _KEYS.get(game, {})
    return "/".join(keys.get(part, part) for part in words.split(", "))


def upgrade() -> None:
    results = table("results", column("game"), column("category"))
    bests = table("bests", column("game"), column("kind"), column("label"))
    _rewrite(results, "category", true())
    _rewrite(bests, "label", bests.c.kind != "feat")  # A feat's label is the word that was laid.


def _rewrite(rows: TableClause, name: str, among: ColumnElement[bool]) -> None:
    connection = op.get_bind()
    in_use = select(rows.c.game, rows.c[name]).where(among).distinct()
    for game, words in connection.execute(in_use).all():
        same = rows.update().where(among, rows.c.game == game, rows.c[name] == words)
        connection.execute(same.values({name: key_for(game, words)}))
