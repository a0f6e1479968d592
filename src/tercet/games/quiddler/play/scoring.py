"""A round's score: sum, floor, bonuses, challengers' losses, in that order."""

from collections.abc import Callable, Container, Sequence

from pydantic import Field

from tercet.games.engine.model import Model, Seat
from tercet.games.quiddler.cards import Card, Word, dearest_first, letters, points
from tercet.games.quiddler.play.options import QuiddlerOptions

BONUS = 10


class Challenged(Model):
    challenger: Seat
    seat: Seat
    word: int


class Line(Model):
    """One player's round. `struck` words fell to a challenge; `lost` is for challenging."""

    words: tuple[Word, ...]
    struck: tuple[Word, ...]
    unused: tuple[Card, ...]
    cards: int
    bonus: int
    lost: int
    score: int
    withstood: tuple[int, ...] = Field(default=(), description="Places of challenged `words`.")
    challenged_in_vain: tuple[Word, ...] = Field(default=(), description="What `lost` is for.")
    timed_out: bool = Field(default=False, description="The turn of this lay-down ran out.")


class Bonus(Model):
    """`leaders` had the `best` measure. There is a `winner` only if there is just one of them."""

    winner: Seat | None
    best: int
    leaders: tuple[Seat, ...]


class RoundScore(Model):
    lines: tuple[Line, ...]
    most_words: Bonus | None
    longest_word: Bonus | None
    challenges: tuple[Challenged, ...]


def bonus_for(measures: Sequence[int]) -> Bonus:
    """To the one seat with the highest measure; to nobody on a tie or when no word was laid."""
    best = max(measures)
    leaders = tuple(seat for seat, measure in enumerate(measures) if best and measure == best)
    return Bonus(winner=leaders[0] if len(leaders) == 1 else None, best=best, leaders=leaders)


def longest(words: Sequence[Word]) -> int:
    return max((len(letters(word)) for word in words), default=0)


def floored(score: int, options: QuiddlerOptions) -> int:
    return max(0, score) if options.floor_at_zero else score


def as_shown(cards: Sequence[Card], options: QuiddlerOptions) -> tuple[Card, ...]:
    """A family table sorts cards that are in no word, so that nobody can spell with their order."""
    return dearest_first(cards) if options.family else tuple(cards)


def score_round(
    options: QuiddlerOptions,
    laid: Sequence[Sequence[Word]],
    unused: Sequence[Sequence[Card]],
    challenges: Sequence[Challenged] = (),
    is_word: Callable[[Word], bool] = lambda _: True,
    timed_out: Container[Seat] = (),
) -> RoundScore:
    upheld = {(c.seat, c.word) for c in challenges if not is_word(laid[c.seat][c.word])}
    standing = [
        tuple(word for index, word in enumerate(words) if (seat, index) not in upheld)
        for seat, words in enumerate(laid)
    ]
    most = bonus_for(list(map(len, standing))) if options.bonuses in ("both", "most") else None
    long = (
        bonus_for(list(map(longest, standing))) if options.bonuses in ("both", "longest") else None
    )

    def line(seat: Seat) -> Line:
        struck = tuple(word for index, word in enumerate(laid[seat]) if (seat, index) in upheld)
        cards = sum(map(points, standing[seat])) - sum(map(points, struck)) - points(unused[seat])
        cards = floored(cards, options)
        bonus = BONUS * sum(each is not None and each.winner == seat for each in (most, long))
        failed = [c for c in challenges if c.challenger == seat and (c.seat, c.word) not in upheld]
        in_vain = tuple(laid[c.seat][c.word] for c in failed)
        lost = sum(map(points, in_vain))
        places = [index for index in range(len(laid[seat])) if (seat, index) not in upheld]
        doubted = {c.word for c in challenges if c.seat == seat}
        return Line(
            words=standing[seat],
            struck=struck,
            unused=tuple(unused[seat]),
            cards=cards,
            bonus=bonus,
            lost=lost,
            score=cards + bonus - lost,
            withstood=tuple(at for at, index in enumerate(places) if index in doubted),
            challenged_in_vain=in_vain,
            timed_out=seat in timed_out,
        )

    lines = tuple(map(line, range(len(laid))))
    return RoundScore(lines=lines, most_words=most, longest_word=long, challenges=tuple(challenges))
