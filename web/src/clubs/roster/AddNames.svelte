<!-- Two steps: paste a list, then confirm its columns of names and tick its people. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { plural } from '../../app/languages/words';
  import { newId, once } from '../../app/once';
  import { afterDoubleTap } from '../../app/settling';
  import { toast } from '../../app/toasts.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { changeClub, type ClubProps } from '../membership';
  import OnlyYouSee from '../settings/OnlyYouSee.svelte';
  import PastedGrid from './PastedGrid.svelte';
  import {
    columnsOf,
    mayHoldSeveral,
    nameOnceTicked,
    oneCellToALine,
    type Row,
  } from './pastedRows';
  import WhoSeesNames from './WhoSeesNames.svelte';

  const MOST_ROWS = 1000;
  const MOST_PARTS = 4;

  let { club, refresh, onclose }: ClubProps & { onclose: () => void } = $props();
  /** Another try after a lost answer then adds nobody twice. */
  const id = newId();
  let text = $state('');
  /** What the grid shows. It differs from `text` once the cells are split into lines. */
  let shownText = '';
  let rows = $state.raw<Row[]>([]);
  let chosen = $state.raw<number[]>([]);
  let names = $state<string[]>([]);
  let ticked = $state<boolean[]>([]);
  /** By row: the leader's own ticks, which outlast a change of columns. */
  let ownTicks: Record<number, boolean> = {};
  /** Each step's buttons take the place of the last's, where a double tap would press them. */
  let justChanged = $state(false);

  const columns = $derived(columnsOf(rows));
  const kept = $derived(names.flatMap((name, at) => (ticked[at] && name.trim()) || []));

  function preview(body: { text: string; columns?: number[] }) {
    return attempt(() => request<Row[]>('POST', `/classes/${club.code}/members/preview`, body));
  }

  function show(found: Row[]) {
    const isOwn = (at: number) => rows[at] && !ownTicks[at] && names[at] !== rows[at].name;
    names = found.map(({ name }, at) => (isOwn(at) ? names[at]! : name));
    rows = found;
    chosen = [...found[0]!.columns];
    ticked = found.map(({ doubt }, at) => !doubt && !(at in ownTicks));
    for (const [at, checked] of Object.entries(ownTicks)) tick(Number(at), checked);
  }

  const read = once(async (pasted: string) => {
    const found = await preview({ text: pasted });
    if (!found) return;
    if (!found.length) return toast('There are no names in that.');
    if (found.length > MOST_ROWS) return toast('That is too many rows. Paste one class at a time.');
    [shownText, rows, ownTicks] = [pasted, [], {}];
    show(found);
    justChanged = true;
    afterDoubleTap(() => (justChanged = false));
  });

  async function choose(wanted: number[]) {
    chosen = wanted;
    if (!wanted.length) return;
    const found = await preview({ text: shownText, columns: wanted });
    if (chosen !== wanted || !rows.length) return;
    if (found) show(found);
    else chosen = [...rows[0]!.columns];
  }

  function toggle(column: number) {
    const others = chosen.filter((each) => each !== column);
    void choose(chosen.includes(column) ? others : [...others, column].slice(-MOST_PARTS));
  }

  function tick(at: number, checked: boolean) {
    const taken = [...club.members.map(({ name }) => name), ...kept];
    if (checked) names[at] = nameOnceTicked(names[at]!, taken);
    ticked[at] = ownTicks[at] = checked;
  }

  const add = once(async () => {
    if (await changeClub({ club, refresh }, 'POST', '/members', { id, names: kept })) onclose();
  });
</script>

<Sheet title="Add names" {onclose}>
  {#if !rows.length}
    <label for="pasted-names">Paste from a spreadsheet, or type one name on each line.</label>
    <textarea
      id="pasted-names"
      rows="7"
      spellcheck="false"
      placeholder={['Ada Lovelace', 'Grace Hopper', 'Alan'].join('\n')}
      bind:value={text}></textarea>
    <OnlyYouSee />
    <WhoSeesNames {club} />
    <button class="button primary large" disabled={!text.trim()} onclick={() => read(text)}>
      Read the list
    </button>
  {:else}
    <fieldset class="stack" disabled={justChanged}>
      {#if columns.length > 1}
        <h3 id="name-columns">Which columns hold the name?</h3>
        <div class="row wrap choices" role="group" aria-labelledby="name-columns">
          {#each columns as { at, label } (at)}
            <button
              class="button compact"
              aria-pressed={chosen.includes(at)}
              onclick={() => toggle(at)}
            >
              <bdi>{label}</bdi>
            </button>
          {/each}
        </div>
      {/if}
      {#if chosen.length > 1 || mayHoldSeveral(rows)}
        <div class="row wrap choices">
          {#if chosen.length > 1}
            <button
              class="button compact plain other"
              onclick={() => choose([...chosen].reverse())}
            >
              Swap their order
            </button>
          {/if}
          {#if mayHoldSeveral(rows)}
            <button class="button compact plain other" onclick={() => read(oneCellToALine(rows))}>
              Each cell is a person
            </button>
          {/if}
        </div>
      {/if}
      <h3>Who is joining?</h3>
      <p class="soft small clipped" role="status">
        {plural(rows.length, `${kept.length} of # row:`, `${kept.length} of # rows:`)}
        {kept.slice(0, 6).join(', ') || 'tick someone'}
      </p>
      <PastedGrid
        {rows}
        columns={columns.length > 1 ? columns : []}
        bind:names
        {ticked}
        ontick={tick}
      />
      <button
        class="button primary large add"
        disabled={!kept.length || String(chosen) !== String(rows[0]!.columns)}
        onclick={add}
      >
        {chosen.length ? plural(kept.length, 'Add # member', 'Add # members') : 'Choose a column'}
      </button>
      <button class="button plain" onclick={() => (rows = [])}>Back to the list</button>
    </fieldset>
  {/if}
</Sheet>

<style>
  textarea {
    padding: 0.6rem 0.75rem;
    resize: vertical;
  }
  fieldset {
    min-width: 0;
  }
  fieldset:disabled .button {
    opacity: 1;
  }
  .clipped {
    contain: inline-size;
  }
  .choices {
    gap: 0.4rem;
  }
  bdi {
    max-width: 9rem;
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .other {
    padding-inline: 0 0.75em;
    color: var(--accent);
    text-decoration: underline;
  }
  .add {
    position: sticky;
    bottom: 0.6rem;
  }
</style>
