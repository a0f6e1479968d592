<!-- Beside a game for one: the ghost of the run whose deal this is, and the split against your best. -->
<script lang="ts">
  import { request } from '../../../app/api';
  import { duration } from '../../../app/format';
  import type { Schemas } from '../../../app/types';
  import { ticking } from '../../../tables/connection/serverTime';
  import { setSettings } from '../settings/settings';
  import type { Live, LivePuzzle } from '../types';
  import { behindBy, finishedBehindBy, gapInWords, setsBy } from './race';

  interface Props {
    live: Live | LivePuzzle;
    /** Every set has been found, so the split is between the two final times. */
    cleared: boolean;
  }
  let { live, cleared }: Props = $props();
  const { view, options, seats, you, status, chosen_deal, classroom } = $derived(live.table);
  const alone = $derived(you !== null && seats.length === 1);
  const wantsSplit = $derived(alone && setSettings.liveSplit && !options.drill.length);
  const expectsGhost = $derived(alone && chosen_deal && !classroom);
  let pace = $state.raw<Schemas['Pace']>();

  // If the request fails, it is made again when the connection comes back.
  const shouldAsk = $derived(
    (wantsSplit || expectsGhost) && status === 'playing' && !pace && !live.lost,
  );
  $effect(() => {
    if (!shouldAsk) return;
    request<Schemas['Pace']>('GET', `/tables/${live.code}/pace`).then(
      (answer) => (pace = answer),
      () => {},
    );
  });

  const ghost = $derived(alone ? pace?.ghost : null);
  const played = $derived(
    view.clock.elapsed + (view.clock.since === null ? 0 : ticking(live) - view.clock.since),
  );
  const ghostSets = $derived(ghost ? setsBy(ghost, played) : 0);
  const ghostIsDone = $derived(ghost ? played >= ghost.seconds : false);

  const behind = $derived.by(() => {
    if (!pace?.best) return null;
    if (cleared) return finishedBehindBy(pace.best, view.clock.elapsed);
    const splits = view.log.map((take) => take.time);
    return behindBy(pace.best, splits);
  });
</script>

<!-- The room is kept while the times load, so that the board does not move. -->
{#if (wantsSplit || expectsGhost) && (pace ? ghost || wantsSplit : status === 'playing')}
  <div class="race">
    {#if ghost}
      <div class="chip ghost" role="group" aria-label="Ghost">
        <span class="lines">
          <bdi class="clipped">{ghost.name}</bdi>
          <small class="soft figures">{ghostIsDone ? duration(ghost.seconds) : 'ghost'}</small>
        </span>
        <strong class="figures">{ghostSets}</strong>
      </div>
    {/if}
    {#if wantsSplit && pace}
      <div
        class={['chip', behind && (behind < 0 ? 'ahead' : 'behind')]}
        role="group"
        aria-label="Against your best"
      >
        <span class="lines split figures">
          {#if !pace.best}
            <small class="soft">No best yet</small>
          {:else}
            {#if behind !== null}<span>{gapInWords(behind)}</span>{/if}
            <small>Best {duration(pace.best.seconds)}</small>
          {/if}
        </span>
      </div>
    {/if}
  </div>
{/if}

<style>
  .race {
    display: flex;
    flex: 1;
    gap: 4px;
    min-width: 0;
    min-height: 44px;
  }
  .race:has(.chip + .chip) {
    flex-grow: 2.3;
  }
  .ghost + .chip {
    flex: none;
    min-width: 102px;
    padding: 0 2px;
  }
  .chip {
    display: flex;
    flex: 1;
    gap: 5px;
    align-items: center;
    min-width: 0;
    padding: 0 6px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--surface);
    /* A third line would move the board. */
    white-space: nowrap;
  }
  .ghost {
    border: 2px dashed var(--soft);
    background: none;
  }
  .ahead {
    color: var(--good);
  }
  .behind {
    color: var(--bad);
  }
  .lines {
    display: grid;
    flex: 1 1 auto;
    font-size: clamp(14px, 3.7vmin, 0.9rem);
    font-weight: 600;
    line-height: 1.15;
  }
  .split {
    text-align: center;
  }
  small {
    font-size: max(14px, 0.85em);
    font-weight: 400;
  }
  strong {
    flex: none;
    font: 600 min(1.35rem, 7vmin) var(--display);
  }
</style>
