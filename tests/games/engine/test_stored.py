"""A stored game opens even if today's rules would refuse its options."""

import pytest

from tercet.games.engine.errors import Malformed
from tercet.games.engine.game import fold
from tercet.games.registry.setup import plain, set_up, stored


@pytest.mark.parametrize(
    ("name", "seats", "accepted", "refused_today"),
    [
        ("set", 2, {}, {"call": True, "mistake": "none", "call_seconds": 99}),
        ("set", 1, {"drill": [["colour"]]}, {"call": True}),
        ("quiddler", 2, {"allowed_words": ["zzz"]}, {"pace": "days", "turn_seconds": 5}),
        ("quiddler", 1, {"daily": "2024-02-01"}, {"challenges": True}),
    ],
)
def test_a_game_with_options_that_are_refused_today_still_loads(
    name, seats, accepted, refused_today
):
    new = set_up(name, accepted)
    first, *later = plain(new.game.start(new.options, seats, "seed", 0.0))
    options = first["options"] | refused_today
    with pytest.raises(Malformed):
        set_up(name, options)

    old = stored(name, options | {"withdrawn": 1})
    events = old.events([first | {"options": options | {"withdrawn": 1}}, *later])
    state = fold(old.game.apply, None, events)
    assert old.game is new.game
    assert old.options == state.options == new.options.model_copy(update=refused_today)
    assert plain(events)[0]["options"] == options
    assert old.game.view(state, 0)


def test_an_option_added_since_gets_its_default():
    assert stored("set", {"mode": "easy"}).options == set_up("set", {"mode": "easy"}).options
