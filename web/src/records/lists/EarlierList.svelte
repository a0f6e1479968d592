<!-- An earlier day's list. Its rows open their replays once that day has ended everywhere. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { daysBefore } from '../../app/dates';
  import { toldApart } from '../../app/namesakes';
  import type { Schemas } from '../../app/types';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import type { GameEntry } from '../../tables/game';
  import Ranking from './Ranking.svelte';
  import { reportsOf, withReplay } from './results';

  let { game, today }: { game: GameEntry; today: string } = $props();
  let day = $derived(daysBefore(today, 1));
  const standing = $derived(
    day &&
      request<Schemas['DailyStanding']>('GET', `/daily/${game.id}/${day}/standing?latest=0`).then(
        toldApart,
      ),
  );
</script>

<input type="date" aria-label="The list of this day" max={today} bind:value={day} />
{#if standing}
  {#await standing then { leaders, over }}
    <Ranking top={over ? leaders.map(withReplay) : leaders} own={null}>
      {#if !over}<p class="soft small">Replays open when this day has ended everywhere.</p>{/if}
    </Ranking>
    <ReportButton label="Report a result…" items={reportsOf(leaders)} />
  {:catch error}
    <p class="bad" role="alert">{error.message}</p>
  {/await}
{/if}
