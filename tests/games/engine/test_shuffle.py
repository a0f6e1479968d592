from collections import Counter

from tercet.games.engine.chance import shuffled


def test_a_seed_fixes_the_order_for_good():
    assert "".join(shuffled("abcdefgh", "seed", "deal 1")) == "fbdhcaeg"


def test_another_seed_or_occasion_gives_another_order():
    cards = range(81)
    orders = {shuffled(cards, seed, occasion) for seed in "ab" for occasion in "12"}
    assert len(orders) == 4
    assert all(sorted(order) == list(cards) for order in orders)


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled("abc", str(seed), "deal") for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
