<!-- The daily puzzle, its levels and drills: find every set, while the cards stay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { gameKey } from '../../../app/browser/keyboard';
  import { play } from '../../../app/browser/sounds';
  import { duration } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Refusal } from '../../../app/refusals/refusal';
  import Clock from '../../../tables/frame/Clock.svelte';
  import Frame from '../../../tables/frame/Frame.svelte';
  import DailyShare from '../../../tables/result/DailyShare.svelte';
  import PersonalBest from '../../../tables/result/PersonalBest.svelte';
  import Result from '../../../tables/result/Result.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Board from '../board/Board.svelte';
  import FoundGroups from '../board/FoundGroups.svelte';
  import { Selection } from '../board/selection.svelte';
  import { DoubleTap } from '../board/taps';
  import { whyNotASet } from '../cards/flaws';
  import Race from '../pace/Race.svelte';
  import Sitting from '../pace/Sitting.svelte';
  import { WRONG_CARD_SECONDS } from '../rules/limits';
  import { SET } from '../rules/modes';
  import { clears } from '../settings/keys';
  import type { LivePuzzle } from '../types';
  import Hint from './Hint.svelte';
  import Log from './Log.svelte';
  import NewsLine from './NewsLine.svelte';
  import QuickestSet from './QuickestSet.svelte';
  import { splitsOf } from './times';
  import Splits from './Splits.svelte';
  import StatusText from './StatusText.svelte';

  let { live }: { live: LivePuzzle } = $props();
  const { view, options, paused, result, you } = $derived(live.table);
  let refusal = $state.raw<Refusal | null>(null);
  // A table's options are fixed once it is played.
  const toPick = untrack(() => SET.size - view.given.length);
  const selection = new Selection(toPick, async (picked) => {
    refusal = await live.move({ type: 'claim', cards: [...view.given, ...picked] });
  });
  /** The given cards lie apart, beside a gap for their third. */
  const board = $derived(
    view.given.length ? [...view.given, null, ...view.board.slice(view.given.length)] : view.board,
  );
  const doubleTap = new DoubleTap();

  function pick(card: string, position: number) {
    if (you === null || result || view.given.includes(card)) return;
    // One tap is a claim here, and a second would land on the next board.
    if (toPick === 1 && (selection.lit.length || doubleTap.repeats(position))) return;
    selection.toggle(card);
  }

  onChange(
    () => view,
    (_, before) => {
      refusal = null;
      selection.keepOnly(paused ? [] : view.board);
      if (view.log.length > before.log.length) play(result ? 'finish' : 'take');
      if (view.mistakes > before.mistakes) play('mistake');
    },
  );

  const square = (seconds: number) => (seconds < 15 ? '🟩' : seconds < 45 ? '🟨' : '🟥');
  const toShare = $derived([
    [
      `${view.log.length}/${view.sets} in ${duration(view.clock.elapsed)}`,
      view.hints_used && plural(view.hints_used, '# hint', '# hints'),
    ]
      .filter(Boolean)
      .join(', '),
    splitsOf(view.log).map(square).join(''),
  ]);
</script>

<svelte:window onkeydown={(event) => clears(gameKey(event)) && selection.clear()} />

<Frame
  {live}
  title={options.daily ? 'Daily SET' : options.drill.length ? 'SET drill' : 'SET puzzle'}
  needsControls={false}
  logTitle="Sets found"
>
  {#snippet gauges()}
    <Clock {live} clock={view.clock} />
    <span data-deck data-seat="0">
      <Icon name="check" />
      {view.log.length} <small class="soft">of {view.sets * view.boards}</small>
    </span>
  {/snippet}
  {#snippet seats()}
    {#if view.sets > 1}
      <FoundGroups found={paused ? [] : view.found} total={view.sets} />
    {/if}
    <div class="race"><Race {live} cleared={Boolean(result?.winners.length)} /></div>
  {/snippet}
  <Board
    {board}
    apart={view.given.length ? 'the set to complete' : undefined}
    ruledOut={view.ruled_out}
    selected={selection.lit}
    hinted={view.hint ?? []}
    dimmed={Boolean(result)}
    hidden={paused}
    takerOf={(card) => (view.log.at(-1)?.cards.includes(card) ? 0 : undefined)}
    onpick={pick}
  />
  {#if result}
    <Result
      {live}
      title={result.winners.length ? 'Solved!' : 'Given up'}
      figure={result.winners.length ? duration(view.clock.elapsed) : undefined}
    >
      {#snippet highlight()}<QuickestSet {live} />{/snippet}
      {#if result.winners.length}<PersonalBest
          {live}
          value={view.clock.elapsed}
          measure="seconds"
        />{/if}
      <Splits log={view.log} total={view.clock.elapsed} />
      {#if !options.daily && !options.drill.length && you !== null}<Sitting code={live.code} />{/if}
      {#snippet details()}{#if options.daily && you !== null}<DailyShare
            day={options.daily}
            lines={toShare}
          />{/if}{/snippet}
    </Result>
  {/if}
  {#snippet status()}
    <StatusText>
      {#if refusal}
        <NewsLine text={refusal.message} cards={refusal.cards} bad />
      {:else if view.mistake && !result}
        <p class="bad">
          {const why = $derived(whyNotASet(view.mistake.cards, view.mistake.broken))}
          {view.given.length
            ? `Not a set (+${WRONG_CARD_SECONDS}\u00a0s): ${why}.`
            : `Not a set: ${why}.`}
        </p>
      {:else if view.given.length && !result}
        <p class="soft">
          Complete the set. A wrong card adds {WRONG_CARD_SECONDS}&nbsp;s.
        </p>
      {:else if !result}
        <p class="soft">
          {view.sets > 1
            ? plural(
                view.sets - view.found.length,
                '# set to find. A card can be in several.',
                '# sets to find. A card can be in several.',
              )
            : 'There is exactly one set here.'}
        </p>
      {/if}
    </StatusText>
  {/snippet}
  {#snippet controls()}
    <Hint {live} />
    {#if toPick > 1}<button class="button grow" disabled={paused} onclick={() => selection.clear()}>
        Clear
      </button>{/if}
  {/snippet}
  {#snippet log()}{#if !paused}<Log {live} />{/if}{/snippet}
</Frame>

<style>
  .race:has(:global(*)) {
    margin-top: 4px;
  }
  button {
    min-width: fit-content;
  }
</style>
