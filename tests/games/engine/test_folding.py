"""The shortcuts on a move's path give what the long way gives."""

import pickle

import pytest

from tercet.games.engine.game import fold
from tercet.games.registry.setup import set_up
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.moves import NoSet


def test_events_carry_their_state_only_from_the_state_that_they_were_decided_in():
    setup = set_up("set", {})
    game = setup.game
    dealt = fold(game.apply, None, game.start(setup.options, 3, "seed", 0.0))
    first, second = (game.decide(dealt, seat, NoSet(), 1.0) for seat in (0, 1))

    voted = fold(game.apply, dealt, first)
    assert voted is fold(game.apply, dealt, first)
    assert voted == fold(game.apply, dealt, list(first))
    assert fold(game.apply, voted, second).votes == {0, 1}
    assert fold(game.apply, dealt, pickle.loads(pickle.dumps(first))) == voted


@pytest.mark.parametrize("mode", MODES)
def test_a_view_of_set_is_what_validation_would_make_of_it(mode):
    setup = set_up("set", {"mode": mode})
    state = fold(setup.game.apply, None, setup.game.start(setup.options, 2, "seed", 0.0))
    view = setup.game.view(state, 0)
    validated = type(view)(**dict(view))
    assert view == validated
    assert view.model_dump_json() == validated.model_dump_json()
    assert view.scores is state.scores
