<!-- Three steps: paste a list, answer what is unclear in it, and check the names. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { counted } from '../../app/format';
  import { NAME_CHARACTERS, roomFor } from '../../app/limits';
  import { newId, once } from '../../app/once';
  import { afterDoubleTap } from '../../app/settling';
  import { toast } from '../../app/toasts.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Toggle from '../../ui/fields/Toggle.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { changeClub, type ClubProps } from '../membership';
  import OnlyYouSee from '../settings/OnlyYouSee.svelte';
  import { alike, namesSoFar, questionAbout, unanswered } from './questions';
  import type { Answered, Line } from './questions';
  import WhoSeesNames from './WhoSeesNames.svelte';

  let { club, refresh, onclose }: ClubProps & { onclose: () => void } = $props();
  /** Another try after a lost answer then adds nobody twice. */
  const id = newId();
  let text = $state('');
  let lines = $state.raw<Line[]>([]);
  let answered = $state<Answered>({});
  let names = $state<string[]>([]);
  let forAllAlike = $state(true);
  /** Each step's buttons take the place of the last's, where a double tap would press them. */
  let justChanged = $state(false);

  const open = $derived(unanswered(lines, answered));
  const line = $derived(lines[open[0] ?? -1]);
  const similar = $derived(open.slice(1).filter((at) => alike(line!, lines[at]!)));
  const taken = $derived([...club.members.map(({ name }) => name), ...names]);
  const kept = $derived(names.map((name) => name.trim()).filter(Boolean));

  function nextStep() {
    names = namesSoFar(lines, answered);
    justChanged = true;
    afterDoubleTap(() => (justChanged = false));
  }

  const read = once(async () => {
    const path = `/classes/${club.code}/members/preview`;
    const found = await attempt(() => request<Line[]>('POST', path, { text }));
    if (found?.length === 0) toast('There are no names in that.');
    [lines, answered] = [found ?? [], {}];
    nextStep();
  });

  function answer(choice: number) {
    for (const at of [open[0]!, ...(forAllAlike ? similar : [])]) {
      answered[at] = questionAbout(lines[at]!, taken).answers[choice]!.names;
    }
    nextStep();
  }

  const add = once(async () => {
    if (await changeClub({ club, refresh }, 'POST', '/members', { id, names: kept })) onclose();
  });
</script>

<Sheet title="Add names" {onclose}>
  {#if !lines.length}
    <label for="pasted-names">Paste from a spreadsheet, or type one name on each line.</label>
    <textarea
      id="pasted-names"
      rows="7"
      spellcheck="false"
      placeholder={['Ada Lovelace', 'Hopper, Grace', 'Alan'].join('\n')}
      bind:value={text}></textarea>
    <OnlyYouSee />
    <WhoSeesNames {club} />
    <button class="button primary large" disabled={!text.trim()} onclick={read}>
      Read the list
    </button>
  {:else}
    <fieldset class="stack" disabled={justChanged}>
      {#if line}
        {const question = $derived(questionAbout(line, taken))}
        <div class="stack" role="status">
          <p class="soft small">{counted(open.length, 'line')} to ask you about</p>
          <h3>{question.text}</h3>
        </div>
        {#each question.answers as { label }, choice (choice)}
          <button class="button answer" onclick={() => answer(choice)}><bdi>{label}</bdi></button>
        {/each}
        {#if similar.length}
          <Toggle label="The same for {similar.length} more like it" bind:checked={forAllAlike} />
        {/if}
      {:else}
        <p role="status">
          {names.length ? 'Do these look right? You can change any.' : 'That leaves nobody to add.'}
        </p>
        <ol class="stack">
          {#each names as name, at (at)}
            <li class="row">
              <Avatar name={name || '?'} seat={at} />
              <input
                class="grow"
                aria-label="Name {at + 1}"
                placeholder="Left out"
                maxlength={roomFor(NAME_CHARACTERS)}
                bind:value={names[at]}
              />
              <button
                class="button icon plain"
                aria-label="Leave out {name}"
                onclick={() => (names[at] = '')}
              >
                <Icon name="close" />
              </button>
            </li>
          {/each}
        </ol>
        {#if kept.length}
          <button class="button primary large add" onclick={add}>
            Add {counted(kept.length, 'member')}
          </button>
        {/if}
      {/if}
      <button class="button plain" onclick={() => (lines = [])}>Back to the list</button>
    </fieldset>
  {/if}
</Sheet>

<style>
  textarea {
    padding: 0.6rem 0.75rem;
    resize: vertical;
  }
  h3,
  .answer {
    overflow-wrap: anywhere;
  }
  .answer {
    padding-block: 0.5rem;
  }
  fieldset .button:disabled {
    opacity: 1;
  }
  ol {
    gap: 0.3rem;
  }
  input {
    width: 5rem;
  }
  .add {
    position: sticky;
    bottom: 0.6rem;
  }
</style>
