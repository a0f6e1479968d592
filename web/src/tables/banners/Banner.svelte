<!-- One notice: any seconds left, a sentence, and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { timeLeft } from '../../app/format';
  import { plural } from '../../app/languages/words';

  type Props = {
    text: string;
    seconds?: number;
    tone?: 'urgent' | 'lost';
    /** Whether a long text takes a row of its own on a phone. */
    stacked?: boolean;
    children?: Snippet;
  };
  let { text, seconds, tone, stacked, children }: Props = $props();
</script>

<div class={['banner paper', tone, { stacked }]} data-keep-in-view>
  {#if seconds !== undefined}
    <strong
      class="figures"
      role="timer"
      aria-label={plural(seconds, '# second left', '# seconds left')}
    >
      {seconds > 60 ? timeLeft(seconds) : seconds}
    </strong>
  {/if}
  <p>{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    justify-content: end;
    min-height: 44px;
    padding: 3px max(8px, (100% - 46rem) / 2);
    border-bottom: 2px solid var(--gold);
    background: var(--surface);
    /* Limited by the width too, or with large text it would leave no room for the game. */
    font-size: max(14px, min(clamp(0.8rem, 2.6vmin, 1.05rem), 4vw));
    font-weight: 600;
    line-height: 1.2;
  }
  strong {
    min-width: 2ch;
    font: 600 1.8em var(--display);
    text-align: center;
  }
  p {
    flex: 1 1 6em;
    padding: 0.2rem 0;
    overflow-wrap: anywhere;
  }
  .stacked p {
    flex-basis: 13em;
  }
  .banner :global(.button) {
    max-width: 100%;
    padding: 0 0.7em;
  }
  /* It must end above the cards. Two lines in the button leave the sentence fewer. */
  @media (max-width: 399px) {
    .banner {
      gap: 0 6px;
      padding: 1px 6px;
      font-weight: 500;
      line-height: 1.1;
    }
    strong {
      font-size: 1.5em;
    }
    p {
      padding: 0;
    }
    .banner :global(.button) {
      min-width: 44px;
      padding: 0 0.5em;
    }
    strong ~ div:global(:has(> :only-child)) {
      width: min-content;
      line-height: 1.1;
    }
  }
  .banner.urgent {
    background: var(--gold);
    color: var(--on-gold);
  }
  .banner.lost {
    border: 0;
    background: #a5290f;
    color: #fff;
    text-align: center;
  }
</style>
