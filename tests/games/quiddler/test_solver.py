"""The solver, against a brute force that shares nothing with it but the words and the points."""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import DECK, POINTS, points
from tercet.games.quiddler.notation import AmbiguousHand, parse_hand
from tercet.games.quiddler.search import spellings
from tercet.games.quiddler.solver import alternatives, best_lay_down, going_out, words_in
from tests.support.long_run import examples

FULL = lexicon().vocabulary()
DOUBLES = [card for card in DECK if len(card) == 2]


@cache
def words_and_prefixes(vocabulary):
    words = set(vocabulary.words())
    return words, {word[:end] for word in words for end in range(1, len(word) + 1)}


def every_word(hand, vocabulary, begun=()):
    words, prefixes = words_and_prefixes(vocabulary)
    for card in set(hand):
        word, rest = (*begun, card), list(hand)
        if "".join(word) in prefixes:
            if begun and "".join(word) in words:
                yield word
            rest.remove(card)
            yield from every_word(rest, vocabulary, word)


def every_outcome(hand, vocabulary, discard):
    """(score, number of words, longest word, whether nothing is unused) of every lay-down."""
    words = {tuple(sorted(word)) for word in every_word(hand, vocabulary)}

    @cache
    def endings(cards):
        if not cards:
            return {((), 0, 0)}
        found = {((cards[0], *left), count, longest) for left, count, longest in endings(cards[1:])}
        held = Counter(cards)
        for word in words:
            if word[0] == cards[0] and Counter(word) <= held:
                rest = tuple(sorted((held - Counter(word)).elements()))
                length = len("".join(word))
                found |= {(left, n + 1, max(longest, length)) for left, n, longest in endings(rest)}
        return found

    outcomes = set()
    for left, count, longest in endings(tuple(sorted(hand))):
        score = points(hand) - 2 * points(left)
        if discard:
            outcomes |= {(score + POINTS[card], count, longest, len(left) == 1) for card in left}
        else:
            outcomes.add((score, count, longest, not left))
    return outcomes


def unbeaten(measures):
    def beats(one, other):
        return one != other and all(a >= b for a, b in zip(one, other, strict=True))

    return {mine for mine in measures if not any(beats(other, mine) for other in measures)}


def seeded_hands(size, count):
    """As dealt, and then with one, two and three double cards put in."""
    rng = Random(size)
    for number in range(count):
        doubles = min(number % 4, size)
        yield rng.sample(DECK, size - doubles) + rng.sample(DOUBLES, doubles)


def assert_legal(lay_down, hand, vocabulary, discard):
    assert (lay_down.discard is not None) == discard
    laid = [card for word in lay_down.words for card in word]
    assert sorted([*laid, *lay_down.unused, *[lay_down.discard] * discard]) == sorted(hand)
    assert all(len(word) >= 2 and "".join(word) in vocabulary for word in lay_down.words)


@pytest.mark.parametrize("size", range(1, 12))
@pytest.mark.parametrize(
    ("vocabulary", "discard"),
    [(FULL, False), (FULL, True), (lexicon().vocabulary(max_grade=20), True)],
    ids=["full", "full with a discard", "familiar with a discard"],
)
def test_it_agrees_with_brute_force(size, vocabulary, discard):
    for hand in seeded_hands(size, examples(16 if size < 9 else 4)):
        outcomes = every_outcome(hand, vocabulary, discard)
        assert sorted(words_in(hand, vocabulary)) == sorted(every_word(hand, vocabulary)), hand

        best = best_lay_down(hand, vocabulary, discard=discard)
        assert_legal(best, hand, vocabulary, discard)
        assert (best.score, not best.unused) == max((o[0], o[3]) for o in outcomes), hand

        found = alternatives(hand, vocabulary, discard=discard)
        measures = [(each.score, len(each.words), each.longest) for each in found]
        assert sorted(measures) == sorted(unbeaten({outcome[:3] for outcome in outcomes})), hand
        assert [each.score for each in found] == sorted((m[0] for m in measures), reverse=True)
        for each in found:
            assert_legal(each, hand, vocabulary, discard)

        if discard:
            out = going_out(hand, vocabulary)
            scores = [score for score, count, _, clean in outcomes if clean and count]
            assert (out and out.score) == max(scores, default=None), hand
            if out:
                assert_legal(out, hand, vocabulary, discard)
                assert not out.unused


def solved(hand, words=None, **options):
    return best_lay_down(hand.split(), Vocabulary.of(words.split()) if words else FULL, **options)


@pytest.mark.parametrize(
    ("hand", "score"),
    [("q u i t e", 26), ("qu i t e", 16), ("in", -7), ("i n", 7), ("", 0)],
)
def test_known_scores(hand, score):
    assert solved(hand).score == score


def test_cards_left_over_count_against_the_hand():
    assert solved("a t q", "at").score == -10


def test_quiddler_is_worth_31():
    assert solved("qu i d d l er", "quiddler").score == 31


def test_inquiring_has_eight_spellings():
    assert Counter(map(points, spellings("inquiring"))) == {36: 4, 46: 4}
    hand = ["in", "in", "qu", "q", "u", "i", "i", "n", "r", "g"]
    assert len(words_in(hand, Vocabulary.of(["inquiring"]))) == 6


def test_a_double_card_stays_together_and_in_order():
    assert solved("er d", "red").words == ()
    assert solved("th a", "hat").words == ()
    assert solved("er er t", "terre").words == ()
    assert solved("er d a", "read dear dare ader").words == (("a", "d", "er"),)


def test_the_longest_word_is_counted_in_letters():
    assert solved("th in").longest == 4


def test_the_same_word_may_be_laid_twice():
    assert solved("a t a t", "at").words == (("a", "t"), ("a", "t"))


def test_a_card_is_discarded_even_if_all_would_fit():
    assert solved("c a t", "cat at", discard=True).discard == "c"


def test_going_out_is_not_always_the_best_score():
    hand, vocabulary = ["z", "a", "t", "e"], Vocabulary.of(["za", "eat"])
    assert best_lay_down(hand, vocabulary, discard=True).score == 14
    assert going_out(hand, vocabulary).score == 7


def test_among_equal_scores_the_words_are_familiar():
    assert solved("h s i f").words == (("f", "i", "s", "h"),)
    assert solved("e s u o h").words == (("h", "o", "u", "s", "e"),)


def test_rude_words_are_laid_only_when_asked_for():
    hand = ["c", "u", "f", "k"]
    assert best_lay_down(hand, FULL).unused
    assert not best_lay_down(hand, lexicon().vocabulary(rude=True)).unused


def test_the_order_of_the_hand_changes_nothing():
    answers = {solved(" ".join(hand), discard=True) for hand in permutations("aeqts")}
    assert len(answers) == 1


def test_no_words_at_all():
    assert best_lay_down(["a", "t"], Vocabulary.of([])).score == -5


def test_impossible_hands_are_refused():
    with pytest.raises(ValueError, match="at most 11"):
        solved("a " * 12)
    with pytest.raises(ValueError, match="no card to discard"):
        solved("", discard=True)


@pytest.mark.parametrize(("size", "share"), [(3, 0.46), (6, 0.68), (10, 0.84)])
def test_the_share_of_dealt_hands_that_already_spell_out(size, share):
    rng = Random(size)
    spelt_out = sum(not best_lay_down(rng.sample(DECK, size), FULL).unused for _ in range(1000))
    assert spelt_out / 1000 == pytest.approx(share, abs=0.05)


@pytest.mark.parametrize("text", ["qu i t", "QU,I,T", "Qu / i / t", "qu it", '["qu", "i", "t"]'])
def test_hands_as_people_type_them(text):
    assert parse_hand(text) == ["qu", "i", "t"]


@pytest.mark.parametrize(
    "text", ["qu-i-t", "QU \u2013 I \u2013 T", "qu+i+t", "qu.i.t.", "(qu)(i)(t)"]
)
def test_any_usual_mark_may_part_the_cards(text):
    assert parse_hand(text) == ["qu", "i", "t"]


def test_a_typed_hand_that_could_hold_a_double_card_shows_both_spellings():
    with pytest.raises(AmbiguousHand, match="“qu i e t” or “q u i e t”"):
        parse_hand("quiet")
