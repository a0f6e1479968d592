"""The word check, the best-play finder and the score sheet's sums."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Input, Model, Seat
from tercet.games.engine.offers.tools import Tool
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.cards import Card, Word
from tercet.games.quiddler.play.moves import Cards, Words
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.scoring import Challenged, RoundScore, score_round
from tercet.games.quiddler.solver import LayDown, alternatives, best_lay_down, going_out
from tercet.games.quiddler.words.offered import every_word
from tercet.games.quiddler.words.referee import Entry, Referee


class _AtATable(Input):
    options: QuiddlerOptions = QuiddlerOptions()


class RealWord(_AtATable):
    word: Annotated[str, Field(max_length=64)]


class RealHand(_AtATable):
    cards: Cards
    discard: bool = False
    show_rude: bool = Field(default=False, description="Offer rude words, unless `family` is on.")


class RealLayDown(Input):
    words: Words = ()
    unused: Cards = ()
    challengers: tuple[Seat | None, ...] = Field(
        (), strict=False, max_length=16, description="For each word, who challenged it."
    )


class RealRound(_AtATable):
    lines: tuple[RealLayDown, ...] = Field(strict=False, min_length=2, max_length=8)

    @model_validator(mode="after")
    def _challenges_make_sense(self) -> Self:
        for seat, line in enumerate(self.lines):
            others = {None, *range(len(self.lines))} - {seat}
            if len(line.challengers) > len(line.words) or not others.issuperset(line.challengers):
                raise Invalid(
                    "A word that was laid can be challenged, by one other player.",
                    code="bad_challenger",
                )
            if set(line.challengers) - {None} and not self.options.challenges:
                raise Invalid(
                    "Challenging a word needs the option challenges.", code="challenges_off"
                )
        return self


class Suggestion(Model):
    words: tuple[Word, ...]
    unused: tuple[Card, ...]
    discard: Card | None
    score: int


class Suggestions(Model):
    plays: tuple[Suggestion, ...] = Field(
        description="The best score first, then those with more words or a longer one."
    )
    going_out: Suggestion | None = Field(description="Only if a card must be discarded.")
    best_score: int = Field(description="Of all that the options allow, rude words included.")
    rude_left_out: bool = Field(description="A rude word would score more, or alone go out.")


@dataclass(frozen=True, slots=True)
class RealCardTools:
    lexicon: Lexicon

    def by_name(self) -> dict[str, Tool]:
        return {
            "word": Tool(RealWord, Entry, self._word),
            "solve": Tool(RealHand, Suggestions, self._solve),
            "score": Tool(RealRound, RoundScore, self._score),
        }

    def _word(self, asked: RealWord) -> Entry:
        return self._referee(asked.options).entry(asked.word)

    def _solve(self, hand: RealHand) -> Suggestions:
        options, cards = hand.options, hand.cards
        legal = every_word(self.lexicon, options, options.allowed_words, rude=not options.family)
        shown = (
            legal if hand.show_rude else every_word(self.lexicon, options, options.allowed_words)
        )
        plays = alternatives(cards, shown, discard=hand.discard)
        out = going_out(cards, shown) if hand.discard else None
        best = best_lay_down(cards, legal, discard=hand.discard).score
        only_rude_goes_out = hand.discard and not out and going_out(cards, legal) is not None
        return Suggestions(
            plays=tuple(map(_shown, plays)),
            going_out=_shown(out) if out else None,
            best_score=best,
            rude_left_out=best > plays[0].score or only_rude_goes_out,
        )

    def _score(self, round: RealRound) -> RoundScore:
        referee = self._referee(round.options)
        laid, unused = [line.words for line in round.lines], [line.unused for line in round.lines]
        for words in laid:
            referee.check_laid(words)
        challenges = [
            Challenged(challenger=challenger, seat=seat, word=word)
            for seat, line in enumerate(round.lines)
            for word, challenger in enumerate(line.challengers)
            if challenger is not None
        ]
        return score_round(round.options, laid, unused, challenges, referee.accepts)

    def _referee(self, options: QuiddlerOptions) -> Referee:
        return Referee(self.lexicon, options, options.allowed_words)


def _shown(play: LayDown) -> Suggestion:
    return Suggestion(words=play.words, unused=play.unused, discard=play.discard, score=play.score)
