"""A refusal has a code and facts, beside its sentence."""

import ast
import pickle
from pathlib import Path

import pytest

import tercet
from tercet.games.engine.errors import Refusal
from tercet.library.game import Game

RULES = ("engine", "setgame", "quiddler", "registry", "records", "library")
KINDS = {"IllegalMove", "TooLate", "Malformed", "Invalid"}


def refusal_of(action, *args, **kwargs):
    with pytest.raises(Refusal) as raised:
        action(*args, **kwargs)
    return raised.value


def test_every_refusal_in_the_rules_names_its_code():
    root = Path(tercet.__file__).parent
    named = {
        f"{file}:{node.lineno}": any(keyword.arg == "code" for keyword in node.keywords)
        for package in RULES
        for file in (root / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in KINDS
    }
    assert named
    assert [place for place, has_code in named.items() if not has_code] == []


def test_a_late_claim_names_its_cards_even_from_another_process():
    game = Game("set", seed="late")
    cards = [game.view().board[0], *(c for c in ("1rfo", "2rfo") if c not in game.view().board)]
    late = refusal_of(game.play, 0, {"type": "claim", "cards": cards})
    copy = pickle.loads(pickle.dumps(late))
    assert (type(copy), str(copy)) == (type(late), "Too late: 1rfo is not on the board.")
    assert (copy.code, copy.facts) == ("card_gone", {"cards": ["1rfo", "2rfo"]})


@pytest.mark.parametrize(
    ("options", "code", "facts"),
    [
        ({"call": True, "mistake": "none"}, "call_needs_penalty", {}),
        ({"daily": "2024-02-30"}, "not_a_day", {"text": "2024-02-30"}),
        ({"colour": "red"}, "unknown_field", {"field": "colour"}),
        ({"call_seconds": 99}, "bad_value", {"field": "call_seconds"}),
    ],
)
def test_refused_options_have_codes(options, code, facts):
    refusal = refusal_of(Game, "set", **options)
    assert (refusal.code, refusal.facts) == (code, facts)


def test_a_bots_refused_move_keeps_its_code():
    bots = [lambda view, rng: {"type": "call"}] * 2
    assert refusal_of(Game("set").play_out, bots).code == "no_calling"
