<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { aFrameLater } from '../../../app/browser/afterPaint.svelte';
  import { gameKey } from '../../../app/browser/keyboard';
  import { play } from '../../../app/browser/sounds';
  import { phrase, plural } from '../../../app/languages/words';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import type { Mood } from '../../../tables/faces/BotFace.svelte';
  import Clock from '../../../tables/frame/Clock.svelte';
  import Frame from '../../../tables/frame/Frame.svelte';
  import type { Mark } from '../../../tables/faces/marks';
  import Scores from '../../../tables/frame/Scores.svelte';
  import { AGAIN_KEY } from '../../../tables/rematch.svelte';
  import { restart } from '../../../tables/restart';
  import Icon from '../../../ui/Icon.svelte';
  import Board from '../board/Board.svelte';
  import Buzzers from '../board/Buzzers.svelte';
  import FoundGroups from '../board/FoundGroups.svelte';
  import Race from '../pace/Race.svelte';
  import { MODES } from '../rules/modes';
  import { TITLES } from '../rules/titles';
  import { clears, keyFor } from '../settings/keys';
  import { setSettings } from '../settings/settings';
  import type { Live } from '../types';
  import Controls from './Controls.svelte';
  import DealEnd from './DealEnd.svelte';
  import Log from './Log.svelte';
  import { newsBetween, type News } from './news';
  import { Player } from './player.svelte';
  import Status from './Status.svelte';
  import StatusText from './StatusText.svelte';

  const NEWS_MS = 6000;
  const WRONG_MS = 900;
  const NONE: string[] = [];

  let { live }: { live: Live } = $props();
  const { view, options, paused } = $derived(live.table);
  const mode = $derived(MODES[options.mode]);
  // A chain's last set has the first line, even before there is one.
  const chainLine = $derived(
    Array.from({ length: mode.chain ? mode.pattern.size : 0 }, (_, at) => view.chain[at] ?? null),
  );
  const standing = $derived(
    [
      options.mode !== 'classic' && TITLES[options.mode],
      view.deals > 1 && `Deal ${view.deal} of ${view.deals}`,
      options.solitaire &&
        plural(
          view.penalties,
          '# penalty: end with none to win',
          '# penalties: end with none to win',
        ),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  let news = $state.raw<News>();
  const shownNews = aFrameLater(() => news);
  const later = aFrameLater(() => view);
  let wrong = $state.raw(NONE);
  const player = new Player(
    untrack(() => live),
    (text, cards) => (news = { text, cards, bad: true }),
  );

  onChange(
    () => view,
    (_, before) => {
      const latest = newsBetween(before, live);
      if (!latest) return;
      news = latest.text ? latest : undefined;
      wrong = (latest.sound === 'mistake' && latest.cards) || NONE;
      if (latest.sound) play(latest.sound);
    },
  );

  $effect(() => {
    if (!news) return;
    const timers = [
      setTimeout(() => (news = undefined), NEWS_MS),
      setTimeout(() => (wrong = NONE), WRONG_MS),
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
    return view.ready[seat] ? { text: phrase('ready'), icon: 'check' } : null;
  }

  function moodOf(seat: number): Mood {
    const { result } = live.table;
    const latest = shownNews.current;
    if (result) return result.winners.includes(seat) ? 'pleased' : 'calm';
    if (latest?.seat === seat) return latest.bad ? 'rueful' : 'pleased';
    if (view.locked[seat]) return 'rueful';
    return view.caller === seat ? 'thinking' : 'calm';
  }

  /** Cards fly to show who took them. Alone, that would only slow the next frames down. */
  function takerOf(card: string): number | undefined {
    if (live.table.seats.length === 1) return undefined;
    return view.log.findLast((take) => take.cards.includes(card))?.seat;
  }

  function startAgain(key: string) {
    const answeredByFrame = live.table.result && key === AGAIN_KEY;
    if (!answeredByFrame) void restart(live, { instant: setSettings.instantRestart });
  }

  function onkeydown(event: KeyboardEvent) {
    const key = gameKey(event);
    const onAControl = (event.target as Element).matches('a, button:not([data-card])');
    if (clears(key)) player.selection.clear();
    else if (key === keyFor('noSet')) void player.vote();
    else if (key === keyFor('restart')) startAgain(key);
    else if (
      key === keyFor('call') &&
      !(key === 'Space' && onAControl) &&
      player.canCall(player.seat) &&
      !live.shared
    ) {
      event.preventDefault();
      void player.call(player.seat);
    }
  }
</script>

<svelte:window {onkeydown} />

{#snippet board()}
  <Board
    board={[...chainLine, ...view.board]}
    {mode}
    selected={player.lit}
    hinted={mode.faceDown ? view.hint_positions : (view.hint ?? [])}
    {wrong}
    dimmed={view.phase !== 'play' || player.locked || ![null, player.seat].includes(view.caller)}
    hidden={paused}
    {takerOf}
    onpick={(card, position) => player.pick(card, position)}
  />
{/snippet}

<Frame
  {live}
  scored
  title="SET"
  logTitle="Sets taken"
  needsControls={options.call || !options.auto_deal}
>
  {#snippet gauges()}
    <Clock {live} clock={view.clock} />
    {#if options.goal}
      <span class="deck">
        {live.table.seats.length > 1 ? `First to ${options.goal}` : `Find ${options.goal}`}
      </span>
    {:else}
      <span class="deck" data-deck>
        <Icon name="deck" />
        {later.current.deck}
        <small class="soft" aria-hidden="true">left</small>
        <span class="unseen">left in the deck</span>
      </span>
    {/if}
  {/snippet}
  {#snippet seats()}
    <div class="runners">
      <div class="scores">
        <Scores {live} scores={later.current.scores} goal={options.goal} {markOf} {moodOf} />
      </div>
      <Race {live} cleared={view.phase === 'over' && !view.ended_early && !view.sets_left} />
    </div>
    {#if standing}<p class={['aside', view.penalties ? 'bad' : 'soft']}>{standing}</p>{/if}
    {#if view.to_find !== null}
      <div class="aside">
        <FoundGroups found={paused ? [] : view.found} total={view.found.length + view.to_find} />
      </div>
    {/if}
  {/snippet}
  {#if live.shared}<Buzzers {live} {player}>{@render board()}</Buzzers>{:else}{@render board()}{/if}
  {#if view.phase !== 'play' && !paused}<DealEnd {live} />{/if}
  {#snippet status()}<StatusText>
      <Status {live} {player} news={shownNews.current} />
    </StatusText>{/snippet}
  {#snippet controls()}<Controls {live} {player} />{/snippet}
  {#snippet log()}<Log {live} />{/snippet}
</Frame>

<style>
  .deck {
    font-size: min(1em, 6vmin);
  }
  .deck small {
    font-size: max(14px, 0.83em);
  }
  @media (max-width: 359px) {
    .deck small {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .runners {
    display: flex;
    gap: 4px;
  }
  .scores {
    flex: 1;
    min-width: 0;
  }
  @media (orientation: landscape) {
    .runners {
      display: grid;
    }
  }
  .aside {
    margin-top: 0.2rem;
    font-size: clamp(14px, 5vmin, 0.875rem);
    line-height: 1.2;
    font-weight: 600;
    text-align: center;
  }
</style>
