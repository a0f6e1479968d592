"""Every mode against its plain definition, which is written here without the game's help."""

import json
import re
from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from tercet.games.engine.errors import IllegalMove, Malformed, TooLate
from tercet.games.engine.game import fold
from tercet.games.engine.roster import AskHint, TimeUp
from tercet.games.registry.setup import plain, set_up
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.play import rules
from tercet.games.setgame.play.moves import TurnUp
from tercet.games.setgame.play.state import apply
from tercet.games.setgame.play.view import view
from tercet.games.setgame.records.review import review
from tests.support.sets import a_set, bots_play, is_set, no_set, shuffled_game

LETTERS = ["123", "rgp", "fhe", "ods"]


def completion(first, second):
    features = zip(LETTERS, first, second, strict=True)
    return "".join(a if a == b else (set(each) - {a, b}).pop() for each, a, b in features)


def is_ultra(cards):
    return any(completion(a, b) == completion(c, d) for a, b, c, d in permutations(cards))


def is_ghost(cards):
    return is_set([completion(*cards[:2]), completion(*cards[2:4]), completion(*cards[4:])])


def is_four(cards):
    counts = (sorted(Counter(values).values()) for values in zip(*cards, strict=True))
    return all(each in ([4], [1, 1, 1, 1], [2, 2]) for each in counts)


SET, ULTRA, GHOST, FOUR = (3, is_set), (4, is_ultra), (6, is_ghost), (4, is_four)

# The deck, the board, what is claimed, and how many cards of the previous claim it uses.
DEFINITIONS = {
    "classic": (81, 12, SET, 0),
    "easy": (27, 12, SET, 0),
    "chain": (81, 12, SET, 1),
    "ultra": (81, 12, ULTRA, 0),
    "ultra9": (81, 9, ULTRA, 0),
    "ultra-chain": (81, 12, ULTRA, 2),
    "mega": (243, 16, SET, 0),
    "ghost": (81, 10, GHOST, 0),
    "four": (256, 15, FOUR, 0),
    "four-easy": (64, 11, FOUR, 0),
    "four-easy-chain": (64, 11, FOUR, 2),
    "puzzle": (81, 12, SET, 0),
    "ultra9-puzzle": (81, 9, ULTRA, 0),
    "four-easy-puzzle": (64, 11, FOUR, 0),
    "shuffle": (81, 12, SET, 0),
    "memory": (81, 21, SET, 0),
}


@pytest.mark.parametrize("name", MODES)
def test_the_finder_and_the_judge_agree_with_brute_force(name):
    deck_size, board_size, (size, is_group), shared = DEFINITIONS[name]
    mode, rng, found_in_all = MODES[name], Random(name), 0
    assert (len(set(mode.deck)), mode.board_size) == (deck_size, board_size)
    for _ in range(4):
        previous = next(mode.groups(rng.sample(mode.deck, 40))) if shared else ()
        board = rng.sample([card for card in mode.deck if card not in previous], board_size)
        claims = [
            (*old, *new)
            for old in combinations(previous, shared)
            for new in combinations(board, size - shared)
        ]
        right = {frozenset(cards) for cards in claims if is_group(cards)}
        found = list(mode.groups(board, previous))
        assert (set(map(frozenset, found)), len(found)) == (right, len(right))
        for cards in claims:
            in_any_order = tuple(rng.sample(cards, size))
            assert (not mode.broken_features(in_any_order)) == (frozenset(cards) in right)
        found_in_all += len(found)
    assert found_in_all


@pytest.mark.parametrize("name", MODES)
@pytest.mark.parametrize("auto_deal", [True, False])
def test_bots_finish_with_every_card_accounted_for(name, auto_deal):
    game = shuffled_game(2, f"{name} {auto_deal}", mode=name, auto_deal=auto_deal)
    bots_play(game, [2, 5] if auto_deal else [4, 1], Random(name))
    state, (_, _, (_, is_group), _) = game.state, DEFINITIONS[name]
    assert all(is_group(take.cards) for take in state.log)
    assert sum(game.scores) == len(state.log) > 0

    steps = review(game.events).steps
    assert [step.taken for step in steps if step.taken] == list(state.log)
    assert all(set(s.taken.cards) in map(set, s.sets) for s in steps if s.taken)

    if state.mode.cards_stay:
        used = [card for board in dict.fromkeys(step.board for step in steps) for card in board]
    else:
        taken = {card for take in state.log for card in take.cards}
        assert len(taken) == sum(state.cards_taken)
        used = [*taken, *filter(None, state.board)]
    assert sorted([*state.deck, *used]) == sorted(state.mode.deck)
    stored = json.loads(json.dumps(plain(game.events)))
    assert fold(apply, None, set_up("set", {}).events(stored)) == state


@pytest.mark.parametrize("name", MODES)
def test_hints_lead_to_a_group(name):
    game, (_, _, (size, is_group), _) = shuffled_game(1, mode=name), DEFINITIONS[name]
    for _ in range(size):
        game.play(0, AskHint())
    assert is_group([game.state.board[place] for place in view(game.state, 0).hint_positions])


def test_a_chain_needs_exactly_one_card_of_the_last_set():
    game = shuffled_game(mode="chain")
    game.claim(0, first := a_set(game.board))
    assert game.chain == first
    with pytest.raises(TooLate, match="exactly 1"):
        game.claim(1, [card for card in game.board if card][:3])
    game.claim(1, second := next(game.state.groups()))
    assert (game.chain, game.scores, game.cards_taken) == (list(second), [1, 1], [3, 2])


def test_a_puzzles_cards_stay_until_every_set_is_found():
    game = shuffled_game(mode="puzzle", seed="several")
    board, (first, *others) = game.board, game.state.groups()
    game.claim(0, first)
    assert (game.board, game.to_find) == (board, len(others))
    with pytest.raises(TooLate, match="has been found"):
        game.claim(1, first[::-1])
    for cards in others:
        game.claim(1, cards)
    assert not set(game.board) & set(board)
    assert game.to_find


def test_shuffle_moves_the_cards_that_stay():
    game = shuffled_game(mode="shuffle")
    before, cards = game.board, a_set(game.board)
    game.claim(0, cards)
    kept = [card for card in before if card not in cards]
    assert set(kept) < set(game.board)
    assert [card for card in game.board if card in kept] != kept


def test_memory_shows_only_what_is_turned_up():
    game = shuffled_game(mode="memory")
    board = game.state.board

    def shown():
        game_views = (view(game.state, seat).model_dump_json() for seat in (0, 1, None))
        return set(re.findall(r'"(\d[a-z]{3})"', "".join(game_views)))

    assert (game.board, shown()) == (["?"] * 21, set())
    miss = no_set(board)
    for count, card in enumerate(miss, 1):
        game.play(0, TurnUp(positions=[board.index(card)]))
        assert shown() == set(miss[:count])
    game.now = rules.deadline(game.state)
    game.notice(TimeUp)
    assert (shown(), game.scores, game.locked) == (set(), [0, 0], [False, False])

    game.play(1, TurnUp(positions=[board.index(card) for card in a_set(board)]))
    assert (shown(), game.scores) == (set(a_set(board)), [0, 1])
    with pytest.raises(IllegalMove, match="no votes"):
        game.vote(0)
    # A claim by name would tell whether a card is on the board.
    with pytest.raises(IllegalMove, match="face down"):
        game.claim(0, miss)


def test_a_hint_in_memory_gives_places_and_no_faces():
    game = shuffled_game(1, mode="memory")
    game.play(0, AskHint())
    assert view(game.state, 0).hint == ("?",)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mode": "memory", "call": True}, "costs nothing"),
        ({"mode": "memory", "mistake": "point"}, "costs nothing"),
        ({"mode": "puzzle", "solitaire": True}, "extra cards"),
        ({"mode": "ultra", "daily": "2026-01-01"}, "fixed rules"),
    ],
)
def test_options_that_do_not_combine_are_refused_with_the_reason(options, reason):
    with pytest.raises(Malformed, match=reason):
        set_up("set", options)
