<!-- A line for each person of a game, in which a leader types how they did. -->
<script lang="ts">
  import Toggle from '../../ui/fields/Toggle.svelte';
  import { TIME_PATTERN, type TypedResult } from './typedResult';

  type Props = { results: TypedResult[]; timed?: boolean; mayBeAbsent?: boolean };
  let { results = $bindable(), timed = false, mayBeAbsent = false }: Props = $props();
  let byPlace = $state(false);

  function choosePlaces(chosen: boolean) {
    byPlace = chosen;
    for (const result of results) result.place = null;
  }
</script>

{#each results as result (result.player)}
  <div class="row wrap line">
    <strong class="grow clipped"><bdi>{result.name}</bdi></strong>
    <div class="row wrap">
      {#if mayBeAbsent}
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
      <input
        type="number"
        aria-label="Score of {result.name}"
        placeholder="Score"
        required={!byPlace && !timed}
        disabled={result.absent}
        bind:value={result.score}
      />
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
      {#if byPlace}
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
