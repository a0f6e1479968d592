<!-- Around the board of a shared screen: a buzzer for each player, on two facing sides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameKey } from '../../../app/browser/keyboard';
  import { signed } from '../../../app/format';
  import Icon from '../../../ui/Icon.svelte';
  import { tint } from '../../../ui/tints';
  import type { Player } from '../play/player.svelte';
  import KeyCap from '../settings/KeyCap.svelte';
  import { buzzerKey } from '../settings/keys';
  import type { Live } from '../types';

  let { live, player, children }: { live: Live; player: Player; children: Snippet } = $props();
  const { view, seats } = $derived(live.table);

  function onkeydown(event: KeyboardEvent) {
    const key = gameKey(event);
    const seat = live.own.find((_, index) => buzzerKey(index) === key);
    if (seat === undefined || !player.inPlay) return;
    event.preventDefault();
    void player.call(seat);
  }
</script>

<svelte:window {onkeydown} />

{#snippet side(parity: number)}
  <div class={['side', { far: parity }]}>
    {#each live.own as seat, index (seat)}
      {#if index % 2 === parity}
        <button
          data-buzzer={seat}
          aria-pressed={player.seat === seat}
          aria-disabled={!player.canCall(seat) && player.seat !== seat}
          style:background={tint(seat)}
          onpointerdown={() => player.call(seat)}
          onclick={(event) => event.detail === 0 && player.call(seat)}
          oncontextmenu={(event) => event.preventDefault()}
        >
          {#if view.locked[seat]}<Icon name="lock" />{/if}
          <span class="unseen">Buzzer:</span>
          <bdi class="clipped">{seats[seat]!.name}</bdi>
          <strong class="figures">{signed(view.scores[seat] ?? 0)}</strong>
          <KeyCap code={buzzerKey(index)} />
        </button>
      {/if}
    {/each}
  </div>
{/snippet}

<div class="around">
  {@render side(0)}
  <div class="middle">{@render children()}</div>
  {@render side(1)}
</div>

<style>
  .around {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column-reverse;
    gap: 0.6rem;
  }
  .middle {
    position: relative;
    flex: 1;
  }
  .side {
    display: flex;
    flex: 0 0 clamp(52px, 11vmin, 7rem);
    gap: 0.5rem;
  }
  button {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    padding: 0.3rem;
    border-radius: 18px;
    box-shadow: inset 0 -5px #0003;
    color: #1f2a2b;
    font-weight: 700;
    touch-action: none;
  }
  bdi {
    max-width: 100%;
  }
  strong {
    flex: none;
    font: 600 min(1.7rem, 8vmin) var(--display);
  }
  [aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 4px #fff;
  }
  @media (orientation: portrait) and (hover: none) {
    .far {
      transform: rotate(180deg);
    }
  }
  @media (orientation: landscape) {
    .around {
      flex-direction: row;
    }
    .side,
    button {
      flex-direction: column;
    }
    .side {
      flex-basis: clamp(4rem, 9vw, 8rem);
    }
  }
</style>
