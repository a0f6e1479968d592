<!-- The seats during a game. Cards fly to these chips, which `data-seat` marks. -->
<script lang="ts" module>
  import type { IconName } from '../../ui/Icon.svelte';

  export type Mark = { text: string; icon?: IconName; tone?: 'active' | 'bad' };
</script>

<script lang="ts">
  import { signed } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import { me } from '../../people/me.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';

  type Props = { live: Connection; scores: number[]; markOf: (seat: number) => Mark | null };
  let { live, scores, markOf }: Props = $props();
  const table = $derived(live.table);

  function mark(index: number): Mark | null {
    const seat = table.seats[index]!;
    if (table.status === 'finished') return null;
    if (seat.left && !seat.bot) return { text: 'left', icon: 'close' };
    if (!seat.present && !seat.bot) return { text: 'away', icon: 'away' };
    const standIn: Mark | null =
      seat.player && seat.bot ? { text: 'bot plays', icon: 'bot' } : null;
    const marked = markOf(index) ?? standIn;
    return seat.hints ? { text: 'has hints', icon: 'hint', ...marked } : marked;
  }

  function nameOn({ name, player, guest }: Schemas['SeatInfo']): string {
    return (player === me.id && !guest && !live.bigScreen && me.roster_name) || name;
  }
</script>

<ul
  class={['scores', { crowded: table.seats.length > 2, full: table.seats.length > 4 }]}
  aria-label="Scores"
>
  {#each table.seats as seat, index (index)}
    {const state = $derived(mark(index))}
    <li data-seat={index} class={[state?.tone, { you: live.isYou(index) }]}>
      <Avatar name={nameOn(seat)} seat={index} bot={!seat.player} />
      <span class="who">
        <bdi class="clipped">{nameOn(seat)}</bdi>
        {#if state || live.isYou(index)}<small>{state?.text ?? 'you'}</small>{/if}
      </span>
      {#if state?.icon}<span class="badge"><Icon name={state.icon} /></span>{/if}
      {#key scores[index]}<strong class="figures">{signed(scores[index] ?? 0)}</strong>{/key}
    </li>
  {/each}
</ul>
<p class="unseen" aria-live="polite" aria-atomic="true">
  {`Scores: ${scores.map((score, seat) => `${live.nameOf(seat)} ${score}`).join(', ')}.`}
</p>

<style>
  ul {
    --avatar: 1.7rem;
    display: flex;
    gap: 4px;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.35rem;
    align-items: center;
    min-height: 2.6rem;
    padding: 0 0.55rem 0 0.35rem;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--surface);
  }
  .you {
    border-color: var(--line);
  }
  .active {
    background: var(--gold);
    color: var(--on-gold);
  }
  .bad {
    background: #8c2a14;
    color: #fff;
  }
  .who {
    display: grid;
    flex: 1;
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.15;
  }
  small {
    font-size: min(0.72rem, 3.6vw);
    font-weight: 400;
  }
  .badge {
    position: absolute;
    bottom: -1px;
    left: 1.2rem;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: #fffaf0;
    color: #1f2a2b;
    font-size: 0.55rem;
  }
  strong {
    flex: none;
    font: 600 1.35rem var(--display);
    animation: pop 0.45s;
  }
  @keyframes pop {
    30% {
      transform: scale(1.5);
    }
  }

  @media (orientation: portrait) and (max-width: 700px) {
    li {
      --avatar: 27px;
      gap: 5px;
      min-height: 42px;
      padding: 0 8px 0 5px;
    }
    .badge {
      left: 19px;
      font-size: 9px;
    }
    .crowded li {
      --avatar: min(1.15rem, 19px);
      gap: 0 2px;
      flex-wrap: wrap;
      align-content: center;
      justify-content: center;
      min-height: 50px;
      padding: 0 1px;
    }
    .crowded .who {
      flex: 0 0 100%;
      order: 1;
      font-size: 0.7rem;
      text-align: center;
    }
    .crowded small {
      display: none;
    }
    .crowded strong {
      font-size: 1rem;
    }
    .crowded.full strong {
      font-size: min(1rem, 5vw);
    }
    .crowded:not(.full) .who {
      font-size: 0.8rem;
    }
    .crowded .badge {
      inset: -6px -3px auto auto;
    }
  }
  @media (orientation: landscape) {
    ul {
      display: grid;
    }
  }
  @media (orientation: landscape) and (max-height: 559px) {
    .full {
      --avatar: 1.3rem;
      grid-template-columns: 1fr 1fr;
    }
    .full li {
      gap: 0.2rem;
      padding: 0 0.3rem 0 0.15rem;
    }
    .full .who {
      font-size: 0.72rem;
    }
    .full strong {
      font-size: 1rem;
    }
  }
</style>
