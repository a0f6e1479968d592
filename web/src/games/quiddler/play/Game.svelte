<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { onChange } from '../../../app/changes.svelte';
  import { play } from '../../../app/browser/sounds';
  import { settings } from '../../../app/settings';
  import { toast } from '../../../app/toasts.svelte';
  import Banner from '../../../tables/banners/Banner.svelte';
  import OverDialog from '../../../tables/banners/OverDialog.svelte';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import Frame from '../../../tables/frame/Frame.svelte';
  import HintButton from '../../../tables/frame/HintButton.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import LaidWords from '../cards/LaidWords.svelte';
  import { timeLeft } from '../../../app/format';
  import type { Tile } from '../cards/spelling';
  import Dictionary from '../dictionary/Dictionary.svelte';
  import { tellIfListIsMissing } from '../dictionary/missingList.svelte';
  import { Drag } from '../hand/drag.svelte';
  import HandArea from '../hand/HandArea.svelte';
  import { Player } from '../hand/player.svelte';
  import { requestEndInWords, timeOutInWords } from '../narration';
  import ScoreSheet from '../scores/ScoreSheet.svelte';
  import { Flights } from '../table/flights.svelte';
  import Flying from '../table/Flying.svelte';
  import Middle from '../table/Middle.svelte';
  import Piles from '../table/Piles.svelte';
  import { cardsDealt, inTurns as takingTurns } from '../table/seating';
  import Seats from '../table/Seats.svelte';
  import type { Live } from '../types';
  import Controls from './Controls.svelte';
  import PassDevice from './PassDevice.svelte';
  import RoundEnd from './RoundEnd.svelte';
  import Status from './Status.svelte';
  import WordRequest from './WordRequest.svelte';

  let { live }: { live: Live } = $props();
  const { view, options, seats: seated, you, awaited, paused } = $derived(live.table);
  const player = new Player(untrack(() => live));
  const drag = new Drag((tile, tray, index) => player.hand.move(tile, tray, index));
  const flights = new Flights(untrack(() => live));
  const inTurns = $derived(takingTurns(view));
  const phoneOnItsSide = new MediaQuery('(orientation: landscape) and (max-height: 559px)');
  const seatsAside = $derived(you !== null && (phoneOnItsSide.current || settings.boardOnly));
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
  {#snippet seats()}{#if seatsAside}<Seats {live} listed />{/if}{/snippet}
  <div class="room">
    <div class="bench">
      <Middle {live} seated={!seatsAside} handHidden={player.handHidden}>
        <Piles {player} {drag} {flights} {ontap} />
      </Middle>
      {#if inTurns && !paused && !live.table.result && you !== null}
        {#if player.handHidden}
          <PassDevice
            {live}
            onopen={() => player.showHand()}
            onlookup={() => (dictionaryOpen = true)}
          />
        {:else if view.laid[you]}
          <div class="laid" data-spot={you}><LaidWords words={view.laid[you]} /></div>
        {:else if player.inRound}
          <HandArea
            {player}
            {drag}
            {ontap}
            most={cardsDealt(view, options) + 1}
            spot={you}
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
      {/if}
    </div>
  </div>
  {#if !paused}<RoundEnd {live} missed={player.missedRound} />{/if}
  {#snippet status()}<Status {live} {player} />{/snippet}
  {#snippet controls()}
    {#if inTurns && !paused && !player.missedRound.unread}<Controls {live} {player} />{/if}
  {/snippet}
  {#snippet log()}
    <ScoreSheet
      names={seated.map((_, seat) => live.nameOf(seat))}
      sheet={view.sheet}
      rounds={live.table.result ? 0 : options.rounds}
    />
  {/snippet}
</Frame>
<Flying {flights} />
{#if dictionaryOpen}<Dictionary
    {live}
    {onShow}
    {reader}
    onclose={() => (dictionaryOpen = false)}
  />{/if}
{#if view.turn_until && view.turn === you && inTurns && !paused && !view.request}
  <OverDialog>
    <Banner
      text="It is your turn. {timeOutInWords(view, { hidden: player.handHidden })}"
      seconds={secondsLeft(live, view.turn_until)}
    />
  </OverDialog>
{/if}

<style>
  .round {
    font-size: min(1em, 5.4vw);
    text-align: center;
    white-space: normal;
  }
  .round small {
    font-size: max(14px, 0.8em);
    white-space: nowrap;
  }
  @media (orientation: landscape) and (max-height: 559px) {
    .round small {
      display: none;
    }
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
    display: flex;
    flex-direction: column;
    gap: clamp(3px, 0.8cqh, 0.9rem);
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .laid {
    flex: 1;
    margin: 4cqh 0;
  }
</style>
