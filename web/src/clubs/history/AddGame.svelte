<!-- A leader adds one game that was played with real cards to the season. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CLUB_TABLE_SIZES } from '../../app/limits';
  import { newId, once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import { GAMES } from '../../games';
  import Choice from '../../ui/fields/Choice.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Orders } from '../rounds/orders.svelte';
  import ResultFields from '../rounds/ResultFields.svelte';
  import { asSent, blankResult, type TypedResult } from '../rounds/typedResult';

  type Props = { club: Schemas['ClubInfo']; orders: Orders; onclose: () => void };
  let { club, orders, onclose }: Props = $props();
  const id = newId();
  let game = $state(untrack(() => club.game));
  let results = $state<TypedResult[]>([]);
  const members = $derived(
    club.members.filter(({ status }) => status === 'playing' || status === 'benched'),
  );

  const played = (member: string) => results.some(({ player }) => player === member);

  function toggle({ id, name }: Schemas['MemberInfo']) {
    const others = results.filter(({ player }) => player !== id);
    results = played(id) ? others : [...others, blankResult(id, name)];
  }

  const save = once(async () => {
    if (await orders.send('POST', '/games', { id, game, entries: results.map(asSent) })) onclose();
  });
</script>

<Sheet title="A game with real cards" {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), save())}>
    <Choice
      label="Game"
      choices={GAMES.map((each): [string, string] => [each.id, each.title])}
      bind:value={game}
    />
    <h3>Who played?</h3>
    <div class="row wrap people" role="group" aria-label="Who played">
      {#each members as member (member.id)}
        <button
          type="button"
          class="button compact"
          aria-pressed={played(member.id)}
          disabled={!played(member.id) && results.length === CLUB_TABLE_SIZES.at(-1)}
          onclick={() => toggle(member)}
        >
          <bdi class="clipped">{member.name}</bdi>
        </button>
      {/each}
    </div>
    <ResultFields bind:results />
    <p class="soft small">It counts for the season, and changes nobody’s rating.</p>
    <button class="button primary large" disabled={results.length < 2}>Add the game</button>
  </form>
</Sheet>

<style>
  .people {
    gap: 0.3rem;
    max-height: 10.5rem;
    overflow-y: auto;
  }
</style>
