"""The page words every refusal that the server can send, and no other."""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

import tercet
from tests.support.browser.page_code import on_the_page

SOURCE = Path(tercet.__file__).parent
NEVER_SERVED = {"cli", "client.py", "library"}

# These are not given by keyword.
IMPLIED_FACTS = {"TooFast": {"seconds"}, "Rate": {"seconds"}}

SHARED = "app/refusals/wordings.ts"
OF_GAMES = {"setgame": "games/set/refusals.ts", "quiddler": "games/quiddler/refusals.ts"}

NOT_REFUSALS = {"Reason"}  # A review words its own.

# Words each code from made-up facts, and notes which facts it reads.
WORD_EACH = """(module) => Object.entries(module.default).map(([code, entry]) => {
    const reads = [];
    const codes = { what: "name", feature: "shape", reason: "unknown" };
    const samples = { cards: ["1rfo"], day: "2026-01-02", word: "cat", ...codes };
    const facts = new Proxy({}, { get: (_, name) => (reads.push(name), samples[name] ?? 2) });
    const wording = typeof entry === "function" ? entry(facts) : entry;
    return { code, reads, text: wording.text ?? wording, drawn: Boolean(wording.cards) };
})"""


class Use(NamedTuple):
    """A place where the server gives a code. A class's default has no facts of its own."""

    package: str
    code: str
    facts: set[str] | None


def package_of(path):
    return next(part for part in path.relative_to(SOURCE).parts if part != "games")


def uses_in(package, tree, refusal_classes):
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(name=name) if name in refusal_classes:
                yield Use(package, refusal_classes[name], None)
            case ast.Call(func=callee, keywords=keywords):
                given = {keyword.arg: keyword.value for keyword in keywords}
                kind = ast.unparse(callee)
                facts = given.keys() | IMPLIED_FACTS.get(kind, set())
                if kind in NOT_REFUSALS:
                    continue
                if isinstance(code := given.get("code"), ast.Constant):
                    yield Use(package, code.value, facts)
                elif code is None and kind in refusal_classes:
                    yield Use(package, refusal_classes[kind], facts)


def default_codes(tree):
    for node in ast.walk(tree):
        for statement in node.body if isinstance(node, ast.ClassDef) else ():
            match statement:
                case ast.Assign(targets=[ast.Name(id="code")], value=ast.Constant(value=code)):
                    yield node.name, code


@pytest.fixture(scope="module")
def uses():
    trees = [
        (package, ast.parse(path.read_text()))
        for path in SOURCE.rglob("*.py")
        if (package := package_of(path)) not in NEVER_SERVED
    ]
    classes = {name: code for _, tree in trees for name, code in default_codes(tree)}
    return [use for package, tree in trees for use in uses_in(package, tree, classes)]


@pytest.fixture(scope="module")
def catalogue():
    return [
        entry | {"file": file}
        for file in (SHARED, *OF_GAMES.values())
        for entry in on_the_page(file, WORD_EACH)
    ]


def test_every_code_is_worded_once_and_none_is_stale(uses, catalogue):
    assert Counter(entry["code"] for entry in catalogue) == Counter({use.code for use in uses})


def test_a_code_is_worded_in_a_games_folder_when_only_that_game_gives_it(uses, catalogue):
    for entry in catalogue:
        files = {OF_GAMES.get(use.package, SHARED) for use in uses if use.code == entry["code"]}
        assert entry["file"] == (files.pop() if len(files) == 1 else SHARED), entry["code"]


def test_a_wording_reads_only_facts_that_are_always_sent_and_draws_any_cards(uses, catalogue):
    entries = {entry["code"]: entry for entry in catalogue}
    for use in uses:
        if use.facts is not None and (entry := entries.get(use.code)):
            assert set(entry["reads"]) <= use.facts, use
            assert entry["drawn"] == ("cards" in use.facts), use


def test_no_wording_shows_a_cards_code_an_options_name_or_a_route(catalogue):
    for entry in catalogue:
        assert not re.search(r"1rfo|\w_\w|/|undefined|NaN", entry["text"]), entry
