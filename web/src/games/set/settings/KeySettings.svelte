<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { legend } from '../../../app/browser/keyboard';
  import { listed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import { AGAIN_KEY } from '../../../tables/rematch.svelte';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import { onScreen } from '../board/onScreen.svelte';
  import { actionJobs, assign, cardJobs, type Job } from './keyMap';
  import { keyFor } from './keys';
  import { setSettings } from './settings';

  const KEPT = /^(Enter|Arrow.*)$/;
  const PASSED_ON = /^(Tab|Escape|(Shift|Control|Alt|Meta).*)$/;

  const landscape = new MediaQuery('(orientation: landscape)');
  const shape = $derived(
    onScreen.shape ?? {
      wide: setSettings.board === 'auto' ? landscape.current : setSettings.board === 'wide',
      across: 3,
    },
  );
  let listening = $state('');
  let note = $state('');

  function give(job: string, code: string) {
    const { keys, takenFrom } = assign(setSettings.keys, job, code, shape);
    setSettings.keys = keys;
    const losers = listed(takenFrom.map((label) => `“${label}”`));
    const key = legend(code);
    note =
      losers &&
      plural(
        takenFrom.length,
        `${key} was the key for ${losers}, which now has none.`,
        `${key} was the key for ${losers}, which now have none.`,
      );
  }

  function onkeydown(event: KeyboardEvent, job: string) {
    if (listening !== job || PASSED_ON.test(event.code)) return;
    event.preventDefault();
    // On a result this key asks for a rematch, which a late press for a card must not do.
    const forRematch = event.code === AGAIN_KEY && job !== 'restart';
    if (KEPT.test(event.code) || forRematch) note = 'The page needs that key. Choose another.';
    else give(job, event.code);
    listening = '';
  }

  function switchRestartKey(on: boolean) {
    setSettings.keys = { ...setSettings.keys, restart: on ? AGAIN_KEY : '' };
  }

  function reset() {
    [setSettings.keys, note] = [{}, ''];
  }
</script>

{#snippet keyButton({ id, label, key }: Job, named = false)}
  <button
    class="button compact"
    aria-pressed={listening === id}
    onclick={() => (listening = id)}
    onkeydown={(event) => onkeydown(event, id)}
    onblur={() => listening === id && (listening = '')}
  >
    <span class={named ? 'soft' : 'unseen'}>{label}</span>
    {listening === id ? '…' : legend(key) || '–'}
  </button>
{/snippet}

<details class="keyboard-only">
  <summary>Your keys</summary>
  <div class="stack">
    <p class="soft small">Choose a place on the board or an action, then press its new key.</p>
    <div class={['board', { wide: shape.wide }]} style:--across={shape.across}>
      {#each cardJobs(setSettings.keys, shape) as job (job.id)}{@render keyButton(job)}{/each}
    </div>
    <p class="small bad" aria-live="polite">{note}</p>
    <div class="row wrap">
      {#each actionJobs(setSettings.keys) as job (job.id)}{@render keyButton(job, true)}{/each}
    </div>
    <Toggle
      label="A key starts again"
      hint="In a game with no other person."
      bind:checked={() => Boolean(keyFor('restart')), switchRestartKey}
    />
    {#if keyFor('restart')}
      <Toggle
        label="Restart without asking"
        hint="For racing alone: that key gives up the game at once."
        bind:checked={setSettings.instantRestart}
      />
    {/if}
    <button class="button compact" onclick={reset}>Use the usual keys</button>
  </div>
</details>

<style>
  .board {
    display: grid;
    grid-template-columns: repeat(var(--across), 1fr);
    gap: 0.3rem;
  }
  .wide {
    grid-template: repeat(var(--across), 1fr) / none;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .board button {
    padding: 0;
    font-size: min(0.875rem, 5vw);
  }
  button {
    max-width: 100%;
    min-height: 44px;
  }
  .wrap {
    gap: 0.3rem;
  }
  [aria-pressed='true'] span {
    color: inherit;
  }
</style>
