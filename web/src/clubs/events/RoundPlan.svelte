<!-- What the club plays next. -->
<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { CLUB_TABLE_SIZES } from '../../app/limits';
  import type { Schemas } from '../../app/types';
  import { gameCalled, GAMES } from '../../games';
  import RulesPicker from '../../tables/lobby/RulesPicker.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import LevelChoice from '../puzzles/LevelChoice.svelte';
  import { sizeName } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import SeatingChoice from './SeatingChoice.svelte';

  const SIZES = [1, ...CLUB_TABLE_SIZES].map((size): [number, string] => [size, sizeName(size)]);
  const QUALIFIERS = [2, 4, 8, 16, 32].map((count): [number, string] => [
    count,
    `The top ${count}`,
  ]);

  type Club = Schemas['ClubInfo'];
  type Plan = Pick<Club, 'game' | 'table_size' | 'seating' | 'qualifiers' | 'real_cards'> & {
    options: object;
  };

  let { club, orders }: { club: Club; orders: Orders } = $props();
  // The club is asked for every second, and an answer that changes nothing must not undo an edit.
  const savedText = $derived.by(() => {
    const { game, options, table_size, seating, qualifiers, real_cards } = club;
    return JSON.stringify({ game, options, table_size, seating, qualifiers, real_cards });
  });
  let plan = $derived<Plan>(JSON.parse(savedText));
  // The rules are drawn from the server's answer, which has every option filled in.
  const saved = $derived<Plan>(JSON.parse(savedText));
  const game = $derived(gameCalled(saved.game)!);

  async function change(some: Partial<Plan>): Promise<boolean> {
    plan = { ...plan, ...some };
    const accepted = await orders.send('PUT', '', plan);
    if (!accepted) plan = saved;
    return accepted;
  }

  function changeTables(id: string, table_size: number) {
    const { clubPuzzles, friendlyOptions } = gameCalled(id)!;
    const keepsItsRules = id === plan.game && plan.table_size > 1;
    const rules = keepsItsRules ? plan.options : (club.house_rules[id] ?? friendlyOptions);
    const puzzle = clubPuzzles.at(-1)!.options;
    void change({ game: id, table_size, options: table_size === 1 ? puzzle : rules });
  }
</script>

<section class="panel stack">
  <h2>The next round</h2>
  <div class="side-by-side">
    <div class="stack">
      <Choice
        label="Game"
        choices={GAMES.map((each): [string, string] => [each.id, each.title])}
        bind:value={() => plan.game, (id) => changeTables(id, plan.table_size)}
      />
      <Choice
        label="Seating"
        choices={SIZES}
        bind:value={() => plan.table_size, (size) => changeTables(plan.game, size)}
      />
      {#if plan.table_size === 1 && plan.game === game.id}
        <LevelChoice {game} options={plan.options} choose={(options) => change({ options })} />
      {/if}
      <Choice
        label={phrase('Played', 'on screens, or with real cards')}
        choices={[
          [false, 'On screens'],
          [true, 'With real cards'],
        ]}
        bind:value={() => plan.real_cards, (real_cards) => change({ real_cards })}
      />
    </div>
    <div class="stack">
      <SeatingChoice
        seating={plan.seating}
        choose={(seating) => change({ seating, qualifiers: null })}
      />
      {#if plan.seating === 'knockout' && club.round?.seating !== 'knockout'}
        <Choice
          label="Who is in it"
          choices={[[0, 'Everyone'], ...QUALIFIERS]}
          bind:value={() => plan.qualifiers ?? 0, (count) => change({ qualifiers: count || null })}
        />
      {/if}
    </div>
  </div>
  <details>
    <summary>Rules and mode</summary>
    <div class="stack">
      {#key game}
        {#await game.load() then parts}
          <RulesPicker
            {game}
            {parts}
            saved={saved.options}
            save={saved.table_size > 1 ? (options) => change({ options }) : undefined}
          />
        {:catch}
          <TryAgain />
        {/await}
      {/key}
    </div>
  </details>
</section>

<style>
  details:not([open]) {
    margin-block: -0.5rem;
  }
</style>
