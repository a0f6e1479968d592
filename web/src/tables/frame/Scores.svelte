<!-- The seats during a game. Cards fly to these chips, which `data-seat` marks. -->
<script lang="ts">
  import { signed } from '../../app/format';
  import { phrase } from '../../app/languages/words';
  import Icon from '../../ui/Icon.svelte';
  import { tint } from '../../ui/tints';
  import type { Connection } from '../connection/connection.svelte';
  import { markOn, nameOn, type Mark } from '../faces/marks';
  import type { Mood } from '../faces/BotFace.svelte';
  import Face from '../faces/Face.svelte';

  interface Props {
    live: Connection;
    scores: number[];
    /** The score that wins, if there is one. Each chip fills towards it. */
    goal?: number | null;
    markOf: (seat: number) => Mark | null;
    moodOf?: (seat: number) => Mood;
  }
  let { live, scores, goal, markOf, moodOf }: Props = $props();
  const table = $derived(live.table);
</script>

<ul
  class={['scores', { crowded: table.seats.length > 2, full: table.seats.length > 4 }]}
  style:--columns={Math.ceil(table.seats.length / 2)}
  aria-label="Scores"
>
  {#each table.seats as seat, index (index)}
    {const state = $derived(markOn(seat, table.status, markOf(index)))}
    {const mood = $derived(moodOf?.(index))}
    <li
      data-seat={index}
      class={[state?.tone, { you: live.isYou(index), bot: !seat.player }]}
      style:--tint={tint(index)}
    >
      {#if goal}<i style:--share={Math.max(0, scores[index] ?? 0) / goal}></i>{/if}
      <span class="portrait">
        <Face seat={{ ...seat, name: nameOn(seat, live.bigScreen) }} {index} {mood} />
      </span>
      <span class="who">
        <bdi class="clipped">{nameOn(seat, live.bigScreen)}</bdi>
        {#if state || live.isYou(index)}<small>{state?.text ?? phrase('you')}</small>{/if}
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
    --avatar: 2.2rem;
    display: flex;
    gap: 4px;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.45rem;
    align-items: center;
    min-height: calc(var(--avatar) + 8px);
    padding: 0 0.6rem 0 0.25rem;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--surface);
    font-size: 1rem;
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
  i {
    position: absolute;
    inset: auto 10px -2px;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--tint) calc(var(--share) * 100%), var(--line) 0);
  }
  .portrait {
    display: grid;
    flex: none;
  }
  .who {
    display: grid;
    flex: 1;
    font-weight: 600;
    line-height: 1.15;
  }
  small {
    font-size: max(14px, 0.8em);
    font-weight: 400;
  }
  .badge {
    position: absolute;
    bottom: -2px;
    left: calc(var(--avatar) - 14px);
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: #fffaf0;
    color: #1f2a2b;
    font-size: 11px;
  }
  strong {
    flex: none;
    font: 600 1.5em / 1 var(--display);
    animation: pop 0.45s;
  }
  @keyframes pop {
    30% {
      transform: scale(1.5);
    }
  }

  /* A phone, upright. Its sizes are in pixels, so that larger text leaves the cards their room. */
  @media (orientation: portrait) and (max-width: 700px) {
    ul {
      --avatar: clamp(28px, 10vw, 40px);
    }
    li {
      gap: 5px;
      min-height: 44px;
      padding: 0 6px 0 2px;
      font-size: clamp(14px, 4.4vw, 0.95rem);
    }
    .crowded:not(.full) li {
      --avatar: 28px;
      flex-wrap: wrap;
      gap: 0 5px;
      place-content: center;
      padding: 1px;
      font-size: clamp(14px, 4vw, 0.875rem);
    }
    .crowded:not(.full) .who {
      flex: 0 0 100%;
      order: 1;
      text-align: center;
    }
  }
  @media (orientation: portrait) and (min-width: 701px) {
    ul {
      --avatar: 3rem;
      gap: 8px;
    }
    ul:not(.crowded) li {
      font-size: 1.2rem;
    }
  }
  @media (orientation: portrait) {
    ul.full {
      --avatar: 2rem;
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
    }
  }
  @media (orientation: landscape) {
    ul {
      display: grid;
    }
  }
  @media (orientation: landscape) and (min-width: 900px) and (min-height: 560px) {
    ul:not(.full) {
      --avatar: 3.4rem;
      gap: 8px;
    }
    ul:not(.full) li {
      font-size: 1.15rem;
    }
  }
  @media (orientation: landscape) and (max-height: 559px) {
    .full {
      grid-template-columns: 1fr 1fr;
    }
  }

  /* Many seats on a phone: a person is a name on a colour, and a bot is its face. */
  @media (orientation: portrait) and (max-width: 700px),
    (orientation: landscape) and (max-height: 559px) {
    .full li {
      --avatar: 24px;
      gap: 2px;
      justify-content: space-between;
      min-height: 30px;
      padding: 0 3px;
      border-width: 1px 1px 1px 4px;
      border-left-color: var(--tint);
      border-radius: 8px;
      font-size: 14px;
    }
    .full strong {
      font-size: 17px;
    }
    .full li:not(.bot) .portrait {
      display: none;
    }
    .crowded .badge {
      inset: -6px -3px auto auto;
    }
    /* Out of sight, and still read aloud. */
    .crowded small,
    .full .bot .who {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
