<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../app/changes.svelte';
  import { gameKey } from '../app/keyboard';
  import { play } from '../app/sounds';
  import { counted } from '../app/words';
  import Clock from '../table/Clock.svelte';
  import Frame from '../table/Frame.svelte';
  import Scores, { type Mark } from '../table/Scores.svelte';
  import { secondsLeft } from '../table/ticking';
  import Icon from '../ui/Icon.svelte';
  import Board from './Board.svelte';
  import Controls from './Controls.svelte';
  import DealEnd from './DealEnd.svelte';
  import { CALL_KEY, CLEAR_KEYS, NO_SET_KEY } from './keys';
  import Log from './Log.svelte';
  import { newsBetween, type News } from './news';
  import { Player } from './player.svelte';
  import Status from './Status.svelte';
  import type { Live } from './types';

  const NEWS_MS = 6000;
  const WRONG_MS = 900;

  let { live }: { live: Live } = $props();
  const { view, options, paused } = $derived(live.table);
  let news = $state.raw<News>();
  let wrong = $state<string[]>([]);
  const player = new Player(
    untrack(() => live),
    (text) => (news = { text, bad: true }),
  );

  onChange(
    () => view,
    (_, before) => {
      const latest = newsBetween(before, live);
      if (!latest) return;
      news = latest.text ? latest : undefined;
      wrong = latest.sound === 'mistake' ? (latest.cards ?? []) : [];
      if (latest.sound) play(latest.sound);
    },
  );

  $effect(() => {
    if (!news) return;
    const timers = [
      setTimeout(() => (news = undefined), NEWS_MS),
      setTimeout(() => (wrong = []), WRONG_MS),
    ];
    return () => timers.forEach(clearTimeout);
  });

  function markOf(seat: number): Mark | null {
    const until = paused ? null : view.locked_until[seat];
    if (view.caller === seat) return { text: 'called SET!', tone: 'active' };
    if (view.locked[seat]) {
      const text = until ? `locked, ${secondsLeft(live, until)} s` : 'locked out';
      return { text, icon: 'lock', tone: 'bad' };
    }
    if (view.votes[seat]) return { text: 'sees no set', icon: 'plus' };
    return view.ready[seat] ? { text: 'ready', icon: 'check' } : null;
  }

  function onkeydown(event: KeyboardEvent) {
    const key = gameKey(event) ?? '';
    if (CLEAR_KEYS.includes(key)) player.selection.clear();
    else if (key === NO_SET_KEY) player.vote();
    else if (key === CALL_KEY && event.target === document.body) void player.call();
  }
</script>

<svelte:window {onkeydown} />

<Frame {live} title="SET" logTitle="Sets taken" quickRestart>
  {#snippet gauges()}
    <Clock {live} clock={view.clock} />
    <span data-deck title="Cards left in the deck">
      <Icon name="deck" />
      {view.deck} <small class="soft">left</small>
    </span>
  {/snippet}
  {#snippet seats()}
    <Scores {live} scores={view.scores} {markOf} />
    {#if options.solitaire}
      <p class={['aside', { bad: view.penalties }]}>
        {counted(view.penalties, 'penalty', 'penalties')}
      </p>
    {:else if view.deals > 1}
      <p class="aside soft">Deal {view.deal} of {view.deals}</p>
    {/if}
  {/snippet}
  <Board
    board={view.board}
    selected={player.selection.lit}
    hinted={view.hint ?? []}
    {wrong}
    dimmed={view.phase !== 'play' || player.locked || ![null, player.seat].includes(view.caller)}
    hidden={paused}
    takerOf={(card) => view.log.find((take) => take.cards.includes(card))?.seat}
    onpick={(card) => player.pick(card)}
  />
  {#if view.phase !== 'play' && !paused}<DealEnd {live} {player} />{/if}
  {#snippet status()}<Status {live} {player} {news} />{/snippet}
  {#snippet controls()}<Controls {live} {player} />{/snippet}
  {#snippet log()}<Log {live} />{/snippet}
</Frame>

<style>
  .aside {
    margin-top: 0.2rem;
    font-size: 0.85rem;
    font-weight: 600;
    text-align: center;
  }
</style>
