<!-- The end of a deal: the result, or in a longer game the standings so far. -->
<script lang="ts">
  import { duration, sentences } from '../../../app/format';
  import { phrase, plural } from '../../../app/languages/words';
  import { mayAskRematch, playAgainWith } from '../../../tables/rematch.svelte';
  import { winnersOf } from '../../../tables/result/outcome';
  import PersonalBest from '../../../tables/result/PersonalBest.svelte';
  import Ready from '../../../tables/result/Ready.svelte';
  import Result from '../../../tables/result/Result.svelte';
  import Standings from '../../../tables/result/Standings.svelte';
  import Overlay from '../../../ui/Overlay.svelte';
  import Sitting from '../pace/Sitting.svelte';
  import type { Live } from '../types';
  import { passedOver } from './news';
  import QuickestSet from './QuickestSet.svelte';
  import Splits from './Splits.svelte';
  import { turningPoint } from './story';

  let { live }: { live: Live } = $props();
  const { view, options, seats, you, why_last } = $derived(live.table);
  const solo = $derived(seats.length === 1);

  const soloVerdict = $derived.by(() => {
    if (view.ended_early) return 'Game ended';
    if (view.scores[0] === options.goal && !view.penalties) return `${options.goal} sets found!`;
    if (!options.solitaire)
      return view.sets_left
        ? phrase('Finished', 'said to a player whose deal is over')
        : 'All sets found!';
    return view.penalties
      ? plural(view.penalties, 'Lost by # penalty', 'Lost by # penalties')
      : 'You win!';
  });

  const remark = $derived.by(() => {
    if (view.ended_early)
      return solo || why_last.includes('ended') ? '' : 'The game was ended early.';
    // A game to a goal ends with sets on the board, and nobody has missed them.
    if (!view.sets_left || (options.goal && Math.max(...view.scores) >= options.goal)) return '';
    return sentences(
      passedOver(live),
      plural(
        view.sets_left,
        'The last board still held # set.',
        'The last board still held # sets.',
      ),
    );
  });

  // Cards taken break a tie, and say something only where points can be lost.
  const cardsTaken = (seat: number) =>
    options.mistake === 'point' ? plural(view.cards_taken[seat] ?? 0, '# card', '# cards') : '';

  const beaten = $derived(!solo && you !== null && !winnersOf(live.table).includes(you));
  const fullDeck = () => playAgainWith(live, { ...options, mode: 'classic' });
</script>

{#if view.phase === 'between_deals'}
  <Overlay title="Deal {view.deal} of {view.deals} is over" delayed>
    <Standings
      {live}
      scores={view.scores}
      note={(seat) => (view.ready[seat] ? phrase('ready') : '')}
    />
    {#if remark}<p class="soft small">{remark}</p>{/if}
    <Ready {live} ready={view.ready} label="Ready for the next" />
  </Overlay>
{:else}
  <Result
    {live}
    title={solo ? soloVerdict : undefined}
    figure={solo ? duration(view.clock.elapsed) : undefined}
    turningPoint={view.ended_early || view.deal > 1 ? null : turningPoint(view.log, live)}
  >
    {#snippet highlight()}<QuickestSet {live} deal={view.deal} />{/snippet}
    {#if solo}
      <PersonalBest {live} value={view.clock.elapsed} measure="seconds" />
      <Splits log={view.log} total={view.clock.elapsed} />
      {#if you !== null}<Sitting code={live.code} />{/if}
    {:else}
      <Standings {live} scores={view.scores} note={cardsTaken} />
    {/if}
    {#if remark}<p class="soft small">{remark}</p>{/if}
    {#if options.mode === 'easy' && !beaten && live.actsAsHost && mayAskRematch(live) && !live.table.rematch}
      <button class="button" onclick={fullDeck}>Now try the full deck</button>
    {/if}
  </Result>
{/if}
