"""Categories are stored as keys, and shown in the words that schema 0005 stored."""

from importlib import import_module
from itertools import product

import pytest
from alembic import command
from sqlalchemy import create_engine, select

from tercet.db import database
from tercet.games.engine.errors import Malformed
from tercet.games.quiddler.records import performance as quiddler
from tercet.games.registry.offers import categories_of
from tercet.games.registry.setup import set_up
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.records import performance as setgame
from tercet.people.schema import players
from tercet.records.schema import bests, results

migration = import_module("tercet.db.migrations.versions.0006_category_keys")

EITHER = (False, True)
NEWER_THAN_THE_MIGRATION = {"host-list", "third-card", "four-sets"}
NEWER_THAN_THE_MIGRATION |= {f"{kind}-{count}" for kind in ("to", "from") for count in range(21)}


def set_words(options, seats):
    if options.is_puzzle:
        return "Daily" if options.daily else "Drill" if options.drill else "Six sets"
    parts = [
        MODES[options.mode].title,
        "solitaire" if options.solitaire else "alone" if seats == 1 else f"{seats} players",
        options.long_game and seats > 1 and "longer game",
        options.call and "calling",
        options.mistake == "point" and seats > 1 and "mistakes cost a point",
        options.auto_deal == options.solitaire
        and ("extra cards by themselves" if options.auto_deal else "extra cards on request"),
    ]
    return ", ".join(filter(None, parts))


def quiddler_words(options, seats):
    everyday = options.dictionary == "everyday" and "everyday words"
    if options.daily:
        return "Daily"
    if options.solitaire:
        parts = ["Solitaire" if options.winnable else "Solitaire, random deal", everyday]
    else:
        parts = [
            f"{options.rounds} round{'s' * (options.rounds > 1)}",
            f"{seats} players",
            everyday,
            options.bonuses != "both" and f"bonuses: {options.bonuses}",
            options.floor_at_zero and "no round below zero",
            options.challenges and "challenges",
        ]
    return ", ".join(filter(None, parts))


def combinations(**choices):
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def check_every_table(name, all_options, category, old_words):
    checked = set()
    for given in all_options:
        try:
            setup = set_up(name, given)
        except Malformed:
            continue
        for seats in setup.seat_counts:
            key, words = category(setup.options, seats), old_words(setup.options, seats)
            assert migration.key_for(name, words) == key
            assert categories_of(name).in_words(key) == words
            checked.update(key.split("/"))
    assert checked == categories_of(name).words.keys() - NEWER_THAN_THE_MIGRATION


def test_every_category_of_set_keeps_its_words():
    tables = combinations(
        mode=MODES,
        mistake=("lockout", "point", "none"),
        call=EITHER,
        auto_deal=EITHER,
        long_game=EITHER,
        solitaire=EITHER,
    )
    puzzles = [{"daily": "2024-02-01"}, {"drill": [["colour"]]}, {"six_sets": True}]
    check_every_table("set", tables + puzzles, setgame.category, set_words)


def test_every_category_of_quiddler_keeps_its_words():
    tables = combinations(
        dictionary=("full", "everyday"),
        rounds=range(1, 9),
        bonuses=("both", "longest", "most", "none"),
        floor_at_zero=EITHER,
        challenges=EITHER,
        solitaire=EITHER,
        winnable=EITHER,
        daily=(None, "2024-02-01"),
    )
    check_every_table("quiddler", tables, quiddler.category, quiddler_words)


@pytest.mark.both_databases
def test_the_migration_rewrites_categories_and_leaves_words_that_were_laid(unmigrated_db):
    on_postgresql = unmigrated_db.startswith("postgresql")
    url = (
        unmigrated_db.replace("postgresql", "postgresql+psycopg", 1)
        if on_postgresql
        else f"sqlite:///{unmigrated_db}"
    )
    own = {"player_id": "ann", "game": "quiddler", "code": "A"}
    played = {"finished_at": 1, "measure": "points", "figure": 90}
    played |= {"completed": True, "won": False, "counts": True}
    old = create_engine(url)
    with old.begin() as connection:
        command.upgrade(database._alembic(connection), "0005")
        connection.execute(players.insert(), {"id": "ann", "name": "Ann"})
        connection.execute(results.insert(), own | played | {"category": "2 rounds, 3 players"})
        connection.execute(
            bests.insert(),
            [
                own | {"kind": "points", "label": "Solitaire", "merit": 90},
                own | {"kind": "feat", "label": "solitaire", "merit": 24},
            ],
        )
    old.dispose()

    with database.opened(unmigrated_db) as engine, engine.connect() as connection:
        assert connection.scalar(select(results.c.category)) == "2-rounds/3-seats"
        own_bests = select(bests.c.label).where(bests.c.kind != "listed")
        assert connection.scalars(own_bests).all() == ["solitaire"] * 2
