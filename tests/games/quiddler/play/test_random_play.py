"""What must hold whatever the options are, and whatever players and tables do."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Absent, Back, BotSeated, Paused, Resumed, TimeUp
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import DECK, letters, points
from tercet.games.quiddler.play.moves import Arrange, Ask, Discard
from tests.support.long_run import examples
from tests.support.quiddler import QUIDDLER, folded_from_storage, shuffled_game

SEED = "the-secret-seed"
ALL_CARDS = sorted(DECK)


@st.composite
def tables(draw):
    pace = draw(st.sampled_from(["live", "live", "days"]))
    return {
        "seats": draw(st.integers(2, 8)),
        "seed": f"{SEED}{draw(st.integers(0, 10**6))}",
        "dictionary": draw(st.sampled_from(["full", "everyday"])),
        "family": draw(st.booleans()),
        "rounds": draw(st.sampled_from([8, 1, 2, 3, 5])),
        "first_turn_out": draw(st.booleans()),
        "floor_at_zero": draw(st.booleans()),
        "bonuses": draw(st.sampled_from(["both", "longest", "most", "none"])),
        "challenges": draw(st.booleans()),
        "turn_seconds": draw(st.sampled_from([None, 15, 600])) if pace == "live" else None,
        "pace": pace,
    }


def do_anything(game, rng):
    roster = game.state.roster
    game.now += rng.uniform(0, 8)
    if game.deadline is not None and game.deadline <= game.now:
        return game.notice(TimeUp)
    seat = rng.choice(sorted(game.awaited if game.awaited and rng.random() < 0.8 else roster.seats))
    view = game.seen_by(seat)
    card, *rest = rng.sample(view.hand, len(view.hand)) or ["e"]
    jumble = tuple(word for word in (tuple(rest[:3]), tuple(rest[3:])) if word)
    may_leave = view.options.pace == "live" and len(roster.present) > 1 and seat in roster.present
    choices = [
        (40, lambda: (move := QUIDDLER.bot(4)(view, rng)) and game.play(seat, move)),
        (10, lambda: game.draw(seat, rng.choice(["deck", "discard"]))),
        (5, lambda: game.throw(seat, card)),
        (5, lambda: game.play(seat, Discard(card=card, words=jumble))),
        (5, lambda: game.play(seat, Arrange(words=jumble))),
        (3, lambda: game.play(seat, Ask(word=tuple(rest[:3])))),
        (60 * bool(view.request), lambda: game.answer(seat, rng.random() < 0.9)),
        (20 * (view.phase == "challenge"), lambda: game.challenge(seat, rng.choice(roster.seats))),
        (1 * may_leave, lambda: game.notice(Absent, seat=seat)),
        (3 * bool(roster.absent), lambda: game.notice(Back, seat=min(roster.absent))),
        (1, lambda: game.notice(BotSeated, seat=seat, seated=seat not in roster.bots)),
        (200 if roster.paused else 1, lambda: game.notice(Resumed if roster.paused else Paused)),
    ]
    weights, actions = zip(*choices, strict=True)
    with suppress(IllegalMove):
        return rng.choices(actions, weights)[0]()


def check_cards(game):
    round = game.state.round
    laid = chain(*chain(*round.laid.values()))
    assert sorted([*round.deck, *round.pile, *chain(*round.hands), *laid]) == ALL_CARDS


def check_secrets(game, viewer):
    """The view is the same when all that this seat must not know is different."""
    round = game.state.round
    other_round = replace(
        round,
        deck=("?",) * len(round.deck),
        hands=tuple(hand if seat == viewer else ("?",) for seat, hand in enumerate(round.hands)),
        drawn=round.drawn if viewer == round.turn else "?",
        drafts={seat: draft for seat, draft in round.drafts.items() if seat == viewer},
    )
    view = game.seen_by(viewer)
    assert QUIDDLER.view(replace(game.state, round=other_round, seed="?"), viewer) == view
    draws = [event for event in game.events if event.type == "drew"]
    for turn, drew in zip(reversed(view.history), reversed(draws), strict=False):
        assert turn.took == (drew.card if drew.source == "discard" else None)
    assert len(view.sheet) == view.round - (view.phase != "review")


def check_last_turns(game):
    seats, rounds = game.state.roster.size, []
    for event in game.events:
        if event.type == "round_dealt":
            rounds.append([])
        elif event.type == "turn_begun":
            seat = event.seat
        elif event.type == "discarded" and (rounds[-1] or event.words):
            rounds[-1].append(seat)
    assert len(rounds) == game.options.rounds
    assert all(turns == [(turns[0] + step) % seats for step in range(seats)] for turns in rounds)


def check_sums(game):
    for size, round in enumerate(game.sheet, start=3):
        for line in round.lines:
            used, lost = list(chain(*line.words)), [*chain(*line.struck), *line.unused]
            least = 0 if game.options.floor_at_zero else -1000
            assert len(used + lost) == size
            assert line.score == max(least, points(used) - points(lost)) + line.bonus - line.lost


@settings(max_examples=examples(15))
@given(tables())
def test_random_play_loses_no_card_keeps_secrets_ends_and_folds_back(table):
    rng = Random(table["seed"])
    game = shuffled_game(**table)
    for _ in range(20_000):
        before = game.state
        do_anything(game, rng)
        if game.state is not before:
            check_cards(game)
            check_secrets(game, rng.choice([None, *game.state.roster.seats]))
        if game.result:
            break
    assert game.result
    check_last_turns(game)
    check_sums(game)
    assert folded_from_storage(game) == game.state


@settings(max_examples=examples(3))
@given(tables())
def test_no_card_is_lost_when_the_deck_runs_out_again_and_again(table):
    game = shuffled_game(**table)
    for _ in range(240):
        if game.deadline:
            game.notice(TimeUp)
        else:
            game.lay(game.turn)
        check_cards(game)
    assert sum(event.type == "reshuffled" for event in game.events) >= 2
    assert folded_from_storage(game) == game.state


@settings(max_examples=examples(8))
@given(tables())
def test_bots_obey_every_house_rule_and_finish_the_game(table):
    rng = Random(table["seed"])
    bots = [QUIDDLER.bot(rng.randint(1, 5)) for _ in range(table["seats"])]
    game = shuffled_game(**table).play_out(bots)
    laid = [letters(word) for round in game.sheet for line in round.lines for word in line.words]
    assert all(lexicon().has(word, table["dictionary"]) for word in laid)
    assert not any(map(lexicon().is_rude, laid))
    assert not any(round.challenges for round in game.sheet)
    check_last_turns(game)
