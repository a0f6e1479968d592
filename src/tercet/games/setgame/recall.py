"""How a bot plays when the cards lie face down."""

from random import Random

from tercet.games.setgame.cards import FACE_DOWN
from tercet.games.setgame.moves import TurnUp
from tercet.games.setgame.patterns import SET
from tercet.games.setgame.view import SetView


def turn_by_memory(view: SetView, recall: int, rng: Random) -> TurnUp:
    """Goes on with a set that it knows of, and otherwise looks at a card that it does not know."""
    assert view.seat is not None
    own = view.turned[view.seat]
    held = set(own if len(own) < SET.size else ())
    lying = {position: card for position, card in enumerate(view.board) if card}
    showing = [(position, card) for position, card in lying.items() if card != FACE_DOWN]
    known = {card: position for position, card in [*view.seen[-recall:], *showing]}
    for group in SET.find(list(known)):
        if held <= (positions := {known[card] for card in group}):
            return TurnUp(positions=(min(positions - held),))
    unknown = lying.keys() - known.values()
    return TurnUp(positions=(rng.choice(sorted(unknown or lying.keys() - held)),))
