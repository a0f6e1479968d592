"""A leader and scripted members."""

from tests.support.server import Player, ok, token_in
from tests.support.sets import a_set


def enrol(site, code, count):
    members = [site.player(f"Member {number}") for number in range(count)]
    for member in members:
        ok(member.post(f"/api/classes/{code}/pupils"))
    return members


def place_in(code, member):
    return member.at(ok(member.get(f"/api/classes/{code}"))["your_table"])


class Club:
    """A club, with its leader and its members by name. Their paths are relative to it."""

    def __init__(self, site, names="", **settings):
        self.site, founder = site, site.player("Leader")
        self.code = ok(founder.post("/api/classes", {"game": "set", "table_size": 2} | settings))[
            "code"
        ]
        self.leader, self.members = self.visitor(founder), {}
        for name in names.split():
            self.join(name)

    def __getitem__(self, name):
        return self.members[name]

    def visitor(self, player):
        return Player(self.site, player.id, player.name, player.token, f"/api/classes/{self.code}")

    def join(self, name):
        self.members[name] = self.visitor(self.site.player(name))
        return self[name].post("/pupils")

    def plan(self, **plan):
        ok(self.leader.request("PUT", "", {"game": "set", "table_size": 2} | plan))

    def start(self, **body):
        return ok(self.leader.post("/start", body))["round"]

    def place(self, name):
        return self[name].at(ok(self[name].get())["your_table"])

    def take_sets(self, name, count=1):
        place = self.place(name)
        for _ in range(count):
            ok(place.move("claim", cards=a_set(place.view()["board"])))

    def enter(self, round, game, query="", **scores):
        """A score of None is an absence."""
        entries = [
            {"player": self[name].id, "score": score, "absent": score is None}
            for name, score in scores.items()
        ]
        path = f"/rounds/{round['id']}/games/{game['number']}{query}"
        return self.leader.request("PUT", path, {"entries": entries})

    def play_with_real_cards(self, strength):
        """A round in which each member scores their strength. It gives who sat together."""
        round = self.start(real_cards=True)
        for game in round["games"]:
            if len(names := names_in(game)) > 1:
                ok(self.enter(round, game, **{name: strength(name) for name in names}))
        return [names_in(game) for game in round["games"]]

    def standings(self, query=""):
        return ok(self.leader.get(f"/standings{query}"))["standings"]

    def column(self, field, query=""):
        return {row["name"]: row[field] for row in self.standings(query)}


def names_in(game):
    return [entry["name"] for entry in game["entries"]]


def scan(site, card):
    """The player whom a new device becomes, or None."""
    answer = site.http.post("/api/session/transfer", json={"key": card["key"]})
    site.http.cookies.clear()
    if answer.status_code != 200:
        return None
    return Player(site, **answer.json(), token=token_in(answer.cookies))
