"""The top bot, which does what the judge thinks best."""

from dataclasses import dataclass
from random import Random

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.bots.bot import laying, turns_begun
from tercet.games.quiddler.cards import letters
from tercet.games.quiddler.judge.choices import Judge, Play
from tercet.games.quiddler.play.moves import Discard, Source
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.words.offered import dictionary_words

# A word with no definition is laid only if it gains this many points.
_CLEAR_GAIN = 10

# After this many turns of a round it goes out whenever it can, so that nobody waits long for it.
_TURNS_TO_HOLD_ON = 3


@dataclass(frozen=True, slots=True)
class Master:
    lexicon: Lexicon

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        return self._judge(view, defined=True).best_source()

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        judge = self._judge(view, defined=True)
        defined, any_words = judge.best_lay_down, self._judge(view, defined=False).best_lay_down
        plays = [play for play in (defined, any_words) if play]
        may_hold_on = view.out is None and turns_begun(view) <= _TURNS_TO_HOLD_ON
        if may_hold_on or not defined:
            plays.append(judge.best_wait)
        best = max(plays, key=lambda play: judge.margin(play) - _CLEAR_GAIN * self._undefined(play))
        return laying(best.cards) if best.laid else Discard(card=best.discard)

    last_turn = turn

    def _undefined(self, play: Play) -> int:
        return sum(not self.lexicon.define(letters(word)) for word in play.cards.words)

    def _judge(self, view: QuiddlerView, *, defined: bool) -> Judge:
        return Judge(view, dictionary_words(self.lexicon, view.options, defined=defined))
