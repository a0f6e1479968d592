"""Each draw and each play, valued by the margin that it can be expected to give in this round.

A margin is this seat's score less the average rival's. What rivals' cards would score if the
round ended now is left out, since it is the same for every choice.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import Card, dearest_first, without
from tercet.games.quiddler.judge import rivals
from tercet.games.quiddler.judge.measured import HABITS, NEXT_TURN, PROMISE
from tercet.games.quiddler.judge.outlook import KINDS, Finishes, Outlook, each_kind
from tercet.games.quiddler.play.moves import Source
from tercet.games.quiddler.play.scoring import floored
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.solver import LayDown, alternatives, best_lay_down

if TYPE_CHECKING:
    from tercet.games.quiddler.judge.outlook import Floats

_PROMISE = [PROMISE[card] for card in KINDS]

# Allowed for in `Loss.doubt`: the error of `NEXT_TURN`, and that of guessing at hidden hands.
_DOUBT_OF_NEXT_TURN = 2.8
_DOUBT_OF_HIDDEN_HANDS = 2.0

_SMALL_LOSS = 3
_EQUAL = 1e-4  # Margins that differ by less are the same, but for rounding.


@dataclass(frozen=True)
class Play:
    """A discard, and what the other cards spell. They stay in hand unless `laid`."""

    cards: LayDown
    laid: bool

    @property
    def discard(self) -> Card:
        assert self.cards.discard, "a turn ends with a discard"
        return self.cards.discard


@dataclass(frozen=True)
class Loss:
    """The margin that a choice gave up, and how much of that may be the judge's own error."""

    points: float
    doubt: float

    @property
    def is_mistake(self) -> bool:
        return self.points - self.doubt >= _SMALL_LOSS


class Judge:
    """For the seat whose turn it is: of its draw before it has drawn, and of its play after."""

    def __init__(self, view: QuiddlerView, vocabulary: Vocabulary) -> None:
        self.view, self._vocabulary = view, vocabulary
        self._hand = dearest_first(view.hand)
        self._bonuses, self._pace = rivals.bonus_worth(view), rivals.pace(view)

    # The draw

    def best_source(self) -> Source:
        if self.view.discard is None:
            return "deck"
        margins = {source: self._expected(each) for source, each in self._draws.items()}
        return max(margins, key=margins.__getitem__)

    def draw_loss(self, source: Source) -> Loss:
        rough = _DOUBT_OF_NEXT_TURN if self.view.out is None else 0
        return self._loss(self._draws[self.best_source()] - self._draws[source], rough)

    def having_taken(self) -> Judge:
        """Of the play that would follow taking the discard."""
        taken = {"hand": (*self.view.hand, self.view.discard), "phase": "discard"}
        return Judge(self.view.model_copy(update=taken), self._vocabulary)

    def before_drawing(self, view: QuiddlerView) -> Judge:
        """Of the draw that led here. It reuses this look ahead, with the drawn card left out."""
        earlier = Judge(view, self._vocabulary)
        if view.out is None:
            earlier._finishes = self._outlook.after_drawing(self.view.hand[-1])
        return earlier

    @cached_property
    def _finishes(self) -> Finishes:
        return self._outlook.after_drawing()

    @cached_property
    def _draws(self) -> dict[Source, Floats]:
        finishes = self._finishes
        if self.view.out is None:
            margins = self._open_turn(finishes, may_go_out=self.view.may_go_out)
        else:
            margins = np.tile(finishes.last_turn, (len(HABITS), 1))
        draws: dict[Source, Floats] = {"deck": margins @ self._chances}
        if self.view.discard:
            offered = KINDS.index(self.view.discard)
            draws["discard"] = margins[:, offered]
            # The rough value of waiting is no ground for taking a card that adds nothing now.
            if finishes.last_turn[offered] == finishes.last_turn.min():
                draws["discard"] = np.minimum(draws["discard"], draws["deck"])
        return draws

    # The play

    def best_play(self) -> Play:
        waiting = self.best_wait if self.view.out is None else None
        return max(filter(None, [self.best_lay_down, waiting]), key=self.margin)

    def best_words(self) -> Play:
        """The best lay-down, even where waiting is worth more. Failing one, the highest score."""
        return self.best_lay_down or Play(
            best_lay_down(self._hand, self._vocabulary, discard=True), laid=False
        )

    def play_loss(self, play: Play, instead_of: Play | None = None) -> Loss:
        """Against the best play, unless another is given."""
        better = instead_of or self.best_play()
        rough = 0 if play.laid and better.laid else _DOUBT_OF_NEXT_TURN / 2
        return self._loss(self._margins(better) - self._margins(play), rough)

    def margin(self, play: Play) -> float:
        return self._expected(self._margins(play))

    def bonus(self, cards: LayDown) -> float:
        """What the bonuses add to this lay-down's margin."""
        return float(self._bonuses[len(cards.words), cards.longest])

    @cached_property
    def best_lay_down(self) -> Play | None:
        """Until someone is out, only a whole hand can be laid."""
        return self.way_out if self.view.out is None else self._laying(going_out=False)

    @cached_property
    def way_out(self) -> Play | None:
        """The best lay-down of the whole hand, if the rules allow one."""
        allowed = self.view.may_go_out or self.view.out is not None
        return self._laying(going_out=True) if allowed else None

    @cached_property
    def best_wait(self) -> Play:
        """The best discard for a seat that does not go out."""
        discard = max(self._hand, key=lambda card: self._expected(self._after_waiting[card]))
        kept = best_lay_down(without(self._hand, [discard]), self._vocabulary)
        return Play(LayDown(kept.words, kept.unused, discard), laid=False)

    def _laying(self, *, going_out: bool) -> Play | None:
        """Of equal lay-downs, the one with the higher score, and then with the longer word."""
        values = {
            card: self._outlook.now(card, going_out=going_out) - rivals.gift(card, self.view)
            for card in dict.fromkeys(self._hand)
        }
        best = max(values.values())
        plays = [
            Play(LayDown(each.words, each.unused, discard), laid=True)
            for discard, value in values.items()
            if value > best - _EQUAL
            for each in alternatives(without(self._hand, [discard]), self._vocabulary)
            if not (going_out and each.unused)
        ]
        return max(
            plays,
            key=lambda play: (self.margin(play), play.cards.score, play.cards.longest),
            default=None,
        )

    def _margins(self, play: Play) -> Floats:
        """One for each habit that the rivals may have."""
        if not play.laid:
            return self._after_waiting[play.discard]
        score = floored(play.cards.score, self.view.options) + self.bonus(play.cards)
        return np.full(len(HABITS), score - rivals.gift(play.discard, self.view))

    @cached_property
    def _after_waiting(self) -> dict[Card, Floats]:
        """Either a rival goes out, and the next turn is the last, or the round is still open."""
        caught, cost = self._pace.caught, self._pace.cost
        margins: dict[Card, Floats] = {}
        for discard in set(self._hand):
            finishes = self._outlook.after_drawing(discard)
            last_turn = self._better_draw(finishes.last_turn)
            open_turn = self._better_draw(self._open_turn(finishes, may_go_out=True))
            gift = rivals.gift(discard, self.view)
            margins[discard] = caught * last_turn + (1 - caught) * open_turn - cost - gift
        return margins

    # Looking ahead

    def _open_turn(self, finishes: Finishes, *, may_go_out: bool) -> Floats:
        """For each habit and card drawn, the better of going out and a rough value of waiting."""
        constant, share = NEXT_TURN
        promise = sum(PROMISE[card] for card in finishes.kept) + np.array(_PROMISE)
        gain = promise + constant + share * finishes.last_turn
        waiting: Floats = finishes.last_turn + np.maximum(gain, 0) - self._pace.cost[:, None]
        return np.maximum(waiting, finishes.going_out) if may_go_out else waiting

    def _better_draw(self, margins: Floats) -> Floats:
        """The deck, or a rival's discard if that is better. Dear cards are discarded most."""
        discarded = self._chances * each_kind().points
        from_deck = (margins @ self._chances)[..., None]
        better: Floats = np.maximum(margins, from_deck) @ discarded / discarded.sum()
        return better

    @cached_property
    def _outlook(self) -> Outlook:
        floor = self.view.options.floor_at_zero
        return Outlook(self._hand, self._vocabulary, self._bonuses, floor=floor)

    @cached_property
    def _chances(self) -> Floats:
        """Of drawing each kind of card. When the deck runs out, the discards become the next."""
        cards = rivals.unseen_cards(self.view) or self.view.pile or self._hand
        return np.array([cards.count(kind) / len(cards) for kind in KINDS])

    def _expected(self, margins: Floats) -> float:
        # Rounded, so that equal choices tie.
        return round(float(margins @ self._pace.likelihood), 4)

    def _loss(self, gaps: Floats, roughness: float) -> Loss:
        """Only the part of a loss that holds against every habit is beyond doubt."""
        points = max(0.0, self._expected(gaps))
        if rivals.is_final(self.view):
            return Loss(points, doubt=0)
        doubt = points - float(gaps.min()) + roughness + _DOUBT_OF_HIDDEN_HANDS
        return Loss(points, min(points, doubt))
