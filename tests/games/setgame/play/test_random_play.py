"""What must hold whatever the options are, and whatever players and tables do."""

import json
import re
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import fold
from tercet.games.engine.roster import Absent, Back, Joined, Left, Paused, Resumed, TimeUp
from tercet.games.registry.setup import plain, set_up
from tercet.games.setgame.play import rules
from tercet.games.setgame.play.state import apply
from tercet.games.setgame.play.view import view
from tests.support.long_run import examples
from tests.support.sets import a_set, bots_play, shuffled_game

SEED = "the-secret-seed"


@st.composite
def tables(draw):
    mistake = draw(st.sampled_from(["lockout", "point", "none"]))
    solitaire = draw(st.integers(0, 4)) == 4
    return {
        "seats": 1 if solitaire else draw(st.integers(1, 8)),
        "seed": f"{SEED}{draw(st.integers(0, 10**6))}",
        "mode": draw(st.sampled_from(["classic", "easy"])),
        "mistake": mistake,
        "lockout_seconds": draw(st.none() | st.integers(1, 60)) if mistake == "lockout" else None,
        "call": mistake != "none" and draw(st.booleans()),
        "call_seconds": draw(st.integers(2, 15)),
        "auto_deal": draw(st.booleans()),
        "long_game": not solitaire and draw(st.integers(0, 3)) == 3,
        "solitaire": solitaire,
    }


def do_anything(game, rng):
    state, roster = game.state, game.state.roster
    seat = state.caller if state.call and rng.random() < 0.7 else rng.choice(sorted(roster.present))
    game.now += rng.uniform(0, 2)
    if (deadline := rules.deadline(state)) is not None and deadline <= game.now:
        return game.notice(TimeUp)
    cards = [card for card in state.board if card]
    company = len(roster.present) > 1
    may_join = roster.size < 8 and not state.options.solitaire
    choices = [
        (30, lambda: (found := a_set(cards)) and game.claim(seat, found)),
        (8, lambda: len(cards) > 3 and game.claim(seat, rng.sample(cards, 3))),
        (15, lambda: game.call(seat)),
        (20, lambda: game.vote(seat, agree=rng.random() < 0.95)),
        (10, lambda: game.get_ready(seat)),
        (2 * company, lambda: game.notice(Absent, seat=seat)),
        (3 * bool(roster.absent), lambda: game.notice(Back, seat=min(roster.absent))),
        (0.2 * company, lambda: game.notice(Left, seat=seat)),
        (0.2 * may_join, lambda: game.notice(Joined)),
        (40 if roster.paused else 1, lambda: game.notice(Resumed if roster.paused else Paused)),
    ]
    weights, actions = zip(*choices, strict=True)
    with suppress(IllegalMove):
        return rng.choices(actions, weights)[0]()


def check(game, rng):
    state = game.state
    face_up = [card for card in state.board if card]
    taken = [card for take in state.log for card in take.cards]
    assert sorted([*state.deck, *face_up, *taken]) == sorted(state.mode.deck)
    shown = view(state, rng.choice([None, *state.roster.seats])).model_dump_json()
    assert not set(re.findall(r'"(\d[a-z]{3})"', shown)) & set(state.deck)
    assert SEED not in shown


@settings(max_examples=examples(40))
@given(tables())
def test_random_play_loses_no_card_hides_the_deck_ends_and_folds_back(table):
    rng = Random(table["seed"])
    game = shuffled_game(**table)
    for _ in range(30_000):
        before = game.state
        do_anything(game, rng)
        if game.state is not before:
            check(game, rng)
        if game.result:
            break
    assert game.result
    stored = json.dumps(plain(game.events))
    assert fold(apply, None, set_up("set", {}).events(json.loads(stored))) == game.state


@settings(max_examples=examples(20))
@given(tables())
def test_bots_obey_every_house_rule_and_finish_the_game(table):
    rng = Random(table["seed"])
    game = shuffled_game(**table | {"seats": min(table["seats"], 3)})
    bots_play(game, [rng.randint(1, 5) for _ in game.state.roster.seats], rng)
    check(game, rng)
