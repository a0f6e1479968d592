"""Writes this release's stored database: `python -m tests.db.releases.make`. Once a release.

The SQL is what a host would have stored. The JSON is what its players were then shown.
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.games.setgame.modes import MODES
from tests.support.carried import a_game_given_up
from tests.support.clubs import Club, enrol, place_in
from tests.support.finished import play_quiddler
from tests.support.mail import PostOffice
from tests.support.order import done, operator_of
from tests.support.practice import with_missed_hands, with_slow_boards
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


def fill_tables(server):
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


def fill_a_club(server):
    """Each of these gives who is to look, and at which path."""
    club = Club(server, "Cat Dev Eve Flo Gus", name="Thursdays")
    made = ok(club.leader.post("/members", {"id": "roster", "names": ["Hal"]}))["members"]
    (hal,) = (member["id"] for member in made if member["name"] == "Hal")
    ok(club.leader.post("/cards", {"members": [hal]}))
    ok(club.leader.request("PATCH", f"/members/{hal}", {"status": "benched"}))
    ok(club.leader.post("/words/quiddler", {"text": "tercetish"}))
    ok(club.leader.post("/words/quiddler", {"text": "qi", "banned": True}))
    for plan in [{"seating": "swiss"}] * 2 + [{"seating": "knockout", "qualifiers": 2}]:
        club.plan(**plan)
        club.play_with_real_cards(lambda name: ord(name[0]))
    paths = ["/standings", "/standings?season=1", "/rounds", "/events", "/words/quiddler"]
    return [(club.leader, path) for path in paths]


def fill_profiles(server, post):
    slow, rival = with_slow_boards(server), with_missed_hands(server)
    for player, game in [(slow, "set"), (rival, "quiddler")]:
        assert ok(player.get(f"/api/me/practice/{game}"))["due"]
    post.confirm(slow, "slow@example.org")
    ok(slow.post("/api/me/link", {}))
    done(slow.post("/api/reports", {"player": rival.id}))
    with closing(operator_of(server)) as operator:
        done(operator.put(f"/players/{rival.id}/name", json={"name": "Renamed"}))

    first, second = server.table(mode="easy")
    play_out(first)
    ok(first.player.post("/api/challenges", {"rival": second.id, "game": "quiddler"}))
    assert first.player.request("PUT", "/api/me/refused/everyone").is_success
    return [(slow, "/api/me/link"), (slow, "/api/me/download"), (rival, "/api/me/profile")]


def fill_a_travellers_profile(server):
    player = server.player("Ilse")
    ok(player.request("PUT", "/api/me/language", {"language": "nl"}))
    ok(player.post("/api/me/offline/games", a_game_given_up()))
    ok(player.request("PUT", "/api/me/public-profile", {"shown": True}))
    sheets = f"/api/players/{player.id}/sheets"
    ok(player.request("PUT", f"{sheets}/first?version=0", {"names": ["Ilse", "Zoë"]}))
    return [(player, path) for path in ("/api/me/download", "/api/me/profile", sheets)]


def main():
    target = Path(__file__).with_name(version("tercet"))
    target.mkdir()
    with TemporaryDirectory() as folder, PostOffice() as post:
        db = Path(folder) / "db"
        with Server(db, post.option, "--no-invite-only", "--public-url=http://localhost") as server:
            places = fill_tables(server)
            looks = [(place, "") for place in places]
            looks += [(places[0].player, "/api/me/download"), (places[0], "/chat")]
            looks += fill_a_club(server) + fill_profiles(server, post)
            looks += fill_a_travellers_profile(server)
            shown = [[who.token, who.base + path, ok(who.get(path))] for who, path in looks]
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("DELETE FROM push_keys")  # No private key is committed.
            (target / "stored.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
    (target / "shown.jsonl").write_text("".join(json.dumps(each) + "\n" for each in shown), "utf-8")


if __name__ == "__main__":
    main()
