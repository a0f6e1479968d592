"""Every route is sent odd values, by someone who may use it, about things that exist.

A new route needs nothing here, unless it takes a new kind of id (see `tests.support.situations`).
"""

import json
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support.clubs import Club
from tests.support.in_process import InProcess
from tests.support.long_run import LONG_RUN
from tests.support.mail import PostOffice
from tests.support.server import ok
from tests.support.situations import situations_for

PLAIN = {"string": "a", "integer": 1, "number": 1.0, "boolean": True, "array": [], "object": {}}
ODD = {str: ["a\0"], int: [2**63], float: [1e308]}
if LONG_RUN:
    ODD[str] += ["", "İ\u202e%_", "x" * 3000]
    ODD[int] += [-1, 0, 2**31]
    ODD[float] += [-1.0]
OPEN_TO_STRANGERS = ("/seats", "/reclaim", "/chat", "/pupils")
NEVER_ACCEPTED = {
    "POST /api/lan",  # It needs a listening socket.
    "POST /api/me/invitations",  # It needs a server that is invite-only.
    "POST /api/tools/set/photo",  # It needs a picture.
    "PUT /api/me/push",  # It needs a push service.
}


def odd_forms_of(value):
    """Each differs from it in one place."""
    if isinstance(value, dict):
        return [value | {name: odd} for name in value for odd in odd_forms_of(value[name])]
    if isinstance(value, list):
        firsts = [[odd, *value[1:]] for first in value[:1] for odd in odd_forms_of(first)]
        return [[], value * 2, *firsts]
    return ODD.get(type(value), [])


class Route:
    """A request to it is one dictionary, of its parameters and its body's fields."""

    def __init__(self, method, path, api):
        self.method, self.path, self.label = method, path, f"{method.upper()} {path}"
        self._api, described = api, api["paths"][path][method]
        parameters = described.get("parameters", [])
        self._places = {each["name"]: each["in"] for each in parameters}
        content = described.get("requestBody", {}).get("content", {}).get("application/json")
        self._has_body = bool(content)
        body = self._resolved(content["schema"]) if content else {}
        self._fields = {each["name"]: each["schema"] for each in parameters}
        self._fields |= body.get("properties", {})
        self._required = [each["name"] for each in parameters if each["required"]]
        self._required += body.get("required", [])

    def _resolved(self, schema):
        schema = schema.get("anyOf", [schema])[0]
        name = schema.get("$ref", "").rpartition("/")[2]
        return self._api["components"]["schemas"].get(name, schema)

    def _real(self, name, situation):
        schema = self._resolved(self._fields[name])
        return situation.value_of(name, schema.get("enum", [PLAIN.get(schema.get("type"))])[0])

    def plain(self, situation):
        return {name: self._real(name, situation) for name in self._required}

    def odd(self, situation):
        plain = self.plain(situation)
        for name, schema in self._fields.items():
            real = self._real(name, situation)
            values = self._resolved(schema).get("enum", [*odd_forms_of(real), real])
            yield from (plain | {name: value} for value in values if plain.get(name) != value)

    def generated(self, situation):
        """By Schemathesis, valid and invalid, with the real ids put in."""
        import schemathesis

        operation = schemathesis.openapi.from_dict(self._api)[self.path][self.method]
        kinds = [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]
        real = {name: v for name, v in self.plain(situation).items() if situation.knows(name)}
        requests = []

        @settings(max_examples=50, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(kinds), st.sets(st.sampled_from([*real, ""]), max_size=1))
        def collect(case, left_generated):
            body = case.body if isinstance(case.body, dict) else {}
            generated = (case.path_parameters or {}) | (case.query or {}) | body
            kept = {name: value for name, value in real.items() if name not in left_generated}
            requests.append(self.plain(situation) | generated | kept)

        collect()
        return requests

    def send(self, request, situation):
        parts = {"path": {}, "query": {}, "body": {}}
        for name, value in request.items():
            parts[self._places.get(name, "body")][name] = value
        if "wait" in self._places:
            parts["query"]["wait"] = 0  # No time passes here.
        path = self.path.format_map(
            {name: quote(str(value), safe="") for name, value in parts["path"].items()}
        )
        body = json.dumps(parts["body"], default=repr) if self._has_body else None
        return situation.send(self.method, path, parts["query"], body)


class Fuzzer:
    def __init__(self, site, post):
        self.site, self.post, self.faults = site, post, []
        self._untouched = {}
        self.table, _ = site.table(pace="days", game="quiddler")
        self.club = Club(site, "Ida")
        """Other people's, which must stay as they are."""

    def accepts(self, route, request, situation):
        try:
            answer = route.send(request, situation)
            assert answer.status_code < 500, answer.text
        except Exception as fault:
            self.faults.append(f"{route.label} {request!r:.300}: {fault!r:.300}")
            return False
        return answer.is_success

    def fuzz(self, route):
        """In the first situation that accepts a plain request. False if none was ever accepted."""
        for arise in situations_for(route.label):
            situation = self._untouched.pop(arise, None) or arise(self.site, self.post)
            if accepted := self.accepts(route, route.plain(situation), situation):
                break
            self._untouched[arise] = situation
        changes = route.method != "get"
        if changes:
            if not accepted or not self.accepts(route, route.plain(situation), situation):
                situation = arise(self.site, self.post)  # That request has used it up.
            self.trespass(route, situation)
        for request in [*route.odd(situation), *(route.generated(situation) if LONG_RUN else [])]:
            accepted |= self.accepts(route, request, situation)
        if changes:
            situation.look_around()
        else:
            self._untouched[arise] = situation
        return accepted

    def trespass(self, route, situation):
        path = route.path
        if "{code}" in path and "/operator/" not in path and not path.endswith(OPEN_TO_STRANGERS):
            before = self.others_state()
            code = self.table.code if "/tables/{code}" in path else self.club.code
            self.accepts(route, route.plain(situation) | {"code": code}, situation)
            if self.others_state() != before:
                self.faults.append(f"{route.label} changes what is another's")

    def others_state(self):
        return self.table.table()["seq"], ok(self.club.leader.get())


@pytest.mark.parametrize(
    "db", ["sqlite", "postgresql"] if LONG_RUN else ["postgresql"], indirect=True
)
def test_no_request_causes_a_500_or_changes_what_is_anothers(db):
    """PostgreSQL refuses more values than SQLite does."""
    with PostOffice() as post, InProcess(db, post) as site:
        api = ok(site.http.get("/openapi.json"))
        routes = [
            Route(method, path, api) for path in api["paths"] for method in api["paths"][path]
        ]
        fuzzer = Fuzzer(site, post)
        never_accepted = {route.label for route in routes if not fuzzer.fuzz(route)}
    assert (fuzzer.faults, never_accepted) == ([], NEVER_ACCEPTED)
