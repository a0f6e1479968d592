<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { attempt } from '../../../app/api';
  import { same } from '../../../app/browser/merge';
  import { listed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import { choiceInUrl, go, route } from '../../../app/router.svelte';
  import Page from '../../../ui/page/Page.svelte';
  import ScoreRules from '../rules/ScoreRules.svelte';
  import WordRules from '../rules/WordRules.svelte';
  import RoundScores from '../scores/RoundScores.svelte';
  import { checkWord } from './checkWord';
  import { download } from './csv';
  import EarlierSheets from './EarlierSheets.svelte';
  import { sending, sheet, synchronise } from './keptSheets.svelte';
  import Players from './Players.svelte';
  import RoundForm from './RoundForm.svelte';
  import { countedRounds, fullScore, namesOn, seatsOf, totalsOn, type Rules } from './sheet';
  import { begin, changeRules, nameOf, openDraft, startAgain } from './sheet.svelte';
  import Totals from './Totals.svelte';

  const rounds = $derived(countedRounds(sheet));
  const played = $derived(rounds.length);
  const over = $derived(played === sheet.rules.rounds);
  const totals = $derived(totalsOn(sheet));
  const winners = $derived(
    namesOn(sheet).filter((_, seat) => totals[seat] === Math.max(...totals)),
  );

  // The form has an address of its own, so that the browser's Back closes it.
  const inUrl = choiceInUrl('round', '');
  const entering = $derived(Number(inUrl.value) - 1);
  const formOpen = $derived(entering in sheet.drafts);
  let openedHere = false;
  let scrolledTo = 0;

  // A correction leaves the number of rounds alone, and so the round that is shown.
  let shown = $derived(played - 1);
  let rules = $derived(sheet.rules);
  const correcting = $derived(
    shown in sheet.drafts && !same(sheet.drafts[shown], rounds[shown]?.entries),
  );

  function enter(round: number) {
    openDraft(round);
    [openedHere, scrolledTo] = [true, round < played ? scrollY : 0];
    go(`${route.path}?round=${round + 1}`);
  }

  function closeForm() {
    if (openedHere) history.back();
    else inUrl.value = '';
    openedHere = false;
  }

  // The draft goes when it is scored or dropped, in this tab or another.
  $effect(() => {
    if (formOpen) return;
    if (inUrl.value) untrack(closeForm);
    else void tick().then(() => requestAnimationFrame(() => scrollTo(0, scrolledTo)));
  });

  async function change(some: Partial<Rules>) {
    rules = { ...rules, ...some };
    await attempt(() => changeRules(some));
    rules = sheet.rules;
  }

  const catchUp = () => document.hidden || synchronise({ fetching: true });
  catchUp();
</script>

<svelte:window ononline={catchUp} />
<svelte:document onvisibilitychange={catchUp} />

<Page title="Quiddler score sheet" narrow>
  {#if formOpen}
    <RoundForm round={entering} onclose={closeForm} />
  {:else}
    <h1>
      {over
        ? plural(winners.length, `${listed(winners)} wins`, `${listed(winners)} share the win`)
        : 'Score sheet'}
    </h1>
    {#if !sheet.begun}
      <section class="panel stack">
        <h2>Who is playing?</h2>
        <Players />
        <button class="button primary large" onclick={() => (begin(), enter(0))}>Begin</button>
      </section>
    {:else}
      <section class="panel stack">
        <Totals />
        {#if !over}
          <button class="button primary large" onclick={() => enter(played)}>
            Enter round {played + 1}
          </button>
        {/if}
      </section>
      <details class="panel">
        <summary>{over ? 'Names' : 'Join, leave or rename'}</summary>
        <div class="stack"><Players /></div>
      </details>
      {#if rounds[shown]}
        {const round = $derived(rounds[shown]!)}
        {const seats = $derived(seatsOf(round))}
        {const plain = $derived(seats.filter((seat) => round.entries[seat]!.plain))}
        <section class="panel stack" aria-label="One round">
          <div class="row">
            <select class="grow" aria-label="Round to show" bind:value={shown}>
              {#each rounds.keys() as index (index)}<option value={index}>
                  Round {index + 1}
                </option>{/each}
            </select>
            <button class="button" onclick={() => enter(shown)}>Correct it</button>
          </div>
          {#if correcting}<p class="bad small">A correction is typed, but not scored yet.</p>{/if}
          <RoundScores
            score={fullScore(round)}
            seats={seats.map((seat) => ({ name: nameOf(seat), tint: seat }))}
            nameOf={(place) => nameOf(seats[place]!)}
            define={(word) => checkWord(word, sheet.rules)}
          />
          {#if plain.length}
            <p class="soft small">
              Entered as a plain score, with any bonus in it: {listed(plain.map(nameOf))}.
            </p>
          {/if}
        </section>
      {/if}
      <div class="row wrap">
        <button class="button grow" disabled={!played} onclick={() => download(sheet)}>
          Export CSV
        </button>
        <button class="button grow" onclick={() => (startAgain(), scrollTo(0, 0))}>New game</button>
      </div>
      <p class="soft small centred">A new game keeps this sheet, under “Earlier sheets”.</p>
    {/if}
    <details class="panel">
      <summary>House rules</summary>
      <div class="stack">
        <WordRules options={rules} {change} />
        <ScoreRules options={rules} {change} />
      </div>
    </details>
    <EarlierSheets />
    <p class="soft small centred" role="status">
      {#if sending.trouble}
        For now, changes are saved on this device only. {sending.trouble}
      {:else}
        Sheets are kept with your profile.
      {/if}
    </p>
  {/if}
</Page>

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  details {
    padding-block: 0.3rem;
  }
  details div {
    padding-bottom: 0.8rem;
  }
</style>
