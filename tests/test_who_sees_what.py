"""No route or topic gives anyone a name, address, key or hidden card that is not theirs.

Add a new route to `ROUTES`, with a body that it accepts, or None. Each is asked by each of
`PrivateClub.callers`, at each of its tables. `{...}` is filled in from `blanks`. Each GET that
is also a topic is followed as one, by socket and by poll.
"""

import json
import re
from contextlib import ExitStack, suppress
from functools import partial
from itertools import takewhile

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tercet.days.routes.news import MOST_TOPICS
from tercet.hosts.app import api
from tests.support.carried import a_game_given_up
from tests.support.clubs import Club
from tests.support.long_run import LONG_RUN
from tests.support.mail import PostOffice
from tests.support.polls import poll, waiting_poll
from tests.support.private_club import TYPED, PrivateClub
from tests.support.server import UNLIMITED, Server, frame, free_port, ok
from tests.support.topics import following

SET = {"game": "set"}
KEY = {"key": "a-guess"}
SCORES = [{"player": "{member}", "score": 1}, {"player": "{rival}", "score": 0}]
HAND = {"cards": ["c", "a", "t", "s"]}

# Routes that change something are asked in this order, so those that end a caller come last.
ROUTES = {
    # Sockets and polls
    "SOCKET /api/tables/{code}/live": None,
    "SOCKET /api/tables/{code}/live?watch=true&patches=true": None,
    "SOCKET /api/me/live": None,
    "SOCKET /healthz": None,
    "GET /api/tables/{code}/poll?client=tab&wait=0": None,
    "GET /api/tables/{code}/poll?client=screen&wait=0&watch=true": None,
    "GET /api/me/poll?client=tab&wait=0": None,
    "DELETE /api/tables/{code}/poll?client=tab": None,
    "DELETE /api/me/poll?client=another": None,
    # Tables
    "GET /api/tables": None,
    "POST /api/tables": SET,
    "POST /api/tables/quick": SET,
    "GET /api/tables/{code}": None,
    "PATCH /api/tables/{code}": {"public": True},
    "PUT /api/tables/{code}/options": {},
    "PUT /api/tables/{code}/match": {"first_to": 2},
    "POST /api/tables/{code}/seats/{seat}/reclaim": None,
    "POST /api/tables/{code}/reclaims/{asker}": {"approve": True},
    "POST /api/tables/{code}/seats/{seat}/take-over": None,
    "POST /api/tables/{code}/seats": {},
    "GET /api/tables/{code}/guests": None,
    "PUT /api/tables/{code}/guests/{other}": None,
    "POST /api/tables/{code}/seats/{seat}/stand-in": {},
    "POST /api/tables/{code}/seats/{seat}/hurry": None,
    "PUT /api/tables/{code}/seats/{seat}/hints": {"allowed": True},
    "DELETE /api/tables/{code}/seats/{seat}": None,
    "POST /api/tables/{code}/start": None,
    "POST /api/tables/{code}/hold": None,
    "POST /api/tables/{code}/moves": {"id": "a", "seat": "{seat}", "move": {"type": "hint"}},
    "GET /api/tables/{code}/look-up?text=cat": None,
    "POST /api/tables/{code}/back": None,
    "POST /api/tables/{code}/pause": None,
    "POST /api/tables/{code}/resume": None,
    "POST /api/tables/{code}/proposal": {"kind": "end"},
    "PUT /api/tables/{code}/proposal": {"agree": True},
    "POST /api/tables/{code}/end": None,
    "POST /api/tables/{code}/rematch": None,
    "GET /api/tables/{code}/chat": None,
    "POST /api/tables/{code}/chat": {"text": "Hello"},
    "GET /api/tables/{code}/players": None,
    "PUT /api/tables/{code}/players/{other}/silence": {"silenced": True},
    "DELETE /api/tables/{code}/players/{other}": None,
    "PUT /api/tables/{code}/host": {"player": "{member}"},
    "GET /api/tables/{code}/invitation": None,
    # Records
    "GET /api/tables/{code}/counts": None,
    "GET /api/tables/{code}/pace": None,
    "GET /api/tables/{code}/usual": None,
    "GET /api/tables/{code}/sitting": None,
    "GET /api/tables/{code}/review": None,
    "GET /api/tables/{code}/review/progress": None,
    "POST /api/tables/{code}/same-deal": None,
    "GET /api/daily/{game}/{day}": None,
    "POST /api/daily/{game}/{day}/attempt": None,
    "GET /api/daily/{game}/{day}/standing": None,
    "GET /api/leaderboards/{game}": None,
    "GET /api/me/profile": None,
    "PUT /api/me/public-profile": {"shown": True},
    "GET /api/me/public-profile": None,
    "GET /api/players/{player}": None,
    "GET /api/players/{player}/replays/{finished_at}": None,
    "POST /api/reports/result": {"player": "{member}", "finished_at": 1},
    "POST /api/reports/rating": {"player": "{member}", "game": "set", "mode": "classic"},
    "GET /api/operator/held-back": None,
    "POST /api/operator/players/{player}/results/{code}/pass": None,
    "GET /api/me/download": None,
    "GET /api/me/games?before=9e9": None,
    "GET /api/me/games/{code}": None,
    "GET /api/me/progress?game=set&category=classic": None,
    "GET /api/me/grades/{game}": None,
    "POST /api/me/grades/{game}": None,
    "GET /api/me/practice/{game}": None,
    "GET /api/me/practice/{game}/round": None,
    "POST /api/me/practice/{game}/tries": {"id": "a", "seed": "1", "answer": None, "seconds": 1},
    "POST /api/me/offline/games": a_game_given_up(),
    "POST /api/me/offline/dailies": {"game": "set", "day": "2024-01-01", "at": 1},
    # Days
    "GET /api/me/home": None,
    "GET /api/me/tables": None,
    "POST /api/me/home/clear": {"codes": ["{code}"]},
    "PUT /api/me/seen/{code}": None,
    "POST /api/challenges": {"rival": "{member}", "game": "quiddler"},
    "POST /api/challenges/{id}/accept": None,
    "POST /api/challenges/{id}/decline": None,
    "DELETE /api/challenges/{id}": None,
    "PUT /api/me/refused/{whom}": None,
    "DELETE /api/me/refused/{whom}": None,
    "GET /api/me/notices": None,
    "PUT /api/me/push": {"endpoint": "{url}/push", "keys": {"p256dh": "a", "auth": "a"}},
    "DELETE /api/me/push": None,
    # Tools
    "POST /api/tools/set/solve": {"cards": ["1rfo", "2rfo", "3rfo"]},
    "POST /api/tools/set/worksheet": {"level": "four-sets", "seed": "1"},
    "POST /api/tools/set/photo": None,
    "POST /api/tools/quiddler/word": {"word": "cat"},
    "POST /api/tools/quiddler/solve": HAND,
    "POST /api/tools/quiddler/score": {"lines": [{"words": [["a", "t"]]}, {}]},
    "GET /api/players/{player}/sheets": None,
    "PUT /api/players/{player}/sheets/{sheet}?version=1": {},
    "DELETE /api/players/{player}/sheets/{sheet}?version=1": None,
    # Moderation
    "POST /api/reports": {"player": "{member}"},
    "POST /api/tables/{code}/reports": {"kind": "name", "player": "{member}"},
    "POST /api/classes/{code}/reports": {"player": "{member}"},
    "POST /api/operator/session": KEY,
    "DELETE /api/operator/session": None,
    "GET /api/operator/players": None,
    "GET /api/operator/players/{player}": None,
    "PUT /api/operator/players/{player}/name": {"name": "Someone"},
    "PUT /api/operator/players/{player}/ban": {"banned": True},
    "DELETE /api/operator/players/{player}/results/{code}": None,
    "DELETE /api/operator/players/{player}/ratings/{game}/{mode}": None,
    "GET /api/operator/reports": None,
    "DELETE /api/operator/reports/{report}": None,
    "POST /api/operator/reports/{report}/erase": None,
    "POST /api/operator/reports/{report}/reopen": None,
    "POST /api/operator/tables/{code}/close": None,
    # Clubs
    "GET /api/classes": None,
    "POST /api/classes": SET,
    "GET /api/classes/{code}": None,
    "GET /api/classes/{code}?screen=true": None,
    "PUT /api/classes/{code}": SET,
    "PATCH /api/classes/{code}": {"by_approval": False},
    "DELETE /api/classes/{code}": None,
    "GET /api/classes/{code}/invitation": None,
    "POST /api/classes/{code}/tables": SET,
    "GET /api/classes/{code}/misses/{game}": None,
    "GET /api/classes/{code}/daily/{game}/{day}": None,
    "POST /api/classes/{code}/pupils": None,
    "DELETE /api/classes/{code}/pupils/{member}": None,
    "POST /api/classes/{code}/members/preview": {"text": "Ida"},
    "POST /api/classes/{code}/members": {"names": ["Zoe"]},
    "PATCH /api/classes/{code}/members/{member}": {"status": "playing"},
    "PUT /api/classes/{code}/members/{member}/screen": {"of": "{rival}"},
    "POST /api/classes/{code}/members/{member}/merge": {"into": "{rival}"},
    "POST /api/classes/{code}/cards": {"members": ["{member}"]},
    "POST /api/classes/{code}/sign-out": None,
    "GET /api/classes/{code}/standings": None,
    "GET /api/classes/{code}/standings?screen=true": None,
    "GET /api/classes/{code}/standings.csv": None,
    "GET /api/classes/{code}/rounds": None,
    "PUT /api/classes/{code}/rounds/{round}/games/{game}": {"entries": SCORES},
    "POST /api/classes/{code}/games": SET | {"entries": SCORES},
    "DELETE /api/classes/{code}/rounds/{round}": None,
    "GET /api/classes/{code}/words/{game}": None,
    "POST /api/classes/{code}/words/{game}": {"text": "cat", "banned": True},
    "DELETE /api/classes/{code}/words/{game}/{word}": None,
    "DELETE /api/classes/{code}/hidden-words/{game}": None,
    "POST /api/classes/{code}/draw": None,
    "POST /api/classes/{code}/start": None,
    "GET /api/classes/{code}/events": None,
    "POST /api/classes/{code}/events": {},
    "PATCH /api/classes/{code}/events/{number}": {"over": True},
    "PUT /api/classes/{code}/season": {"number": 2},
    "POST /api/classes/{code}/{order}": None,
    # The server
    "GET /healthz": None,
    "GET /metrics": None,
    "GET /openapi.json": None,
    "GET /manifest.json": None,
    "POST /api/lan": None,
    # People
    "POST /api/players": {"name": "Zoe"},
    "POST /api/session": None,
    "POST /api/session/preview": KEY,
    "POST /api/session/transfer": KEY,
    "POST /api/me/touch": None,
    "PUT /api/me/language": {"language": "en"},
    "PATCH /api/me": {"name": "Zoe"},
    "GET /api/me/devices": None,
    "DELETE /api/me/devices/{device}": None,
    "GET /api/me/link": None,
    "POST /api/me/link": None,
    "POST /api/me/transfer": None,
    "PUT /api/me/email": {"address": "someone@example.org"},
    "DELETE /api/me/email": None,
    "POST /api/email/confirm": KEY,
    "POST /api/email/unsubscribe": KEY,
    "GET /api/email/unsubscribe/{key}": None,
    "POST /api/email/unsubscribe/{key}": None,
    "POST /api/email/sign-in": {"address": "leos-family@example.org"},
    "GET /api/me/invitations": None,
    "POST /api/me/invitations": None,
    "DELETE /api/me/invitations/{invitation}": None,
    "DELETE /api/session": None,
    "DELETE /api/me": None,
}

ENDS_THE_CALLER = ["DELETE /api/session", "DELETE /api/me"]
OPEN_TO_OUTSIDERS = ["POST /api/classes/{code}/pupils", "DELETE /api/tables/{code}/poll?client=tab"]
"""The only routes of a closed club, or of its tables, that need not refuse them."""
REFUSED_AS_SENT = ["PUT /api/me/push", "POST /api/tools/set/photo"]


def blanks(scene, route):
    """One set of values for each table that the route is about, or else just one."""
    leo = scene.clubmate
    values = {
        **dict.fromkeys(["member", "player", "other", "asker", "whom"], leo.id),
        **dict.fromkeys(["id", "report", "device", "invitation", "key", "word"], "a"),
        "rival": scene.leader.id,
        "url": scene.server.url,
        "sheet": "one",
        "order": "end",
        "round": 1,
        "finished_at": 1,
        "number": 1,
        "mode": "classic",
        "day": scene.today,
        "game": 1
        if "/rounds/" in route
        else "quiddler"
        if re.search("words/|grades/", route)
        else "set",
    }
    if "/api/classes/{code}" in route:
        return [values | {"code": scene.club.code}]
    if "{code}" not in route + str(ROUTES[route]):
        return [values]
    return [values | {"code": code, "seat": seat} for code, seat in scene.seats.items()]


def filled(text, values):
    return re.sub(r"{(\w+)}", lambda blank: str(values[blank[1]]), text)


def in_groups(topics):
    return [topics[at : at + MOST_TOPICS] for at in range(0, len(topics), MOST_TOPICS)]


def topics_among(scene, reads):
    """The route of each, by its name. The server is asked, so that none can be forgotten."""
    names = {
        filled(route, values).removeprefix("GET /api"): route
        for route in reads
        for values in blanks(scene, route)
    }
    for group in in_groups(list(names)):
        with following(scene.leader, *group) as page:
            for name in group:
                if "no_such_topic" in str(page[name]):
                    del names[name]
    return names


def test_every_route_is_in_the_table():
    served = {
        f"{method} {route.path}"
        for route in iter_route_contexts(api().routes)
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}
    }
    assert served == {route.partition("?")[0] for route in ROUTES}


@pytest.fixture(params=[False, True], ids=["anywhere", "at_a_school"])
def scene(request, migrated_sqlite, tmp_path):
    db, port = tmp_path / "tercet.db", free_port()
    db.write_bytes(migrated_sqlite.read_bytes())
    options = [*UNLIMITED, f"--public-url=http://127.0.0.1:{port}", "--no-invite-only"]
    options.append("--limit=sign_in_mails_per_hour=100")
    with PostOffice() as post:
        options.append("--school" if request.param else post.option)
        with Server(db, *options, port=port) as server:
            yield PrivateClub(server, post, school=request.param)


class Asker:
    """Asks as every caller, and notes whatever is wrong."""

    def __init__(self, scene, sockets):
        self.scene, self.faults = scene, []
        self._until_closed, self._sockets = sockets, []

    def ask(self, routes):
        for route in routes:
            for caller, headers in self.scene.callers.items():
                for values in blanks(self.scene, route):
                    status, text = self._answer(route, values, caller, headers)
                    self._judge(route, values.get("code"), caller, status, text)
                    if status == 401 and not route.startswith(("GET", "SOCKET")):
                        break  # It is refused before any table is looked up.

    def follow(self, topics):
        """The leader follows them first, so that what is built for them is at hand to leak."""
        for group in in_groups(list(topics)):
            self._until_closed.enter_context(following(self.scene.leader, *group))
            for caller, headers in self.scene.callers.items():
                if "Authorization" not in headers:
                    continue  # Both ways in are refused to them, as `ROUTES` shows.
                for frames in (self._by_socket, self._by_poll):
                    self._hear_of_each({t: topics[t] for t in group}, caller, frames(group, caller))

    def _hear_of_each(self, unheard, caller, frames):
        while unheard:
            for update in next(frames).get("updates", ()):
                route = unheard.pop(update["topic"], "a topic")
                code = self.scene.club.code if "/classes/" in route else None
                status = update["refused"]["status"] if "refused" in update else 200
                self._judge(f"{route} as a topic", code, caller, status, json.dumps(update))

    def _by_socket(self, topics, caller):
        self._answer("SOCKET /api/me/live", {}, caller, self.scene.callers[caller])
        socket = self._sockets[-1][-1]
        next_frame = partial(frame, socket)
        socket.send(json.dumps({"type": "follow", "topics": topics}))
        # The pong is taken out of the way, since `read_sockets` reads up to its own.
        yield from list(takewhile(lambda each: each["type"] != "pong", iter(next_frame, None)))
        yield from iter(next_frame, None)

    def _by_poll(self, topics, caller):
        query, headers = {"client": topics[0], "topic": topics}, self.scene.callers[caller]
        while True:
            answer = ok(self.scene.server.http.get("/api/me/poll", params=query, headers=headers))
            query["after"] = answer["cursor"]
            yield from answer["frames"]

    def read_sockets(self):
        for route, code, caller, socket in self._sockets:
            with suppress(ConnectionClosed):
                socket.send('{"type": "ping"}')
            with suppress(ConnectionClosed):
                while json.loads(text := socket.recv(timeout=20)).get("type") != "pong":
                    self._judge(route, code, caller, 200, text)

    def _answer(self, route, values, caller, headers):
        method, path = filled(route, values).split()
        server = self.scene.server
        if method == "SOCKET":
            url = f"ws://127.0.0.1:{server.port}{path}"
            try:
                socket = connect(url, additional_headers=headers, proxy=None, max_queue=None)
            except InvalidStatus as refusal:
                return refusal.response.status_code, bytes(refusal.response.body).decode()
            self._until_closed.enter_context(socket)
            self._sockets.append((route, values.get("code"), caller, socket))
            return 101, ""
        body = filled(json.dumps(ROUTES[route]).replace('"{seat}"', "{seat}"), values)
        answer = server.http.request(method, path, json=json.loads(body), headers=headers)
        server.http.cookies.clear()
        self._judge(route, None, caller, 200, str(answer.headers.multi_items()))
        return answer.status_code, answer.text

    def _judge(self, route, code, caller, status, text):
        wrong = self.scene.leaked(caller, text, code)
        members_only = code in self.scene.private and re.search("/api/(classes|tables)/{", route)
        if members_only and caller != "member" and route not in OPEN_TO_OUTSIDERS:
            wrong += [] if status in (401, 403) else [f"was not refused: {status}"]
        if status in (429, 500, 503) or (status == 422 and route not in REFUSED_AS_SENT):
            wrong.append(f"was not really asked: {text}")
        if wrong:
            self.faults.append(f"{caller}, {route}, {code}: {wrong}")


def test_nobody_gets_what_is_not_theirs(scene):
    lines = [route for route in ROUTES if route.startswith("SOCKET")]
    reads = [route for route in ROUTES if route.startswith("GET")]
    changes = [route for route in ROUTES if route not in (*lines, *reads, *ENDS_THE_CALLER)]
    changes += [route for route in reads if "{code}" not in route]
    if scene.school and not LONG_RUN:  # The extra secrets of a school are all typed in clubs.
        changes = [route for route in changes if "/api/classes" in route]
    # The search does find each kind of secret, in the answers to those who may see it.
    leo, code = scene.clubmate, scene.tables["round"]
    assert set(TYPED) <= set(scene.leaked("stranger", scene.club.leader.get().text))
    assert "Granny Gnu" in scene.leaked("member", leo.get("/api/me/download").text)
    elsewhere = scene.tables["elsewhere"]
    assert any(scene.leaked("stranger", leo.at(c).get().text, c) for c in (code, elsewhere))

    topics = topics_among(scene, reads)
    assert {"/tables", f"/classes/{scene.club.code}"} < topics.keys()

    with ExitStack() as sockets:
        asker = Asker(scene, sockets)
        asker.follow(topics)
        asker.ask([*lines, *reads, *changes])
        asker.read_sockets()
        asker.ask(ENDS_THE_CALLER)
    assert not asker.faults, "\n".join(asker.faults)


def test_a_device_that_is_signed_out_stops_hearing_every_topic_at_once(server):
    club = Club(server, "Ida")
    club.start()
    member, place = club["Ida"].at("").player, club.place("Ida")
    ok(club.leader.post("/pause"))
    with place.live() as own, place.live(query="?watch=true") as screen, member.news() as news:
        seq = ok(poll(place))["seq"]
        cursor = ok(poll(member, "/api/me/poll"))["cursor"]
        polls = [
            waiting_poll(place, after=seq),
            waiting_poll(place, after=seq, watch=True),
            waiting_poll(member, "/api/me/poll", after=cursor),
        ]
        (device,) = ok(member.get("/api/me/devices"))
        assert member.request("DELETE", f"/api/me/devices/{device['id']}").is_success
        for socket in (own, screen, news):
            with pytest.raises(ConnectionClosed):
                frame(socket, "no frame has this type")
        assert [each.result(10).status_code for each in polls] == [204, 204, 204]
