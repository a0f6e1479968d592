<!-- Who will sit where in the next round. A leader taps a name, and then where it should go. -->
<script lang="ts">
  import { rosterOf, type Club } from '../membership';
  import { goingOn } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import type { NextDraw } from './nextDraw.svelte';
  import { moved, swapped, type Tables } from './rearrange';

  let { club, orders, draw }: { club: Club; orders: Orders; draw: NextDraw } = $props();
  const members = $derived(new Map(rosterOf(club).map((member) => [member.id, member])));
  const tables = $derived(draw.tables);
  const inKnockout = $derived(club.seating === 'knockout' && club.round?.seating === 'knockout');
  const unseated = $derived.by(() => {
    const seated = new Set(tables.flat());
    const through = new Set(goingOn(club.round).map(({ player }) => player));
    return rosterOf(club).filter(
      ({ id, leader, status }) =>
        !seated.has(id) && (inKnockout ? through.has(id) : !leader || status === 'playing'),
    );
  });
  let tapped = $state('');
  const held = $derived(members.get(tapped));
  const heldAt = $derived(tables.find((table) => table.includes(tapped)));

  function rearrange(changed: Tables) {
    const benched = changed.flat().filter((id) => members.get(id)?.status === 'benched');
    tapped = '';
    draw.choose(changed);
    void orders.sendEach(benched.map((id) => ['PATCH', `/members/${id}`, { status: 'playing' }]));
  }

  function tap(id: string) {
    if (held && id !== tapped && !heldAt?.includes(id)) rearrange(swapped(tables, tapped, id));
    else tapped = id === tapped ? '' : id;
  }

  function bench(id: string) {
    tapped = '';
    void orders.send('PATCH', `/members/${id}`, { status: 'benched' });
  }
</script>

{#snippet person(id: string)}
  {const member = $derived(members.get(id))}
  <button class="button compact person" aria-pressed={id === tapped} onclick={() => tap(id)}>
    {#if draw.value?.seeds[id]}
      <small><span class="unseen">seed </span>{draw.value.seeds[id]}</small>
    {/if}
    <bdi>{member?.name}</bdi>
    {#if !club.real_cards && !member?.here}<small>away</small>{/if}
  </button>
{/snippet}

<section class="panel stack" id="draw" aria-label="The draw">
  <div class="row">
    <h2 class="grow">The draw</h2>
    {#if draw.chosen}
      <button class="button compact" onclick={() => draw.choose()}>Undo my changes</button>
    {/if}
  </div>
  <p class="soft small">To change it before you start, tap a name.</p>
  <ul>
    {#each tables as table, index (index)}
      {#if table.length}
        <li>
          <div class="row title">
            {#if held && table !== heldAt}
              <button
                class="button compact plain"
                aria-label="Move here: table {index + 1}"
                onclick={() => rearrange(moved(tables, tapped, index))}
              >
                Move here
              </button>
            {:else}
              <small class="soft grow">
                {table.length > 1 ? `Table ${index + 1}` : 'Bye'}
                {#if draw.value?.repeats.includes(index + 1)}· Met before{/if}
              </small>
            {/if}
          </div>
          {#each table as id (id)}{@render person(id)}{/each}
        </li>
      {/if}
    {/each}
  </ul>
  {#if draw.trouble}<p class="bad" role="alert">{draw.trouble}</p>{/if}
  {#if tables.length && unseated.length}
    <h3 class="soft small">Not in this round</h3>
    <div class="row wrap others">
      {#each unseated as { id } (id)}{@render person(id)}{/each}
    </div>
  {/if}
  {#if held}
    <div class="row wrap held" role="status">
      <p class="small">Tap someone to swap with <bdi>{held.name}</bdi>.</p>
      {#if heldAt}
        {#if heldAt.length > 1}
          <button
            class="button compact"
            onclick={() => rearrange(moved(tables, tapped, tables.length))}
          >
            Give a bye
          </button>
        {/if}
        <button class="button compact" onclick={() => bench(tapped)}>Bench</button>
      {/if}
      <button class="button compact plain" onclick={() => (tapped = '')}>Cancel</button>
    </div>
  {/if}
</section>

<style>
  section > .row:first-child,
  .title {
    min-height: 44px;
  }
  section > p {
    margin-top: -0.8rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(clamp(8.5rem, 20vw, 13rem), 100%), 1fr));
    gap: 0.4rem;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    padding: 0 0.35rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .title {
    gap: 0;
    margin-bottom: -0.25rem;
    padding-left: 0.3rem;
    line-height: 1.1;
  }
  .title .button {
    flex: none;
    padding: 0 0.3rem;
    margin-left: -0.3rem;
    color: var(--accent);
  }
  .person {
    flex-wrap: wrap;
    gap: 0 0.4em;
    justify-content: start;
    max-width: 100%;
    padding: 0.2em 0.6em;
    text-align: start;
  }
  .person bdi,
  .held p {
    flex-grow: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .person small {
    flex: none;
    font-weight: 400;
  }
  .held .button {
    padding-inline: 0.6em;
  }
  .others {
    gap: 0.3rem;
  }
  .held {
    position: sticky;
    bottom: 0.5rem;
    gap: 0.4rem;
    padding: 0.6rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
