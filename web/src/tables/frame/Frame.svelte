<!-- The felt around any game: a bar, the seats, the game's own stage, and its controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { urlOf } from '../../app/base';
  import { afterPaint } from '../../app/browser/afterPaint.svelte';
  import { gameKey } from '../../app/browser/keyboard';
  import { prepareSound } from '../../app/browser/sounds';
  import { settings } from '../../app/settings';
  import Icon from '../../ui/Icon.svelte';
  import { chatHere } from '../chat/chat.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import { ChatPanel } from '../chat/chatPanel.svelte';
  import ChatStrip from '../chat/ChatStrip.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { gameHere } from '../game';
  import JoinCode from '../lobby/JoinCode.svelte';
  import Banners from '../banners/Banners.svelte';
  import { pause } from '../questions';
  import { AGAIN_KEY, playAgain } from '../rematch.svelte';
  import { isOverDays } from '../starting';
  import { ownName } from '../../people/me.svelte';
  import Menu, { type Topic } from './Menu.svelte';
  import MuteButton from './MuteButton.svelte';
  import NextGame from './NextGame.svelte';
  import Paused from './Paused.svelte';
  import { PhoneKeyboard } from './phoneKeyboard.svelte';

  interface Props {
    live: Connection;
    title: string;
    gauges: Snippet;
    seats?: Snippet;
    children: Snippet;
    controls: Snippet;
    status: Snippet;
    /** A banner that asks something now. It shows over dialogs and a phone's keyboard too. */
    question?: Snippet;
    /** Beside the stage where there is room, and behind a button where there is not. */
    log: Snippet;
    logTitle: string;
    /** Whether the controls stay when the player wants only the board. */
    needsControls?: boolean;
    /** Whether `seats` shows the scores, and so who you are. */
    scored?: boolean;
  }
  let {
    live,
    title,
    gauges,
    seats,
    children,
    controls,
    status,
    question,
    log,
    logTitle,
    needsControls = true,
    scored = false,
  }: Props = $props();
  const table = $derived(live.table);
  const chat = chatHere();
  const bare = $derived(settings.boardOnly && table.you !== null && !table.result);
  let topic = $state<Topic | null>(null);
  const chatPanel = new ChatPanel();
  const heights = $state({ banners: 0, bar: 0, chat: 0 });

  const game = gameHere();
  const overDays = $derived(isOverDays(game(), table));
  $effect(
    () =>
      void game()
        .load()
        .then((parts) => (live.parts = parts)),
  );

  afterPaint(prepareSound);

  const keyboard = new PhoneKeyboard();
  const aboveKeyboard = $derived(keyboard.roomAbove);

  function onkeydown(event: KeyboardEvent) {
    if (gameKey(event) === AGAIN_KEY && table.result) void playAgain(live);
  }

  // A button that was clicked lets go of the focus, or the next Space would press it again.
  function releaseFocus(event: MouseEvent) {
    const button = (event.target as Element).closest('button');
    if (event.detail && button && !button.closest('dialog')) button.blur();
  }
</script>

<svelte:head><title>{title} · Tercet</title></svelte:head>
<svelte:window
  {onkeydown}
  onclickcapture={releaseFocus}
  onpointerupcapture={() => live.touched()}
  onkeydowncapture={() => live.touched()}
/>

<div
  class="screen felt"
  style:top={aboveKeyboard && `${aboveKeyboard.top}px`}
  style:height={aboveKeyboard && `${aboveKeyboard.height}px`}
  style:--above-overlay="{bare ? 0 : Math.max(heights.banners, heights.bar)}px"
  style:--below-overlay="{bare ? heights.banners : heights.chat}px"
>
  <main
    class={[
      'frame',
      { typing: aboveKeyboard, bare, 'no-controls': bare && !needsControls, chatty: chat.wanted },
    ]}
  >
    <h1 class="unseen">{title}</h1>
    <div class="bar row" bind:clientHeight={heights.bar}>
      <button class="button icon plain" aria-label="Menu" onclick={() => (topic = 'menu')}>
        <Icon name="menu" />
      </button>
      <div class="gauges row grow figures">{@render gauges()}</div>
      {#if chat.wanted && !bare}<ChatButton panel={chatPanel} />{/if}
      <button
        class="button icon plain open-log"
        aria-label={logTitle}
        onclick={() => (topic = 'log')}
      >
        <Icon name="list" />
      </button>
      {#if overDays && table.you !== null && !live.bigScreen}<NextGame {live} />{:else}<MuteButton
        />{/if}
    </div>
    <div class="notices" bind:clientHeight={heights.banners}><Banners {live} {question} /></div>
    <div class={['seats', { covered: table.result }]}>
      {#if live.bigScreen && !table.locked}<div class="join">
          <JoinCode code={table.code} />
        </div>{/if}
      {#if !scored && !live.bigScreen}<p class="soft small row centred who">
          You are <bdi class="clipped">{ownName()}</bdi>
        </p>{/if}
      {@render seats?.()}
    </div>
    <div class="stage">
      {@render children()}
      {#if table.paused}<Paused {live} />{/if}
    </div>
    <div class="status" role="status">{@render status()}</div>
    <div class="controls row">
      {#if table.status === 'finished' || live.bigScreen}
        <!-- The result has its own buttons, and a big screen has none. -->
      {:else if table.you === null && live.actsAsHost}
        <span class="soft">Hosting</span>
        <button class="button grow" disabled={table.paused_by_host} onclick={() => pause(live)}>
          Pause
        </button>
      {:else if table.you === null}
        <div class="row wrap grow watching">
          <span class="soft">Watching</span>
          <!-- Whoever opens a game over days that has begun most likely has a seat in it. -->
          <a
            class={['button', { 'primary grow': overDays }]}
            href={urlOf(`/move?next=/t/${table.code}`)}
          >
            Sign in
          </a>
          <button
            class={['button', { 'primary grow': !overDays }]}
            onclick={() => (topic = 'seats')}
          >
            Join in
          </button>
        </div>
      {:else}
        {@render controls()}
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="log" aria-label={logTitle} tabindex="0">{@render log()}</section>
    {#if chat.wanted && !bare}
      <div
        class={['chat', { empty: !chatPanel.open && !chat.heard.length }]}
        bind:clientHeight={heights.chat}
      >
        <ChatStrip {live} open={chatPanel.open} onmuting={() => (topic = 'muting')} />
      </div>
    {/if}
  </main>
</div>
{#if topic}<Menu {live} bind:topic {log} {logTitle} />{/if}

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    height: 100dvh;
    padding-top: env(safe-area-inset-top);
  }
  .frame {
    position: relative;
    display: grid;
    grid-template:
      'bar' auto 'seats' auto 'stage' minmax(0, 1fr)
      'status' minmax(46px, auto) 'controls' minmax(48px, auto) / 100%;
    gap: 0.25rem;
    padding: 0 max(0.5rem, env(safe-area-inset-right)) max(0.5rem, env(safe-area-inset-bottom))
      max(0.5rem, env(safe-area-inset-left));
    overflow: hidden;
    overscroll-behavior: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .bar {
    grid-area: bar;
    gap: 0;
  }
  .watching .button {
    flex-basis: auto;
  }
  .gauges {
    flex-wrap: wrap;
    gap: 0 min(1rem, 3vw);
    justify-content: center;
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
  }
  /* Over the gauges and then the scores, beside the menu's button, so that no card moves. */
  .notices {
    position: absolute;
    inset: 0 0 auto 44px;
    z-index: 10;
    grid-area: bar;
    overflow: hidden;
    border-radius: 0 0 var(--radius) var(--radius);
  }
  .seats {
    grid-area: seats;
  }
  .stage {
    position: relative;
    grid-area: stage;
    margin-top: 0.25rem;
  }
  .status {
    display: grid;
    grid-area: status;
    place-content: center;
    line-height: 1.2;
    text-align: center;
  }
  .controls {
    grid-area: controls;
    align-items: stretch;
  }
  .controls span {
    align-self: center;
    padding: 0 0.5rem;
  }
  .log {
    display: none;
  }
  .who {
    gap: 0.3em;
    white-space: nowrap;
  }
  .join {
    margin-bottom: 0.6rem;
    font-size: clamp(14px, 4.5vw, 0.9rem);
  }

  /* A row of its own, after those of the template. */
  .chat {
    grid-area: -1 / 1 / auto / -1;
  }
  .chat.empty {
    position: absolute;
  }

  @media (orientation: portrait) {
    .screen .stage :global(.overlay) {
      top: calc(var(--above-overlay) + env(safe-area-inset-top));
      bottom: calc(var(--below-overlay) + max(0.5rem, env(safe-area-inset-bottom)));
    }
    /* Or their top edge would show above the result. */
    .covered {
      opacity: 0;
    }
  }

  /* A tablet, upright */
  @media (orientation: portrait) and (min-width: 701px) {
    .frame {
      gap: 0.5rem;
      padding: 0.4rem 1.2rem max(1rem, env(safe-area-inset-bottom));
      font-size: 1.2rem;
    }
    .controls {
      justify-self: center;
      width: min(100%, 34rem);
      min-height: 56px;
    }
  }

  /* A phone on its side */
  @media (orientation: landscape) {
    .frame {
      grid-template:
        'stage bar' auto 'stage seats' minmax(0, 1fr) 'stage status' auto 'stage controls' minmax(
          48px,
          auto
        )
        / 1fr min(13.5rem, 45%);
      column-gap: 0.6rem;
    }
    .stage {
      margin-top: 0.5rem;
    }
    .gauges {
      font-size: 0.9rem;
    }
    .seats {
      overflow-y: auto;
    }
    .notices {
      inset: auto 0 0;
      grid-area: seats;
      border-radius: var(--radius);
    }
    .status {
      min-height: 3.4rem;
      font-size: 0.9rem;
    }
  }

  @media (orientation: landscape) and ((max-width: 899px) or (max-height: 559px)) {
    .chatty .bar {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .chatty .gauges {
      flex-basis: 100%;
      order: 1;
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 560px) {
    .frame {
      grid-template:
        'stage stage bar' auto 'stage stage seats' minmax(0, auto) 'stage stage log' minmax(0, 1fr)
        'status controls log' minmax(3.6rem, auto) / 1fr auto min(19rem, 36%);
      gap: 0.6rem 1.4rem;
      padding: 0.8rem 1.2rem 1rem 1.6rem;
    }
    .gauges {
      font-size: 1.15rem;
    }
    .status {
      justify-content: start;
      font-size: 1.1rem;
      text-align: left;
    }
    .controls :global(.button:not(.icon)) {
      padding-inline: 1.4em;
    }
    .notices {
      inset: 0 0 auto;
      grid-area: log;
    }
    .chat {
      z-index: 1;
      grid-area: log;
      align-self: end;
    }
    .open-log {
      display: none;
    }
    .log {
      display: block;
      grid-area: log;
      margin-bottom: var(--below-overlay);
      padding: 0.7rem;
      overflow-y: auto;
      border-radius: var(--radius);
      background: var(--surface);
      scrollbar-width: thin;
      scrollbar-color: var(--line) transparent;
    }
  }

  .frame.bare {
    grid-template: 'stage' minmax(0, 1fr) 'controls' minmax(48px, auto) / 100%;
    padding: 0.3rem max(0.5rem, env(safe-area-inset-right)) max(0.5rem, env(safe-area-inset-bottom))
      max(0.5rem, env(safe-area-inset-left));
  }
  .bare .bar {
    grid-area: controls;
    justify-self: start;
  }
  .bare .notices {
    inset: auto 0 0 48px;
    grid-area: controls;
    border-radius: var(--radius);
  }
  .bare .controls {
    margin-left: 48px;
  }
  .bare .bar > :not(:first-child),
  .bare .log,
  .no-controls .controls {
    display: none;
  }
  /* Out of sight, and still read aloud. */
  .bare :is(.seats, .status) {
    position: absolute;
    grid-area: stage;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .frame.typing {
    grid-template: 'stage' minmax(0, 1fr) / 100%;
  }
  .typing .notices {
    inset: 0 0 auto;
    grid-area: stage;
  }
  .typing > :not(.stage, .notices),
  .typing :global(.while-not-typing) {
    display: none;
  }
</style>
