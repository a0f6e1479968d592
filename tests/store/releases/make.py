"""Writes this release's stored database: `python -m tests.store.releases.make`. Once a release.

The SQL is what a host would have stored. The JSON is what its players were then shown.
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.setgame.modes import MODES
from tests.support.classes import enrol, place_in
from tests.support.finished import play_quiddler
from tests.support.server import Server, ok
from tests.support.sets import a_set, play_out

DAY = "2026-01-01"


def one_move(place):
    table = place.table()
    view, options = table["view"], table["options"]
    if "columns" in view:
        ok(place.move("hint"))
    elif "hand" in view:
        ok(place.move("draw", source="deck"))
    elif options["mode"] == "memory":
        ok(place.move("turn", positions=[0]))
    else:
        ok(place.move("claim", cards=next(MODES[options["mode"]].groups(view["board"]))))


def fill(server):
    """Returns a player's place at each table."""
    ann, ben = server.player("Ann"), server.player("Ben")

    def table(game, *others, start=True, **options):
        code = ok(ann.post("/api/tables", {"game": game, "options": options}))["code"]
        places = [player.at(code) for player in (ann, *others)]
        for place in places[1:]:
            ok(place.post("/seats", {}))
        if start:
            ok(places[0].post("/start"))
        return places

    race, words = table("set", ben, mode="easy"), table("quiddler", ben, rounds=2)
    ok(race[1].post("/chat", {"text": "Good luck"}))
    play_out(race[0])
    play_quiddler(words)
    kept = [race[0], words[0], table("set", ben, start=False)[0]]
    for game, others, options in [
        ("set", [ben], {"mode": "ultra-chain"}),
        ("set", [ben], {"mode": "puzzle"}),
        ("set", [], {"mode": "memory"}),
        ("set", [], {"daily": DAY}),
        ("quiddler", [ben], {"pace": "days"}),
        ("quiddler", [], {"solitaire": True}),
        ("quiddler", [], {"daily": DAY}),
    ]:
        for ended in (True, False):
            places = table(game, *others, **options)
            awaited = places[0].table()["awaited"]
            one_move(places[awaited[0] if awaited else 0])
            if ended:
                ok(places[0].post("/end"))
            kept.append(places[0])

    code = ok(ben.post("/api/classes", {"game": "set", "table_size": 2}))["code"]
    pupil, _ = enrol(server, code, 2)
    ok(ben.post(f"/api/classes/{code}/start"))
    place = place_in(code, pupil)
    ok(place.move("claim", cards=a_set(place.view()["board"])))
    return [*kept, place]


def main():
    target = Path(__file__).with_name(version("tercet"))
    target.mkdir()
    with TemporaryDirectory() as folder:
        with Server(db := Path(folder) / "db") as server:
            places = fill(server)
            paths = ["/api/me/download", f"{places[0].base}/chat"]
            shown = [[each.token, each.base, each.table()] for each in places]
            shown += [[places[0].token, path, ok(places[0].player.get(path))] for path in paths]
        with closing(sqlite3.connect(db)) as connection:
            (target / "stored.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
    (target / "shown.jsonl").write_text("".join(json.dumps(each) + "\n" for each in shown), "utf-8")


if __name__ == "__main__":
    main()
