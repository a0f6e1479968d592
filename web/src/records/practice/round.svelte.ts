import { request } from '../../app/api';
import { play } from '../../app/browser/sounds';
import { plainSeconds } from '../../app/format';
import { Guard } from '../../app/settling';
import { Refusal } from '../../app/refusals/refusal';
import type { Move, Schemas } from '../../app/types';
import type { Reply } from '../../lessons/lessons';
import type { GameEntry } from '../../tables/game';
import { roughly } from './standing';

type Outcome = Schemas['PracticeOutcome'];
type Try = { answer: Move | null; seconds: number };

/** A few exercises in a row. The page times each, so that the network is not counted. */
export class Round<Question = unknown, Solution = unknown> {
  step = $state(0);
  quick = $state(0);
  tried = $state(0);
  reply = $state.raw<Reply>();
  solution = $state.raw<Solution>();
  /** The answer that was accepted, unless the player asked to be shown. */
  answer = $state.raw<Move | null>(null);
  /** A try that the server did not judge. Sent again, it keeps its time. */
  unsent = $state.raw<Try>();
  settled = $state(false);
  #startedAt = performance.now();
  #hiddenAt: number | undefined;
  readonly #newControls = new Guard().raise();
  #sending = Promise.resolve();

  constructor(
    private readonly game: GameEntry,
    private readonly posed: Schemas['PracticeRound'],
  ) {}

  get steps(): number {
    return this.posed.questions.length;
  }

  get question(): Question {
    return this.#exercise.question as Question;
  }

  get quickSeconds(): number {
    return this.#exercise.quick_seconds;
  }

  /** One button takes another's place, so the second tap of a double tap would land on it. */
  get steady(): boolean {
    return !this.#newControls.isUp();
  }

  /** Null asks to be shown. */
  give(answer: Move | null): Promise<void> {
    return this.send({ answer, seconds: (performance.now() - this.#startedAt) / 1000 });
  }

  send(given: Try): Promise<void> {
    const { step } = this;
    const stillOpen = () => this.step === step && !this.settled;
    this.#sending = this.#sending.then(() => (stillOpen() ? this.#judge(given) : undefined));
    return this.#sending;
  }

  next(): void {
    this.step += 1;
    [this.reply, this.solution, this.answer, this.settled] = [undefined, undefined, null, false];
    this.#startedAt = performance.now();
    this.#newControls.raise();
    play('deal');
  }

  /** Time in another tab or app is left out. */
  setHidden(hidden: boolean): void {
    if (this.#hiddenAt !== undefined) this.#startedAt += performance.now() - this.#hiddenAt;
    this.#hiddenAt = hidden ? performance.now() : undefined;
  }

  get #exercise() {
    return this.posed.questions[this.step]!;
  }

  async #judge(given: Try): Promise<void> {
    const body = { ...given, id: this.#exercise.id, seed: this.posed.seed };
    try {
      this.#settle(given, await request('POST', `/me/practice/${this.game.id}/tries`, body));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const wrong = error.status === 409;
      this.settled = error.code === 'exercise_gone';
      this.unsent = wrong || this.settled ? undefined : given;
      this.reply = { text: error.message, tone: this.settled ? undefined : 'bad' };
      if (wrong) play('mistake');
    }
  }

  #settle({ answer, seconds }: Try, outcome: Outcome): void {
    const quick = outcome.verdict === 'quick' || outcome.verdict === 'retired';
    [this.answer, this.solution] = [answer, outcome.solution as Solution];
    [this.unsent, this.settled] = [undefined, true];
    this.reply = { text: inWords(outcome, seconds), tone: quick ? 'good' : undefined };
    this.tried += 1;
    this.quick += Number(quick);
    this.#newControls.raise();
    if (answer) play(outcome.verdict === 'retired' ? 'finish' : 'take');
  }
}

function inWords({ verdict, back_in }: Outcome, seconds: number): string {
  const time = `${plainSeconds(seconds)} s`;
  const back = back_in === null ? '' : `It comes back ${roughly(back_in)}.`;
  return {
    quick: `${time}. Quick! ${back}`,
    retired: `${time}. Quick again, so this one is retired.`,
    slow: `${time}. Not quick yet. ${back}`,
    shown: back,
    away: `You seem to have been away, so this try does not count. ${back}`,
    not_due: `You had done this one already. ${back}`,
  }[verdict];
}
