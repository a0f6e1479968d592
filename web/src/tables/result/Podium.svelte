<!-- The winners' faces, crowned. Of two players, the other stands beside the winner. -->
<script lang="ts">
  import type { Table } from '../../app/types';
  import Face from '../faces/Face.svelte';

  type Props = { seats: Table['seats']; winners: number[]; festive: boolean };
  let { seats, winners, festive }: Props = $props();

  const MOST_FACES = 4;
  const shown = $derived(
    (seats.length > 2 && winners.length ? winners : [...seats.keys()]).slice(0, MOST_FACES),
  );
  // Spread by multiples of irrational numbers, which look scattered and never clump.
  const CONFETTI = Array.from({ length: 26 }, (_, at) => ({
    x: ((at * 0.618) % 1) * 96 - 48,
    y: ((at * 0.414) % 1) * 84 - 42,
    turn: at * 67,
    colour: ['red', 'green', 'purple', 'yellow'][at % 4],
  }));
</script>

<div class={['podium', { crowded: shown.length > 2 }]} aria-hidden="true">
  {#each festive ? CONFETTI : [] as { x, y, turn, colour }, at (at)}
    <i style:translate="{x}cqw {y}cqh" style:rotate="{turn}deg" style:background="var(--{colour})"
    ></i>
  {/each}
  {#each shown as seat (seat)}
    {const won = $derived(winners.includes(seat))}
    <span class={['face', { won, beaten: !won && winners.length }]}>
      {#if won}
        <svg class="crown" viewBox="0 0 40 26">
          <path d="M6 24 2 6l11 8 7-12 7 12 11-8-4 18z" />
        </svg>
      {/if}
      <Face
        seat={seats[seat]!}
        index={seat}
        mood={won ? 'pleased' : winners.length ? 'rueful' : 'calm'}
      />
    </span>
  {/each}
</div>

<style>
  .podium {
    --avatar: 72cqh;
    position: relative;
    display: flex;
    gap: 0.6rem;
    align-items: end;
    justify-content: center;
    height: clamp(56px, 15vh, 9rem);
    container-type: size;
  }
  .face {
    position: relative;
    display: grid;
    flex: none;
    border-radius: 50%;
    box-shadow: 0 0 0 3px var(--surface);
  }
  .beaten,
  .crowded .face {
    --avatar: min(52cqh, 18cqw);
  }
  .won {
    box-shadow: 0 0 0 3px var(--gold);
    animation: rise 0.5s 0.8s backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .crown {
    position: absolute;
    bottom: 90%;
    left: 24%;
    z-index: 1;
    width: 60%;
    fill: var(--gold);
    stroke: #8a5a00;
    stroke-width: 1.5;
    stroke-linejoin: round;
    rotate: 8deg;
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 6px;
    height: 10px;
    margin: -5px -3px;
    border-radius: 2px;
    animation: burst 0.9s 0.9s backwards cubic-bezier(0.1, 0.9, 0.3, 1);
  }
  @keyframes rise {
    from {
      scale: 0.5;
    }
  }
  @keyframes burst {
    from {
      opacity: 0;
      translate: 0 20cqh;
      rotate: 0deg;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .won,
    i {
      animation: none;
    }
  }
</style>
