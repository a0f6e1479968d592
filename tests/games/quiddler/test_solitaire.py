from itertools import chain

import pytest
from pydantic import ValidationError

from tercet.games.engine.errors import IllegalMove
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import DECK, points, without
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.solitaire.deals import random_deal, winnable_deal
from tercet.games.quiddler.solitaire.game import SolitaireGame
from tercet.games.quiddler.solitaire.state import Dealt, Finish, Shift, Spell, Undo
from tests.support.quiddler import Story, folded_from_storage, words

SOLITAIRE = SolitaireGame(lexicon())


def shuffled(seed, **options):
    events = SOLITAIRE.start(QuiddlerOptions(solitaire=True, **options), 1, seed, 0.0)
    return Story(events, SOLITAIRE)


def laid_out(text, **options):
    """Columns with their top cards last. The rest of the eight are empty."""
    columns = (*words(text), *[()] * 8)[:8]
    settings = QuiddlerOptions(solitaire=True, **options)
    return Story([Dealt(at=0, options=settings, columns=columns)], SOLITAIRE)


def spell(game, *columns):
    game.play(0, Spell(columns=columns))


@pytest.mark.parametrize("winnable", [True, False])
def test_eight_columns_of_six_show_only_their_top_cards(winnable):
    game = shuffled("seed", winnable=winnable)
    columns = game.state.position.columns
    assert game.columns == tuple((None,) * 5 + column[-1:] for column in columns)
    assert (len(columns), game.score, without(chain(*columns), DECK)) == (8, None, ())
    assert (columns == random_deal("seed")) is not winnable


@pytest.mark.parametrize("seed", [str(number) for number in range(25)])
def test_a_winnable_deal_is_won_by_its_way(seed):
    columns, way = winnable_deal(seed, lexicon().dealing_vocabulary())
    game = shuffled(seed, dictionary="everyday")
    assert ([len(column) for column in columns], without(chain(*columns), DECK)) == ([6] * 8, ())
    for word in way:
        spell(game, *word)
    assert (game.result.scores, game.result.winners) == ((points(chain(*columns)),), (0,))


@pytest.mark.parametrize("dictionary", ["full", "everyday"])
@pytest.mark.parametrize(
    ("seed", "deal"),
    [
        ("a", "unineerb duydac jlgenp krrieu mlcria eiatgh rseesa thpfqutw"),
        ("b", "obnthpin hcoade yueerrw rrznor asettg mznefu kaigaa apdokn"),
        ("tercet", "eeugclf tanbes rdbisa rgdsod gaoore arerrzw olthmne dpgoeu"),
    ],
)
def test_a_seed_deals_what_it_always_has(seed, deal, dictionary):
    columns = shuffled(seed, dictionary=dictionary).state.position.columns
    assert " ".join(map("".join, columns)) == deal


def test_a_deal_that_was_built_from_a_rude_word_is_the_same_at_a_family_table_and_can_be_won():
    columns, way = winnable_deal("182", lexicon().dealing_vocabulary())
    game = shuffled("182", family=True)
    assert game.state.position.columns == columns
    with pytest.raises(IllegalMove, match="“lewd” is not allowed"):  # noqa: PT012
        for word in way:
            spell(game, *word)

    game = shuffled("182", family=True)
    another_way = "2573164 035172 350476 16432 613 5716 203 245 105 70642 470"
    for word in another_way.split():
        spell(game, *map(int, word))
    assert game.result.winners == (0,)


def test_every_word_that_deals_are_made_of_is_in_the_everyday_dictionary():
    everyday = lexicon().vocabulary("everyday", rude=True)
    assert set(lexicon().dealing_vocabulary().words()) <= set(everyday.words())


def test_a_words_cards_leave_and_those_beneath_turn_up():
    game = laid_out("z d t, o a, g c")
    spell(game, 2, 1, 0)
    assert (game.words, game.columns[:3]) == (words("c a t"), ((None, "d"), ("o",), ("g",)))


@pytest.mark.parametrize(
    ("columns", "why"), [((2, 0, 1), "“tca”"), ((3,), "two cards"), ((1, 2, 7), "empty")]
)
def test_a_refusal_names_its_cause(columns, why):
    with pytest.raises(IllegalMove, match=why):
        spell(laid_out("c, a, t, in"), *columns)


def test_a_card_is_used_once_in_a_word():
    with pytest.raises(ValidationError, match="only once"):
        Spell(columns=(0, 1, 0))


def test_a_card_moves_only_to_an_empty_column():
    game = laid_out("a t, z")
    with pytest.raises(IllegalMove, match="empty column"):
        game.play(0, Shift(source=0, target=1))
    with pytest.raises(IllegalMove, match="no card"):
        game.play(0, Shift(source=2, target=3))
    game.play(0, Shift(source=0, target=2))
    assert game.columns[:3] == (("a",), ("z",), ("t",))


def test_finishing_early_loses_and_scores_the_points_used_less_those_left():
    game = laid_out("z q a, t")
    spell(game, 0, 1)
    game.play(0, Finish())
    assert (game.result.scores, game.result.winners) == ((5 - 29,), ())
    with pytest.raises(IllegalMove, match="over"):
        game.play(0, Undo())


def test_an_undo_is_a_hint_only_if_the_move_turned_up_a_card():
    game = laid_out("z a, t, g, o")
    start = game.columns
    spell(game, 0, 1)
    spell(game, 2, 3)
    game.play(0, Undo())
    assert (game.hints, game.undo_is_hint) == (0, True)
    game.play(0, Undo())
    assert (game.hints, game.columns, game.words, game.can_undo) == (1, start, (), False)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.play(0, Undo())
    game.play(0, Shift(source=0, target=7))
    game.play(0, Undo())
    assert game.hints == 2
    assert folded_from_storage(game) == game.state


def test_the_view_does_not_depend_on_face_down_cards():
    assert laid_out("z q a, x t").seen_by(0) == laid_out("e i a, o t").seen_by(0)
