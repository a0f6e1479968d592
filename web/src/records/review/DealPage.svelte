<!-- A shared deal's invitation page. It shows none of the deal's cards. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { figure, listed, signed } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import { Refusal } from '../../app/refusals/refusal';
  import type { Schemas, Table } from '../../app/types';
  import { gameCalled } from '../../games';
  import GameUnavailable from './GameUnavailable.svelte';
  import { openTable } from '../../tables/starting';
  import Avatar from '../../ui/Avatar.svelte';
  import Notice from '../../ui/page/Notice.svelte';
  import Page from '../../ui/page/Page.svelte';

  let { code }: { code: string } = $props();
  let loading = $state(load());

  async function load() {
    const table = await request<Table>('GET', `/tables/${code}`);
    if (table.status !== 'finished') throw new Refusal(409, 'This game is not over yet.');
    const game = gameCalled(table.game)!;
    const { to_beat } = await request<Schemas['Counts']>('GET', `/tables/${code}/counts`);
    const bots = table.seats.filter((seat) => !seat.player).map((seat) => seat.name);
    const rules = (await game.load()).describe(table.options, null, table.seats.length);
    return { table, game, mark: to_beat, bots, rules };
  }
</script>

{#await loading}
  <Notice title="Finding the deal…" waiting />
{:then { table, game, mark, bots, rules }}
  <Page title="Play this deal" narrow>
    <section class="panel stack">
      <h1>The same cards, your turn</h1>
      <p>
        This game of {game.title} has been played. You get a table of your own, with the deck in the same
        order.
      </p>
      {#if mark}
        <p>
          {const name = $derived(table.seats[mark.seat]?.name)}
          {const best = $derived(figure(mark.figure, mark.measure))}
          {#if mark.measure === 'seconds'}
            The time to beat is <bdi>{name}</bdi>’s <strong class="figures">{best}</strong>. That
            run plays beside yours as a ghost.
          {:else}
            The score to beat is <bdi>{name}</bdi>’s <strong class="figures">{best}</strong>.
          {/if}
        </p>
      {:else}
        <p>Nobody has finished it without a hint. Can you?</p>
      {/if}
      {#if table.seats.length > 1}
        <ul class="stack" aria-label="The scores">
          {#each table.seats as { name, player }, seat (seat)}
            <li class="row">
              <Avatar {name} {seat} bot={!player} />
              <bdi class="grow clipped">{name}</bdi>
              <strong class="figures">{signed(table.result?.scores[seat] ?? 0)}</strong>
            </li>
          {/each}
        </ul>
      {/if}
      {#if bots.length}<p>
          {plural(
            bots.length,
            `${listed(bots)} will be at your table too.`,
            `${listed(bots)} will be at your table too.`,
          )}
        </p>{/if}
      {#if table.seats.length > bots.length + 1}
        <p>For the same game, seat <strong>{table.seats.length} players</strong>. Bots count.</p>
      {/if}
      <button
        class="button primary large"
        onclick={() => openTable(`/tables/${table.code}/same-deal`)}
      >
        Play this deal
      </button>
      <p class="soft small">{rules.join(' ')} A chosen deal sets no record.</p>
    </section>
  </Page>
{:catch error}
  <GameUnavailable {error} {code} retry={() => (loading = load())} />
{/await}

<style>
  section {
    overflow-wrap: anywhere;
  }
  ul {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
