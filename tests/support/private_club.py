"""A club with typed names, its tables and its people, and all that they keep from outsiders."""

import json
from contextlib import suppress
from datetime import date

from sqlalchemy import select

from tercet.db.database import opened, transaction
from tercet.people.schema import keys, tokens
from tercet.tables.schema import tables
from tests.support.clubs import Club
from tests.support.finished import pass_held_times
from tests.support.server import Player, ok, token_in
from tests.support.sets import play_out, solve_puzzle

TYPED = ["Ida Quokka", "Leo Narwhal", "Max Axolotl", "Year Six Wombats", "Okapi Cup"]
OVER_DAYS = {"game": "quiddler", "options": {"pace": "days"}}


class PrivateClub:
    """Ida is the member, Leo her clubmate, and Max has been removed."""

    def __init__(self, server, post, *, school):
        self.server, self.school = server, school
        self.club = club = Club(server, name=TYPED[3])
        self.leader = club.leader.at("").player
        self._keys = []
        spectator, stranger = server.player("Spectator"), server.player("Stranger")
        ok(club.visitor(spectator).get())  # It is still open to all.

        roster = ok(club.leader.post("/members", {"names": TYPED[:3]}))["members"]
        made = [next(each["id"] for each in roster if each["name"] == name) for name in TYPED[:3]]
        cards = [card["key"] for card in ok(club.leader.post("/cards", {"members": made}))]
        self.member, self.clubmate, removed = (self._sign_in(card) for card in cards)
        old_tablet = self._sign_in(cards[0], shared=True)
        self._keys += cards
        assert club.visitor(spectator).post("/pupils").status_code == 202

        self.tables = self._play(removed)
        ok(club.leader.request("DELETE", f"/pupils/{removed.id}"))
        ok(club.leader.post("/sign-out"))
        self._fill_profiles(post)
        self.callers = {
            "nobody": {},
            "stranger": stranger.headers,
            "spectator": spectator.headers,
            "removed member": removed.headers,
            "signed-out device": {"Cookie": f"{self._cookie}={old_tablet.token}"},
            "member": self.member.headers,
        }
        self._keys += [each.token for each in (self.leader, self.clubmate)]
        self._tokens = [each.token for each in (stranger, spectator, removed, self.member)]
        self._note_what_is_stored()
        self.seats = {c: self.clubmate.at(c).table()["you"] for c in self.tables.values()}
        """The clubmate's, by the table's code."""
        of_the_club = ("finished round", "round", "open table")
        self.private = {club.code, *(self.tables[name] for name in of_the_club)}

    def _sign_in(self, key, shared=False):
        answer = self.server.http.post("/api/session/transfer", json={"key": key, "shared": shared})
        self.server.http.cookies.clear()
        (self._cookie,) = (name for name in answer.cookies if name.count("_") < 2)
        return Player(self.server, **ok(answer), token=token_in(answer.cookies))

    def _play(self, removed):
        """Their codes. The clubmate sits at each."""
        club, leo = self.club, self.clubmate

        def round_against(rival, resting, **plan):
            for player, status in [(rival, "playing"), (resting, "benched")]:
                ok(club.leader.request("PATCH", f"/members/{player.id}", {"status": status}))
            club.plan(**plan)
            return club.start()["games"][0]["table"]

        def table_with(rival, opened_table):
            code = ok(opened_table)["code"]
            ok(rival.at(code).post("/seats", {}))
            ok(leo.at(code).post("/start"))
            return code

        ok(club.leader.post("/events", {"name": TYPED[4]}))
        finished = round_against(removed, self.member)
        play_out(leo.at(finished))
        self.today = date.today().isoformat()
        daily = ok(leo.post(f"/api/daily/set/{self.today}/attempt"))["code"]
        solve_puzzle(leo.at(daily))
        pass_held_times(self.server)
        elsewhere = leo.post("/api/tables", OVER_DAYS | {"public": not self.school})
        return {
            "finished round": finished,
            "round": round_against(self.member, removed, **OVER_DAYS),
            "open table": table_with(self.leader, club.visitor(leo).post("/tables", OVER_DAYS)),
            "elsewhere": table_with(self.leader, elsewhere),
            "daily": daily,
        }

    def _fill_profiles(self, post):
        leo = self.clubmate
        for player in (self.leader, leo):
            self._keys += [ok(player.post(f"/api/me/{k}"))["key"] for k in ("link", "transfer")]
        ok(leo.request("PUT", f"/api/players/{leo.id}/sheets/one", {"names": ["Granny Gnu"]}))
        self._own = ["Granny Gnu", "leos-family@example.org", "leader@example.org"]
        if not self.school:
            post.confirm(leo, self._own[1])
            post.confirm(self.leader, self._own[2])
            ok(leo.at(self.tables["open table"]).post("/chat", {"text": "I live in Tapir Road"}))
            ok(leo.at(self.tables["elsewhere"]).post("/chat", {"text": "Hello"}))

    def _note_what_is_stored(self):
        with opened(str(self.server.db)) as engine, transaction(engine) as connection:
            for column in (tables.c.seed, tokens.c.digest, keys.c.digest):
                self._keys += connection.scalars(select(column))
        self._hands = {
            self.tables[name]: sorted(self.clubmate.at(self.tables[name]).view()["hand"])
            for name in ("round", "open table", "elsewhere")
        }
        # By chance, the member may have been dealt the same three cards.
        self._members_hand = sorted(self.member.at(self.tables["round"]).view()["hand"])

    def leaked(self, caller, text, table=None):
        """What this answer, about this table if any, holds that is not the caller's to see."""
        for_members = [] if caller == "member" else ["Tapir Road"]
        names = [] if caller == "member" and not self.school else TYPED
        others = [token for token in self._tokens if token not in str(self.callers[caller])]
        secrets = (*names, *for_members, *self._own, *self._keys, *others)
        found = [each for each in secrets if each in text]
        hands = [self._hands[table]] if table in self._hands else self._hands.values()
        with suppress(ValueError):
            lists = list(_lists_of_text(json.loads(text)))
            found += [hand for hand in hands if hand in lists and hand != self._members_hand]
        return found


def _lists_of_text(value):
    parts = list(value.values()) if isinstance(value, dict) else value
    if isinstance(parts, list):
        if all(isinstance(part, str) for part in parts):
            yield sorted(parts)
        for part in parts:
            yield from _lists_of_text(part)
