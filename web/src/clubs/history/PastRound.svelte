<script lang="ts">
  import { asker } from '../../app/askFirst.svelte';
  import { listed } from '../../app/format';
  import { locale, plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { levelOf } from '../puzzles/levels';
  import Games from '../rounds/Games.svelte';
  import { eventName, rounded, roundName } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';

  interface Props {
    club: Schemas['ClubInfo'];
    orders: Orders;
    round: Schemas['RoundInfo'];
    event?: Schemas['EventInfo'];
  }
  let { club, orders, round, event }: Props = $props();
  const ask = asker();
  const entries = $derived(round.games.flatMap((game) => game.entries));
  const own = $derived(entries.find(({ player }) => player === me.id));
  const day = $derived(
    new Date(round.started_at * 1000).toLocaleDateString(locale, { dateStyle: 'medium' }),
  );
  const game = $derived(gameCalled(round.game));
  const level = $derived(game && levelOf(game, round.options));
  let open = $state(false);

  async function takeOut() {
    const cost = 'It leaves the history, and its points leave the season.';
    const title = 'Take this game out?';
    if (await ask({ title, cost, confirm: 'Take it out', danger: true }, () => club.leading)) {
      await orders.send('DELETE', `/rounds/${round.id}`);
    }
  }
</script>

<details class="panel" bind:open>
  <summary>
    {#if event}<bdi>{eventName(event)}</bdi> ·{/if}
    {roundName(round)}
    <small class="soft">
      {day} · {game?.title} ·
      {#if level}{level.name} ·{/if}
      {round.event
        ? plural(entries.length, '# player', '# players')
        : listed(entries.map(({ name }) => name))}
      {#if !round.over}· still on{:else if own}· {plural(
          rounded(own.points),
          'you earned # point',
          'you earned # points',
        )}{/if}
    </small>
  </summary>
  {#if open}
    <div class="stack">
      <Games {club} {round} {orders} />
      {#if club.leading && round.event === null}
        <p><button class="button" onclick={takeOut}>Take it out of the season</button></p>
      {/if}
    </div>
  {/if}
</details>

<style>
  details {
    padding: 0 min(1rem, 2vw);
  }
  summary {
    padding-inline: 0.4rem;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-weight: 400;
  }
  div {
    padding-bottom: 0.8rem;
  }
</style>
