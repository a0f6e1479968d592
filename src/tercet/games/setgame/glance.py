"""A game of SET in a few words."""

from tercet.games.engine.offers.glance import Deed, Glance
from tercet.games.setgame.state import State


def glance(state: State) -> Glance:
    dealt = Deed(seat=None, words="The cards were dealt")
    return Glance(
        progress=f"{len(state.deck)} in the deck",
        last_move=Deed(seat=state.log[-1].seat, words="found a set") if state.log else dealt,
    )
