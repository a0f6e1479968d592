"""Whether any text can stall the server: repeated fragments, in every field of every route.

`python -m benchmarks.long_texts [PART-OF-A-PATH]` finds the fields in the API's schema. It fills
each with 64 kB, and with the most that it may hold if that is less. What takes a noticeable time is
sent again at a quarter of the length, where a linear parser is four times quicker, and a quadratic
one sixteen times.
"""

import dataclasses
import json
import re
import sys
from collections import Counter
from functools import partial
from random import Random
from subprocess import DEVNULL
from time import perf_counter
from typing import NamedTuple
from urllib.parse import quote

from benchmarks.figures import fresh_server, verdict
from tercet.http.limits import Limits
from tests.support.clubs import Club
from tests.support.order import operator_of
from tests.support.server import ok

MOST_BYTES = 64_000
# Each is repeated, between two characters that make a pattern fail late.
FRAGMENTS = (
    *("a", "1", " ", ".", "-", '"', "(", "[", "<", "\t", ",", "\n", "*", "_"),
    *("a@", "a.", "a ", "a,", "a\n", "1 ", "1.", "a, ", '"a', "a\t", " and ", "name,", "class\n"),
    "\u0301\u0316",  # Accents out of their canonical order, which normalising must sort.
    "\N{GIRL}\N{ZERO WIDTH JOINER}",
    "\ufdfa",  # One character that normalises to eighteen.
)
HEADERS = ("User-Agent", "Accept", "Accept-Encoding", "Cookie", "Origin", "X-Forwarded-For")
# Below this, a request's time is the network's and the scheduler's.
NOTICEABLE_SECONDS = 0.02
MOST_GROWTH = 8
NO_RATES = [f"--limit={f.name}=1000000" for f in dataclasses.fields(Limits) if f.name != "body_kb"]
PLAIN_VALUES = {"game": "quiddler", "day": "2026-01-05", "mode": "classic", "order": "pause"}


class Field(NamedTuple):
    name: str
    longest: int
    holding: object
    """Given a text, the parts of a request that has it in this field."""


class Schema:
    def __init__(self, document):
        self.paths, self._shapes = document["paths"], document["components"]["schemas"]

    def fields(self, operation):
        for each in operation.get("parameters", []):
            for name, longest, value in self._texts(each["schema"]):
                holding = partial(_in_url, each["in"], each["name"], value)
                yield Field(f"{each['in']} {each['name']}{name}", longest, holding)
        for name, longest, value in self._texts(self._body(operation)):
            yield Field(f"body{name}", longest, lambda text, value=value: {"json": value(text)})

    def plain_body(self, operation):
        return self._plain(self._body(operation)) if self._body(operation) else None

    def _body(self, operation):
        content = operation.get("requestBody", {}).get("content", {})
        return content.get("application/json", {}).get("schema", {})

    def _choices(self, shape):
        if "$ref" in shape:
            return self._choices(self._shapes[shape["$ref"].rpartition("/")[2]])
        choices = shape.get("anyOf") or shape.get("oneOf")
        return (
            [each for choice in choices for each in self._choices(choice)] if choices else [shape]
        )

    def _texts(self, shape):
        """For each text in the shape: its name, its limit, and how to make a value with it."""
        for each in self._choices(shape):
            if each.get("type") == "string" and not each.keys() & {"enum", "const"}:
                yield "", MOST_BYTES, str
                if "maxLength" in each:
                    yield " (within its limit)", each["maxLength"], str
            elif each.get("type") == "array":
                for name, longest, item in self._texts(each.get("items", {})):
                    yield f"[]{name}", longest, lambda text, item=item: [item(text)]
            elif each.get("additionalProperties"):
                yield ".*", MOST_BYTES, lambda text: {text: 0}
            for key, inner in each.get("properties", {}).items():
                for name, longest, value in self._texts(inner):
                    yield f".{key}{name}", longest, partial(_with, self._plain(each), key, value)

    def _plain(self, shape, name=""):
        """A value that will do, so that the request gets as far as its text."""
        shape = self._choices(shape)[0]
        if "const" in shape or "enum" in shape:
            return shape.get("enum", [shape.get("const")])[0]
        match shape.get("type"):
            case "object":
                required = shape.get("required", [])
                return {key: self._plain(shape["properties"][key], key) for key in required}
            case "array":
                return [self._plain(shape.get("items", {}))] * shape.get("minItems", 0)
            case "string":
                return PLAIN_VALUES.get(name, "a")
        return {"integer": 1, "number": 1, "boolean": True}.get(shape.get("type"))


def _with(others, key, value, text):
    return others | {key: value(text)}


def _in_url(place, name, value, text):
    return {place: {name: value(text)}}


def _in_header(name, text):
    return {"header": {name: text.encode("unicode_escape")}}


class Caller:
    """Someone new for each route, with the rights that the route needs."""

    def __init__(self, server, operator, method, path, body):
        self._method, self._path, self._body = method, path, body
        self._values, self._http = dict(PLAIN_VALUES), server.http
        if "/classes/" in path:
            club = Club(server, "Ann Bob", game="quiddler")
            player, other, self._values["code"] = club.leader, club["Ann"], club.code
        else:
            player, other = server.table(game="quiddler", family=True, start="/options" not in path)
            self._values["code"] = player.code
            if "look-up" in path and player.view()["turn"] == 0:  # Nobody looks up on their turn.
                player, other = other, player
        self._values |= dict.fromkeys(("player", "member", "other", "whom"), other.id)
        self._headers = player.headers
        if "/operator/" in path:
            self._http, self._headers = operator, {}
        self._site = server.url

    def request(self, parts):
        values = self._values | parts.get("path", {})
        path = re.sub(r"{(\w+)}", lambda name: quote(values.get(name[1], "1"), ""), self._path)
        no_wait = {"wait": 0, "client": "a"} if path.endswith("/poll") else {}
        body = parts.get("json", self._body)
        return self._http.build_request(
            self._method,
            self._site + path,
            params=no_wait | parts.get("query", {}),
            headers=self._headers | {"Content-Type": "application/json"} | parts.get("header", {}),
            content=None if body is None else json.dumps(body, ensure_ascii=False),
        )

    def timed(self, parts):
        request, began = self.request(parts), perf_counter()
        status = self._http.send(request).status_code
        return perf_counter() - began, status


def filled(field, fragment, share):
    in_body = field.name.startswith("body")
    size = len(json.dumps(fragment, ensure_ascii=False).encode()) - 2 if in_body else None
    repeats = min(MOST_BYTES // (size or len(quote(fragment, ""))), field.longest // len(fragment))
    return field.holding("a" + fragment * max(0, int(repeats * share) - 2) + "!")


def measure(caller, field, fragment):
    """The seconds that the full text takes, its growth from a quarter, and the answer's status."""
    seconds, status = caller.timed(filled(field, fragment, 1))
    if seconds < NOTICEABLE_SECONDS:
        return seconds, 1, status
    full, quarter = (
        min(caller.timed(filled(field, fragment, share))[0] for _ in range(3))
        for share in (1, 0.25)
    )
    return full, full / quarter if full >= NOTICEABLE_SECONDS else 1, status


def main():
    chosen = sys.argv[1] if sys.argv[1:] else ""
    results, statuses, tried, rng = [], Counter(), set(), Random(1)
    with fresh_server(*NO_RATES, stderr=DEVNULL) as server:
        schema, operator = Schema(ok(server.http.get("/openapi.json"))), operator_of(server)
        routes = [(m, path) for path in schema.paths for m in schema.paths[path] if chosen in path]
        for method, path in routes:
            operation = schema.paths[path][method]
            fields = list(schema.fields(operation))
            if (method, path) == ("post", "/api/players"):
                fields += [Field(each, MOST_BYTES, partial(_in_header, each)) for each in HEADERS]
            if not fields:
                continue
            caller = Caller(server, operator, method, path, schema.plain_body(operation))
            for field in fields:
                # Many routes read the same parameter, such as a table's code, in the same way.
                again = field.name in tried and not field.name.startswith("body")
                tried.add(field.name)
                for fragment in rng.sample(FRAGMENTS, 2) if again else FRAGMENTS:
                    seconds, growth, status = measure(caller, field, fragment)
                    statuses[status] += 1
                    results.append((seconds, growth, f"{method} {path}", field.name, fragment))
    report(results, statuses)


def report(results, statuses):
    routes, fields = {each[2] for each in results}, {each[2:4] for each in results}
    print(f"{len(results)} texts, in {len(fields)} fields of {len(routes)} routes")
    print(
        "Answers:", ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
    )
    results.sort(reverse=True)
    steep = [each for each in results if each[1] > MOST_GROWTH]
    for seconds, growth, route, field, fragment in dict.fromkeys([*results[:5], *steep]):
        print(
            f"  {1000 * seconds:.0f} ms, {growth:.1f} × a quarter's: {route}, {field}, {fragment!a}"
        )
    verdict(f"four times the text takes under {MOST_GROWTH} times as long", not steep)
    verdict("no server error", max(statuses) < 500)


if __name__ == "__main__":
    main()
