<!-- A line for each person of a game, in which a leader types how they did. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Toggle from '../../ui/fields/Toggle.svelte';
  import { TIME_PATTERN, type TypedResult } from './typedResult';

  interface Props {
    results: TypedResult[];
    timed?: boolean;
    mayBeAbsent?: boolean;
    /** Someone with a bye has no score. */
    scored?: boolean;
    /** Shown in place of a person's name. */
    who?: Snippet<[number]>;
  }
  let { results = $bindable(), timed, mayBeAbsent, scored = true, who }: Props = $props();
  let byPlace = $state(untrack(() => results.some(({ place }) => place !== null)));

  function choosePlaces(chosen: boolean) {
    byPlace = chosen;
    for (const result of results) result.place = null;
  }
</script>

{#each results as result, index (index)}
  <div class="row wrap line">
    {#if who && result.player}
      {@render who(index)}
    {:else}
      <strong class="grow clipped"><bdi>{result.name}</bdi></strong>
    {/if}
    <div class="row wrap">
      {#if mayBeAbsent && result.player}
        <button
          type="button"
          class="button compact"
          aria-label="{result.name} was absent"
          aria-pressed={result.absent}
          onclick={() => (result.absent = !result.absent)}
        >
          Absent
        </button>
      {/if}
      {#if scored}<input
          type="number"
          aria-label="Score of {result.name}"
          placeholder="Score"
          required={!byPlace && !timed}
          disabled={result.absent}
          bind:value={result.score}
        />{/if}
      {#if timed}
        <input
          class="time"
          aria-label="Time of {result.name}, as minutes:seconds"
          placeholder="1:23"
          pattern={TIME_PATTERN}
          disabled={result.absent}
          bind:value={result.time}
        />
      {/if}
      {#if byPlace && scored}
        <input
          type="number"
          aria-label="Place of {result.name}"
          placeholder="Place"
          min="1"
          max={results.length}
          required
          disabled={result.absent}
          bind:value={result.place}
        />
      {/if}
    </div>
  </div>
{/each}
{#if results.length > 1}
  <Toggle
    label="Give the places myself"
    hint="Otherwise they follow the scores"
    bind:checked={() => byPlace, choosePlaces}
  />
{/if}

<style>
  strong {
    flex-basis: 6rem;
  }
  .line input {
    width: 5.6rem;
  }
  .line .time {
    width: 6.2rem;
  }
  input:disabled {
    opacity: 0.4;
  }
</style>
