<!-- A list's top, with the player's own place: in words above it, and among their neighbours. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { figure } from '../../app/format';
  import { locale } from '../../app/languages/words';
  import PlayerName from '../../people/PlayerName.svelte';
  import { belowTheTop, gapInWords, type Line, type OwnPlace } from './places';

  /** `children` says why the player has no place. */
  type Props = { top: Line[]; own: OwnPlace | null; children: Snippet };
  let { top, own, children }: Props = $props();

  const below = $derived(belowTheTop(top, own));
  const skipsSome = $derived((below[0]?.rank ?? 0) > top.length + 1);
</script>

{#snippet row(line: Line)}
  {const isOwn = $derived(line.player === own?.line.player)}
  <li class={['row', { own: isOwn }]}>
    <span class="rank soft figures">{line.rank.toLocaleString(locale)}</span>
    <span class="grow name"><PlayerName player={line.player} name={line.name} /></span>
    {#if isOwn}<span class="unseen">(you)</span>{/if}
    {#if line.note}<span class="soft small">{line.note}</span>{/if}
    {#if line.replay}<a class="small" href={line.replay}>Replay</a>{/if}
    <strong class="figures">{figure(line.figure, line.measure)}</strong>
  </li>
{/snippet}

<div class="standing">
  {#if own}
    {const gap = $derived(gapInWords(top, own))}
    <p class="figures">
      You are <strong class="place">#{own.line.rank.toLocaleString(locale)}</strong>
      of {own.of.toLocaleString(locale)}
    </p>
    <p class="figures">
      <strong>{figure(own.line.figure, own.line.measure)}</strong>
      {#if gap}<span class="soft small">· {gap}</span>{/if}
    </p>
  {:else}
    {@render children()}
  {/if}
</div>
<ol>
  {#each top as line (line.player)}
    {@render row(line)}
  {:else}
    <li class="soft">Nobody yet. Be the first.</li>
  {/each}
  {#if skipsSome}<li class="skipped" aria-hidden="true"></li>{/if}
  {#each below as line (line.player)}{@render row(line)}{/each}
</ol>

<style>
  .standing {
    display: grid;
    gap: 0.3rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .place {
    font-size: 1.4em;
  }
  ol {
    margin: 0 -0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    flex-wrap: wrap;
    padding: 0.3rem 0.5rem;
    border-radius: 10px;
  }
  li > :not(.name) {
    flex: none;
  }
  .name {
    flex: 1 1 4rem;
  }
  .rank {
    min-width: 1.4em;
  }
  .own {
    background: var(--raised);
    font-weight: 600;
  }
  .skipped {
    margin: 0.5rem;
    padding: 0;
    border-top: 2px dotted var(--line);
    border-radius: 0;
  }
</style>
