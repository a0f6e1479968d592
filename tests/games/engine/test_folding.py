"""Events that were folded already give what folding them again gives."""

import pickle

from tercet.games.engine.game import fold
from tercet.games.registry.setup import set_up
from tercet.games.setgame.play.moves import NoSet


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
