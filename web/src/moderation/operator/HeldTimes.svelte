<!-- Times that no person could make, which are on no list until they are passed. -->
<script lang="ts">
  import { untappableAfter } from '../../app/changes.svelte';
  import { Fetched } from '../../app/fetched.svelte';
  import { dateAndTime, figure } from '../../app/format';
  import { tagOf } from '../../app/namesakes';
  import type { Schemas } from '../../app/types';
  import { categoryInWords } from '../../games/words';
  import { order, plainOrder, questions } from './orders';

  type Held = Schemas['HeldTime'];
  let { open }: { open: (id: string) => void } = $props();
  const { sure } = questions();
  const held = Fetched.whileShown<Held[]>('/operator/held-back');
  const pathOf = ({ player, code }: Held) => `/players/${player}/results/${code}`;

  async function pass(time: Held) {
    await plainOrder('Passed. It is on the lists.', 'POST', `${pathOf(time)}/pass`);
    await held.refresh();
  }

  async function drop(time: Held) {
    const cost = 'It stays among their past games, and can never be a record.';
    if (!(await sure({ title: 'Drop this time?', cost, confirm: 'Drop it' }))) return;
    await order('DELETE', pathOf(time));
    await held.refresh();
  }
</script>

{#if held.value?.length}
  <section
    class="panel stack"
    aria-label="Times held back"
    {@attach untappableAfter(() => String(held.value?.map(pathOf)))}
  >
    <h2>Times held back</h2>
    <p class="soft small">
      These look too quick for a person. Each is on no list until you pass it.
    </p>
    {#each held.value as time (pathOf(time))}
      <div class="row wrap time">
        <p>
          <strong class="figures">{figure(time.figure, time.measure)}</strong>
          <span class="soft small">
            {categoryInWords(time.game, time.category_key)} · {dateAndTime(time.finished_at)}
          </span>
        </p>
        <button class="button compact who" onclick={() => open(time.player)}>
          <bdi class="clipped">{time.name}</bdi> <small class="soft">{tagOf(time.player)}</small>
        </button>
        <button class="button compact" onclick={() => pass(time)}>Pass</button>
        <button class="button compact" onclick={() => drop(time)}>Drop…</button>
      </div>
    {/each}
  </section>
{/if}

<style>
  .time {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  .time p {
    flex-basis: 100%;
  }
  .who {
    flex: 1 1 7rem;
    min-width: 0;
  }
  small {
    flex: none;
  }
</style>
