"""What a draw or a play gave up, with the better choice and the reason, for a review."""

from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Model
from tercet.games.quiddler.cards import Card, Word, points
from tercet.games.quiddler.judge import rivals
from tercet.games.quiddler.judge.choices import Judge, Loss, Play
from tercet.games.quiddler.play.moves import Source
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.scoring import as_shown, bonus_for, floored, longest
from tercet.games.quiddler.play.view import QuiddlerView

BonusName = Literal["most_words", "longest_word"]


class HandPlay(Model):
    words: tuple[Word, ...]
    unused: tuple[Card, ...]
    discard: Card
    score: int = Field(description="Used minus unused, after any floor, without bonuses.")
    playable: bool = Field(description="Whether it is laid down. If not, the cards are kept.")


class Reason(Model):
    """Why the better choice is better.

    For a draw: `offered_goes_out`, `offered_fits` and `deck_promises_more`, of the offered `card`.
    For a play: `go_out` for `points`; `wait` and discard `card`; `keep_card`, the `card` that was
    discarded; `feeds_next`, as that `card` did; `more_points`, by `points`; and, with `bonuses`,
    `wins_bonus`, `blocks_bonus` (by a tie) and `likelier_bonus` (while hands are hidden).
    """

    code: Literal[
        "offered_goes_out",
        "offered_fits",
        "deck_promises_more",
        "go_out",
        "wait",
        "keep_card",
        "feeds_next",
        "more_points",
        "wins_bonus",
        "blocks_bonus",
        "likelier_bonus",
    ]
    card: Card | None = None
    points: int | None = None
    bonuses: tuple[BonusName, ...] = ()


class ChoiceVerdict(Model):
    loss: float = Field(description="Points of expected margin given up.")
    doubt: float = Field(description="How much of the loss may be the judge's error.")
    exact: bool = Field(description="Every other hand was on the table, so nothing is guessed.")
    mistake: bool = Field(description="The loss is neither small nor in doubt.")
    reason: Reason | None = Field(description="Null if nothing was given up.")
    better: HandPlay | None = Field(
        description="The better play. For a draw, what the offered card makes, if that was better."
    )


def shown(play: Play, options: QuiddlerOptions) -> HandPlay:
    return HandPlay(
        words=play.cards.words,
        unused=as_shown(play.cards.unused, options),
        discard=play.discard,
        score=floored(play.cards.score, options),
        playable=play.laid,
    )


def of_draw(judge: Judge, source: Source) -> ChoiceVerdict:
    view, loss = judge.view, judge.draw_loss(source)
    if source == "discard" or not loss.points:
        return _verdict(view, loss, Reason(code="deck_promises_more", card=view.discard), None)
    better = judge.having_taken().best_words()
    goes_out = better.laid and view.out is None
    reason = Reason(code="offered_goes_out" if goes_out else "offered_fits", card=view.discard)
    return _verdict(view, loss, reason, better)


def of_play(judge: Judge, play: Play) -> ChoiceVerdict:
    best = judge.best_play()
    return _verdict(judge.view, judge.play_loss(play), _why(judge, play, best), best)


def _verdict(view: QuiddlerView, loss: Loss, reason: Reason, better: Play | None) -> ChoiceVerdict:
    lost = round(loss.points, 2)
    return ChoiceVerdict(
        loss=lost,
        doubt=round(loss.doubt, 2),
        exact=rivals.is_final(view),
        mistake=loss.is_mistake,
        reason=reason if lost else None,
        better=shown(better, view.options) if better and lost else None,
    )


def _why(judge: Judge, play: Play, best: Play) -> Reason:
    """The largest part of the difference."""
    view = judge.view
    if best.laid and not play.laid:
        return Reason(code="go_out", points=sum(map(points, best.cards.words)))
    if play.laid and not best.laid:
        return Reason(code="wait", card=best.discard)
    gift = rivals.gift(play.discard, view) - rivals.gift(best.discard, view)
    if not play.laid:
        feeds = 2 * gift > judge.margin(best) - judge.margin(play)
        return Reason(code="feeds_next" if feeds else "keep_card", card=play.discard)
    cards = floored(best.cards.score, view.options) - floored(play.cards.score, view.options)
    bonus = judge.bonus(best.cards) - judge.bonus(play.cards)
    if gift > max(cards, bonus):
        return Reason(code="feeds_next", card=play.discard)
    if bonus > max(cards, 0):
        return _for_bonuses(view, play.cards.words, best.cards.words)
    return Reason(code="more_points", points=cards)


def _for_bonuses(view: QuiddlerView, laid: tuple[Word, ...], better: tuple[Word, ...]) -> Reason:
    own, theirs = _bonuses(view, laid), _bonuses(view, better)
    if not rivals.is_final(view):
        likelier = tuple(name for name in own if theirs[name][0] > own[name][0])
        return Reason(code="likelier_bonus", bonuses=likelier)
    winners = {name: (bonus_for(own[name]).winner, bonus_for(theirs[name]).winner) for name in own}
    if won := tuple(name for name, (before, after) in winners.items() if after == 0 != before):
        return Reason(code="wins_bonus", bonuses=won)
    blocked = tuple(name for name, (before, after) in winners.items() if before and after is None)
    return Reason(code="blocks_bonus", bonuses=blocked)


def _bonuses(view: QuiddlerView, words: tuple[Word, ...]) -> dict[BonusName, list[int]]:
    """For each bonus in play, the measure of these words, and then of each rival's."""
    everyones = [words, *(laid for laid in view.laid if laid is not None)]
    measures: dict[BonusName, list[int]] = {}
    if view.options.bonuses in ("both", "most"):
        measures["most_words"] = list(map(len, everyones))
    if view.options.bonuses in ("both", "longest"):
        measures["longest_word"] = list(map(longest, everyones))
    return measures
