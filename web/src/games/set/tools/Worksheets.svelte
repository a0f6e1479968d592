<!-- A worksheet and its key. The server draws both, as it does for the command, and the page words them. -->
<script lang="ts">
  import { request } from '../../../app/api';
  import { Refusal } from '../../../app/refusals/refusal';
  import { choiceInUrl } from '../../../app/router.svelte';
  import type { Schemas } from '../../../app/types';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import Page from '../../../ui/page/Page.svelte';
  import { spokenName } from '../cards/cards';
  import { LEVELS } from '../rules/levels';
  import { reworded, type Sheet } from './worksheetWords';

  const chosenLevel = choiceInUrl('level', '');
  const level = $derived(LEVELS.find(({ id }) => id === chosenLevel.value) ?? LEVELS[0]!);
  const seed = choiceInUrl('sheet', '');
  let showKey = $state(false);
  let worksheet = $state.raw<Schemas['Worksheet']>();
  let problem = $state('');
  /** What the picture on screen was asked for with. Until it is what is chosen, nothing prints. */
  let shownFor = $state('');
  const wanted = $derived(JSON.stringify({ level: level.id, seed: seed.value.trim() }));

  const another = () => (seed.value = String(1000 + Math.floor(Math.random() * 9000)));
  if (!seed.value) another();

  async function load(asked: string) {
    try {
      const answer = await request<typeof worksheet>(
        'POST',
        '/tools/set/worksheet',
        JSON.parse(asked),
      );
      if (asked === wanted) [worksheet, shownFor, problem] = [answer, asked, ''];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (asked !== wanted) return;
      problem = error.status === 422 ? 'Type the number at the foot of a sheet.' : error.message;
    }
  }
  $effect(() => void load(wanted));

  const sheet = $derived.by((): Sheet => {
    const shown = JSON.parse(shownFor || wanted);
    return { ...shown, title: LEVELS.find(({ id }) => id === shown.level)!.name };
  });

  function inWords({ puzzles }: Schemas['Worksheet']): string {
    const { title } = sheet;
    const lines = puzzles.map((puzzle, index) => {
      const groups = showKey ? puzzle.sets : [puzzle.cards];
      const cards = groups.map((group) => group.map(spokenName).join(', ')).join('; ');
      const number = index + 1;
      return `Puzzle ${number}: ${cards}.`;
    });
    return [showKey ? `${title}, answer key.` : `${title}.`, ...lines].join(' ');
  }
</script>

<Page title="SET worksheets" narrow>
  <h1>SET worksheets</h1>
  <section class="panel stack">
    <Choice
      label="Level"
      hint={level.about}
      choices={LEVELS.map(({ id, name }): [string, string] => [id, name])}
      bind:value={() => level.id, (id) => (chosenLevel.value = id)}
    />
    <div class="row wrap">
      <label class="row wrap">
        <span>Sheet</span>
        <input autocomplete="off" bind:value={seed.value} />
      </label>
      <button class="button" onclick={another}>Another</button>
    </div>
    <Toggle label="Answer key" bind:checked={showKey} />
    {#if problem}
      <div class="row wrap" role="alert">
        <p class="bad grow">{problem}</p>
        <button class="button" onclick={() => load(wanted)}>Try again</button>
      </div>
    {/if}
    <button class="button primary large" disabled={shownFor !== wanted} onclick={() => print()}>
      {showKey ? 'Print the key' : 'Print the sheet'}
    </button>
    <p class="soft small">
      It fits A4 and Letter, and needs no colour printer. To get a key later, type its sheet’s
      number.
    </p>
  </section>
  {#if worksheet}
    {const picture = $derived(reworded(showKey ? worksheet.key : worksheet.sheet, sheet))}
    <img
      class={['alone-on-paper', { stale: shownFor !== wanted }]}
      src="data:image/svg+xml,{encodeURIComponent(picture)}"
      alt={inWords(worksheet)}
    />
  {/if}
</Page>

<style>
  label {
    flex: 1 1 auto;
    justify-content: space-between;
  }
  input {
    width: 6rem;
  }
  @media screen {
    img {
      width: 100%;
      height: auto;
      padding: 5%;
      border-radius: 4px;
      background: #fff;
      box-shadow: 0 1px 6px #0004;
    }
    .stale {
      opacity: 0.4;
    }
  }
  @media print {
    img {
      display: block;
      margin: auto;
    }
  }
</style>
