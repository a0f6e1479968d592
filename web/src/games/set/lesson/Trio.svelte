<!-- Three cards, or two and a gap, over how each feature compares. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import Card from '../cards/Card.svelte';
  import { FEATURE_NAMES } from '../cards/flaws';
  import { compare, type Comparison } from './features';

  interface Props {
    cards: string[];
    /** The features whose verdict shows. By default all do, once there are three cards. */
    revealed?: string[];
    onpick?: (comparison: Comparison) => void;
    /** These cards are only to look at, but a newcomer will try them. */
    ontouch?: () => void;
  }
  let { cards, revealed, onpick, ontouch }: Props = $props();
</script>

{#snippet label({ feature, verdict, fits }: Comparison)}
  <strong>{FEATURE_NAMES[feature]}</strong>
  {#if cards.length === 3 && (revealed?.includes(feature) ?? true)}
    <small class={fits ? 'good' : 'bad'}><Icon name={fits ? 'check' : 'close'} />{verdict}</small>
  {:else}
    <small class="soft" aria-hidden="true">?</small>
  {/if}
{/snippet}

<div class="cards" role="presentation" onclick={ontouch}>
  {#each cards as card (card)}<div class="card"><Card {card} /></div>{/each}
  {#if cards.length < 3}<div class="gap" aria-hidden="true">?</div>{/if}
</div>
<div class="features">
  {#each compare(cards) as comparison (comparison.feature)}
    {#if onpick}
      <button class="button feature" onclick={() => onpick(comparison)}>
        {@render label(comparison)}
      </button>
    {:else}
      <p class="feature">{@render label(comparison)}</p>
    {/if}
  {/each}
</div>

<style>
  .cards,
  .features {
    display: grid;
    gap: 2cqmin;
  }
  .cards {
    grid-template-columns: repeat(3, 1fr);
  }
  .card {
    filter: drop-shadow(0 2px 3px #0005);
    animation: land 0.2s ease-out;
  }
  .gap {
    display: grid;
    place-content: center;
    border: 2px dashed var(--gold);
    border-radius: 7% / 10%;
    color: var(--gold);
    font: 600 min(2em, 14cqmin) / 1 var(--display);
  }
  .features {
    grid-template-columns: 1fr 1fr;
    font-size: min(1em, 7cqw, max(14px, 5.5cqh));
  }
  .feature {
    display: grid;
    grid-template-rows: auto 1.35em;
    gap: 0;
    place-content: center;
    place-items: center;
  }
  button.feature {
    min-height: 4em;
    padding-inline: 0;
    border: 1px solid var(--line);
  }
  strong {
    text-transform: capitalize;
  }
  small {
    display: flex;
    gap: 0.2em;
    align-items: center;
    font-size: 0.875em;
    white-space: nowrap;
  }
  .good {
    color: var(--good);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.1);
    }
  }
</style>
