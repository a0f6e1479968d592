"""Situations in which routes are accepted. Each has a real value for a field of each name."""

from datetime import UTC, datetime
from functools import cached_property

from sqlalchemy import Connection, select

from tercet.people import keys
from tercet.people.schema import mailboxes
from tests.support.carried import a_game_given_up
from tests.support.clubs import Club
from tests.support.finished import pass_held_times, pass_turn, timed_game
from tests.support.practice import stuck_on_boards
from tests.support.server import ok
from tests.support.sets import a_set, play_out

RULES = {"seed": "fuzz", "lockout_seconds": 3}


class Anywhere:
    """A public attribute is the value of the fields of that name."""

    game, mode, category, word, text = "set", "classic", "classic", "cat", "cat"
    address, first_to, seat = "ann@example.org", 2, 1
    options, cards = RULES, ("1rfo", "2rfo", "3rfo")
    _pages = ("/api/me/home",)

    def __init__(self, site, post):
        self._site, self._post, self._browser = site, post, site.http
        self._me = site.player()
        self.day = datetime.fromtimestamp(site.clock(), UTC).date().isoformat()
        self._arise()

    def _arise(self):
        pass

    @cached_property
    def _friend(self):
        return self._site.player("Ben")

    language = "nl"
    player = other = whom = rival = property(lambda self: self._friend.id)

    def knows(self, name):
        return hasattr(self, name)

    def value_of(self, name, otherwise):
        value = getattr(self, name, otherwise)
        return list(value) if isinstance(value, tuple) else value

    def send(self, method, path, query, body):
        headers = self._me.headers | {"Content-Type": "application/json"}
        answer = self._browser.request(method, path, params=query, content=body, headers=headers)
        self._site.http.cookies.clear()
        return answer

    def look_around(self):
        """What was accepted must not break the pages that show it."""
        for path in self._pages:
            assert self._me.get(path.format_map(vars(self))).status_code < 500, path


class LookingBack(Anywhere):
    def _arise(self):
        self.day = "2024-02-29"


class BackOnline(Anywhere):
    played_by = property(lambda self: self._me.id)

    def _arise(self):
        vars(self).update(a_game_given_up())


class InALobby(Anywhere):
    _pages = ("/api/tables/{code}",)

    def _arise(self):
        self._open(self._me, self._friend)

    def _open(self, host, *guests):
        table = {"game": self.game, "options": self.options}
        self.code = ok(host.post("/api/tables", table))["code"]
        self._mine, self._theirs = self._me.at(self.code), self._friend.at(self.code)
        for guest in guests:
            ok(guest.at(self.code).post("/seats", {}))


class Playing(InALobby):
    def _arise(self):
        super()._arise()
        self._view = ok(self._mine.post("/start"))["view"]

    @property
    def move(self):
        return {"type": "claim", "cards": a_set(self._view["board"])}


class Paused(Playing):
    def _arise(self):
        super()._arise()
        ok(self._mine.post("/pause"))


class AskedForASeat(Playing):
    def _arise(self):
        super()._arise()
        newcomer = self._site.player()
        ok(newcomer.at(self.code).post("/seats/1/reclaim"))
        self.asker = newcomer.id


class Proposing(InALobby):
    options = {}  # So that it is rated.

    def _arise(self):
        super()._arise()
        ok(self._mine.post("/start"))
        ok(self._mine.post("/proposal", {"kind": "end"}))


class AGuest(InALobby):
    """Watching a game that has a bot in seat 1."""

    def _arise(self):
        self._open(self._friend)
        ok(self._theirs.post("/seats", {"bot": 1}))
        ok(self._theirs.post("/start"))


class Watching(AGuest):
    seat = 0


class Deserted(InALobby):
    """By the player whose turn it is."""

    game, options, seat = "quiddler", {"seed": "fuzz"}, 1

    def _arise(self):
        super()._arise()
        ok(self._mine.post("/start"))
        pass_turn(self._mine)
        self._site.wait(60)


class KeptWaiting(Deserted):
    def _arise(self):
        super()._arise()
        for _ in range(25):
            self._mine.table()
            self._theirs.table()
            self._site.wait(8)


class Finished(InALobby):
    options = {"mode": "easy"}

    def _arise(self):
        super()._arise()
        ok(self._mine.post("/start"))
        play_out(self._mine)


class Listed(Finished):
    """The friend has a rating, a time on the lists and a public profile."""

    mode = "easy"

    def _arise(self):
        super()._arise()
        self._site.wait(1)
        play_out(timed_game(self._friend))
        pass_held_times(self._site)
        self.finished_at = ok(self._friend.get("/api/me/profile"))["games"][0]["finished_at"]
        ok(self._friend.request("PUT", "/api/me/public-profile", {"shown": True}))


class Challenged(Finished):
    def _arise(self):
        super()._arise()
        challenge = {"rival": self._me.id, "game": "set"}
        self.id = ok(self._friend.post("/api/challenges", challenge))["id"]


class Challenging(Finished):
    def _arise(self):
        super()._arise()
        challenge = {"rival": self._friend.id, "game": "set"}
        self.id = ok(self._me.post("/api/challenges", challenge))["id"]


class Practising(InALobby):
    answer = None

    def _arise(self):
        self._open(self._me)
        ok(self._mine.post("/start"))
        stuck_on_boards(self._mine, 1)
        posed = ok(self._me.get("/api/me/practice/set/round"))
        self.id, self.seed = posed["questions"][0]["id"], posed["seed"]


class WithALink(Anywhere):
    game, cards, lines = "quiddler", ("c", "a", "t", "s"), ({"words": [["a", "t"]]}, {})
    options = {"allowed_words": ["zzz"]}
    player = property(lambda self: self._me.id)

    def _arise(self):
        self.key = ok(self._me.post("/api/me/link"))["key"]
        self.device = ok(self._me.get("/api/me/devices"))[0]["id"]


class Mailed(Anywhere):
    def _arise(self):
        self.address = f"{self._me.id}@example.org"
        ok(self._me.request("PUT", "/api/me/email", {"address": self.address}))
        self._site.send_notices()
        self.key = self._post.next(self.address).key


class Subscribed(Mailed):
    def _arise(self):
        super()._arise()
        ok(self._site.http.post("/api/email/confirm", json={"key": self.key}))
        query = select(mailboxes.c.unsubscribe_key).filter_by(player_id=self._me.id)
        self.key = self._site.run(self._site.services.store.read, Connection.scalar, query)


class Operating(InALobby):
    def _arise(self):
        super()._arise()
        self._browser = self._site.browser()
        assert self._browser.post("/api/operator/session", json={"key": self.key}).is_success
        assert self._me.post("/api/reports", {"player": self._friend.id}).is_success
        self.report = ok(self._browser.get("/api/operator/reports"))["reports"][0]["id"]

    @property
    def key(self):
        key, site = keys.new_secret(), self._site
        site.run(site.services.store.write, keys.add, key, "operator_link", None, site.clock())
        return key


class Judging(Operating, Finished):
    mode = "easy"


class HoldingBack(Operating):
    def _arise(self):
        super()._arise()
        self.code = play_out(timed_game(self._friend))["code"]


class Leading(Anywhere):
    names, qualifiers, table_size = ("Zoe",), 2, 2
    _pages = tuple(f"/api/classes/{{code}}{page}" for page in ("", "/standings.csv", "/rounds"))

    def _arise(self):
        self._club = club = Club(self._site, "Ida Leo", name="Owls")
        self._me, self.code = club.leader.at("").player, club.code
        self._friend = club["Ida"]
        self.member = self.member = club["Ida"].id
        self.into = self.of = club["Leo"].id
        self.members = [self.member]
        self.entries = [
            {"player": self.member, "score": 2, "seconds": 1.0, "place": 1},
            {"player": self.into, "score": 1, "seconds": 2.0, "place": 2},
        ]


class WithARoster(Leading):
    game, options = "quiddler", {}

    def _arise(self):
        super()._arise()
        roster = ok(self._club.leader.post("/members", {"names": ["Max"]}))["members"]
        self.members = [each["id"] for each in roster if each["name"] == "Max"]
        self.into = self.members[0]
        ok(self._club.leader.post("/events", {"name": "Cup"}))
        ok(self._club.leader.post("/words/quiddler", {"text": "cat", "banned": True}))


class InARound(Leading):
    def _arise(self):
        super()._arise()
        round = self._club.start()
        self.round, self.game = round["id"], round["games"][0]["number"]
        self.table = round["games"][0]["table"]


class AfterARound(InARound):
    def _arise(self):
        super()._arise()
        ok(self._club.leader.post("/end"))


class AfterASingleGame(Leading):
    def _arise(self):
        super()._arise()
        ok(self._club.leader.post("/games", {"game": "set", "entries": self.entries}))
        self.round = ok(self._club.leader.get("/rounds"))[0]["id"]


class SharingAScreen(Leading):
    _pages = ("/api/tables/{code}",)

    def _arise(self):
        super()._arise()
        leader = self._club.leader
        ok(leader.request("PUT", f"/members/{self.member}/screen", {"of": leader.id}))
        self.code = ok(leader.post("/tables", {"game": "set"}))["code"]


class Visiting(Leading):
    def _arise(self):
        super()._arise()
        self._me = self._site.player()


def situations_for(route):
    if route.endswith("/pass"):
        return [HoldingBack]
    if "/api/reports/" in route or ("/api/players/" in route and "/sheets" not in route):
        return [Listed]
    if route == "GET /api/daily/{game}/{day}":
        return [LookingBack]
    if "/offline/" in route:
        return [BackOnline]
    if "/operator/" in route:
        return [Judging] if "/results/" in route or "/ratings/" in route else [Operating]
    if "/classes/" in route:
        return [Leading, WithARoster, InARound, AfterARound, AfterASingleGame, Visiting]
    if "/tables/" in route:
        playing = [Playing, Paused, AskedForASeat, Proposing, Deserted, KeptWaiting]
        return [InALobby, *playing, AGuest, Watching, Finished, SharingAScreen]
    if "{code}" in route:
        return [Finished]
    if "/challenges" in route:
        return [Finished, Challenged, Challenging]
    return [Anywhere, WithALink, Mailed, Subscribed, Practising, Finished]
