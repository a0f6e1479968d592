<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { play } from '../../../app/device/sounds';
  import { toast } from '../../../app/toasts.svelte';
  import Banner from '../../../tables/banners/Banner.svelte';
  import OverDialog from '../../../tables/banners/OverDialog.svelte';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import Frame from '../../../tables/frame/Frame.svelte';
  import HintButton from '../../../tables/frame/HintButton.svelte';
  import Scores, { type Mark } from '../../../tables/frame/Scores.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { written } from '../cards/cards';
  import { timeLeft } from '../../../app/format';
  import type { Tile } from '../cards/spelling';
  import Dictionary from '../dictionary/Dictionary.svelte';
  import { tellIfListIsMissing } from '../dictionary/missingList.svelte';
  import { Drag } from '../hand/drag.svelte';
  import HandArea from '../hand/HandArea.svelte';
  import { Player } from '../hand/player.svelte';
  import { requestEndInWords, timeOutInWords } from '../narration';
  import ScoreSheet from '../scores/ScoreSheet.svelte';
  import type { Live } from '../types';
  import Controls from './Controls.svelte';
  import PassDevice from './PassDevice.svelte';
  import Piles from './Piles.svelte';
  import RoundEnd from './RoundEnd.svelte';
  import Status from './Status.svelte';
  import WordRequest from './WordRequest.svelte';

  let { live }: { live: Live } = $props();
  const { view, options, seats: seated, you, awaited, paused } = $derived(live.table);
  const player = new Player(untrack(() => live));
  const drag = new Drag((tile, tray, index) => player.hand.move(tile, tray, index));
  const inTurns = $derived(view.phase === 'draw' || view.phase === 'discard');
  const someoneToAsk = $derived(
    options.asking &&
      seated.some((s, i) => i !== you && !s.bot && (s.present || options.pace === 'days')),
  );
  let dictionaryOpen = $state(false);
  player.whenHidden(() => (dictionaryOpen = false));
  const onShow = $derived([
    ...((!player.handHidden && view.hint?.words) || []),
    ...view.laid.flatMap((words) => words ?? []),
  ]);
  /** Between turns, a shared screen is in the hands of someone whose turn it is not. */
  const reader = $derived(
    player.handHidden ? live.own.find((seat) => seat !== view.turn) : undefined,
  );
  tellIfListIsMissing(() => view.list_missing && !live.table.result);

  async function ontap(tile: Tile) {
    const byKeyboard = document.activeElement?.matches('[data-tile]:focus-visible');
    player.hand.tap(tile);
    play('tap');
    await tick();
    // The card is now another element, so the focus must follow it.
    if (byKeyboard) document.querySelector<HTMLElement>(`[data-tile="${tile.id}"]`)?.focus();
  }

  onChange(
    () => view,
    (_, before) => {
      if (view.sheet.length > before.sheet.length) play('finish');
      else if (view.out !== null && before.out === null) play('call');
      else if (player.mustDraw && (before.turn !== you || before.round !== view.round))
        play('turn');
      if (before.request && !view.request) toast(requestEndInWords(before.request.word, view));
    },
  );

  function markOf(seat: number): Mark | null {
    if (!inTurns) return view.ready[seat] ? { text: 'ready', icon: 'check' } : null;
    if (seat === view.turn)
      return { text: live.isYou(seat) ? 'your turn' : 'playing', tone: 'active' };
    if (seat === view.out) return { text: 'went out', icon: 'check', tone: 'bad' };
    if (view.laid[seat]) return { text: 'done', icon: 'check' };
    const took = view.history.findLast((turn) => turn.seat === seat)?.took;
    return took ? { text: `took ${written([took])}` } : null;
  }

  const mayAsk = $derived(player.myTurn && someoneToAsk && !view.request);
  const ask = (word: string[]) => player.send({ type: 'ask', word });
</script>

{#snippet question()}
  {#if view.request}<WordRequest {live} {player} request={view.request} />{/if}
{/snippet}

<Frame
  {live}
  question={view.request && !paused && !live.table.result ? question : undefined}
  scored
  title={you !== null && awaited.includes(you) ? '● Your turn · Quiddler' : 'Quiddler'}
  logTitle="Score sheet"
>
  {#snippet gauges()}
    <span class="round">
      Round {view.round}
      <small class={['soft', { spare: view.turn_until }]}>of {options.rounds}</small>
    </span>
    {#if view.turn_until && !paused}
      {const left = $derived(secondsLeft(live, view.turn_until))}
      <span role="timer" aria-label="Time for this turn" class={{ bad: left <= 10 }}>
        {timeLeft(left)}
      </span>
    {/if}
  {/snippet}
  {#snippet seats()}<Scores {live} scores={view.scores} {markOf} />{/snippet}
  <div class="room">
    {#if inTurns && !paused && !live.table.result}
      <div class={['bench', { watched: you === null }]}>
        <Piles {live} {player} {drag} {ontap} />
        {#if player.handHidden}
          <PassDevice
            {live}
            onopen={() => player.showHand()}
            onlookup={() => (dictionaryOpen = true)}
          />
        {:else if player.inRound}
          <HandArea
            {player}
            {drag}
            {ontap}
            asking={mayAsk ? { denied: view.denied_words, ask } : undefined}
          >
            <button
              class="button icon"
              aria-label="Dictionary"
              onclick={() => (dictionaryOpen = true)}
            >
              <Icon name="book" />
            </button>
            {#if !options.challenges}<HintButton {live} disabled={!player.mustDiscard} />{/if}
          </HandArea>
        {/if}
      </div>
    {/if}
  </div>
  {#if !paused}<RoundEnd {live} missed={player.missedRound} />{/if}
  {#snippet status()}<Status {live} {player} />{/snippet}
  {#snippet controls()}
    {#if inTurns && !paused && !player.missedRound.unread}<Controls {live} {player} />{/if}
  {/snippet}
  {#snippet log()}
    <ScoreSheet names={seated.map((_, seat) => live.nameOf(seat))} sheet={view.sheet} />
  {/snippet}
</Frame>
{#if dictionaryOpen}<Dictionary
    {live}
    {onShow}
    {reader}
    onclose={() => (dictionaryOpen = false)}
  />{/if}
{#if view.turn_until && view.turn === you && inTurns && !paused && !view.request}
  <OverDialog>
    <Banner
      text="It is your turn. At zero {timeOutInWords(view, { hidden: player.handHidden })}."
      seconds={secondsLeft(live, view.turn_until)}
    />
  </OverDialog>
{/if}

<style>
  .round {
    font-size: min(1em, 6vw);
  }
  @media (max-width: 400px) {
    .spare {
      display: none;
    }
  }
  .room {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .bench {
    --card-width: clamp(34px, min(12.6cqw, 11.2cqh), 76px);
    display: flex;
    flex-direction: column;
    gap: clamp(0.3rem, 1.5cqh, 0.9rem);
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .watched {
    --story-height: auto;
    --story-size: clamp(1rem, 2.4cqw, 2.2rem);
    --middle-width: 100%;
    --label-size: clamp(0.72rem, 1.8cqw, 1.8rem);
    --story-room: 94cqh;
    --card-width: clamp(56px, min(14cqw, 24cqh), 15rem);
    justify-content: center;
    font-size: clamp(1rem, 2.6cqw, 2rem);
  }
  @container (max-height: 360px) {
    .bench {
      --card-width: clamp(31px, 9cqh, 12cqw);
      gap: 0.2rem;
    }
  }
</style>
