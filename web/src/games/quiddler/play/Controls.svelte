<!-- The buttons for a turn. A card is only ever discarded by one that names it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askFirst } from '../../../app/askFirst.svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { listed, sentences, signed } from '../../../app/format';
  import Nudge from '../../../days/notices/Nudge.svelte';
  import TellMe from '../../../days/notices/TellMe.svelte';
  import { playsAlone } from '../../../tables/seats';
  import { cardScore, points, written } from '../cards/cards';
  import { cardsOf } from '../cards/spelling';
  import { settledSince } from '../doubleTaps.svelte';
  import type { Player } from '../hand/player.svelte';
  import type { Live } from '../types';
  import { digitOf, KEYS } from './keys';
  import LastTurn from './LastTurn.svelte';

  type Action = { label: string; act(): unknown; key?: string; lit?: boolean; off?: boolean };

  let { live, player }: { live: Live; player: Player } = $props();
  const { view, seats, options } = $derived(live.table);
  const onTurn = $derived(seats[view.turn]!);
  const settled = settledSince(() => player.mustDiscard);
  let confirming = $state(false);
  onChange(
    () => player.mustDiscard,
    () => (confirming = false),
  );

  const actions = $derived.by((): Action[] => {
    if (player.mustDraw) return draws();
    if (player.mustDiscard) return player.lastTurn ? [layingDown()] : [discarding(), goingOut()];
    if (onTurn.present || onTurn.bot || options.pace !== 'live') return [];
    const standIn = () => live.ask(`/seats/${view.turn}/stand-in`, {});
    return [{ label: 'They are away: let a bot play', act: standIn }];
  });

  function draws(): Action[] {
    const draw = (source: 'deck' | 'discard') => () => player.send({ type: 'draw', source });
    const [top, off] = [written([view.discard!]), player.justDealt];
    return [
      { label: 'Draw a card', act: draw('deck'), key: KEYS.draw, lit: true, off },
      { label: `Take the ${top}`, act: draw('discard'), key: KEYS.take, lit: true, off },
    ];
  }

  function choosing(): Action {
    return {
      label: 'Choose a discard',
      act: () => (player.hand.active = 'discard'),
      off: !settled(),
    };
  }

  function discarding(): Action {
    if (!player.discard) return choosing();
    return {
      label: `Discard ${written([player.discard.card])}`,
      act: () => player.endTurn({ layDown: false }),
      key: KEYS.discard,
      lit: !player.canGoOut,
      off: !settled(),
    };
  }

  function goingOut(): Action {
    const worth = points(cardsOf(player.layable.flat()));
    return {
      label: player.canGoOut ? `Go out for ${worth}` : 'Go out',
      act: () => player.endTurn({ layDown: true }),
      key: KEYS.layDown,
      lit: player.canGoOut,
      off: !player.canGoOut || !settled(),
    };
  }

  function layingDown(): Action {
    if (!player.judged) return { label: 'Checking your words…', act: layDown, off: true };
    if (!player.discard) return choosing();
    return { label: 'Lay down…', act: layDown, key: KEYS.layDown, lit: true, off: !settled() };
  }

  async function layDown() {
    const unlaid = player.unlaidWords.map((word) => written(cardsOf(word)));
    if (!unlaid.length) return void (confirming = true);
    const [turn, card] = [player.turn, player.discard!.card];
    const words = player.layable.map(cardsOf);
    const score = cardScore(words, cardsOf(player.lost), options.floor_at_zero);
    const reasons = player.unlaidWords.map((word, at) =>
      `${unlaid[at]} cannot be laid here. ${player.ruling(word)?.explanation ?? ''}`.trim(),
    );
    const agreed = await askFirst({
      title: `Leave out ${listed(unlaid)}?`,
      cost: sentences(
        ...reasons,
        'Cards left over count against you.',
        words.length
          ? `You lay ${listed(words.map(written))} and discard ${written([card])}.`
          : `You lay no words and discard ${written([card])}.`,
        `That makes ${signed(score)} before bonuses.`,
      ),
      confirm: 'Lay them down',
      cancel: 'Back',
      holds: () => player.turn === turn && player.discard?.card === card,
    });
    if (agreed && player.turn === turn) void player.send({ type: 'discard', card, words });
  }

  const actOn = (digit: string) => actions.find(({ key, off }) => key === digit && !off)?.act();

  /** A key that was typed ahead of the verdict on its words. It holds while they lie as they did. */
  let early = $state.raw<{ digit: string; lay: string }>();
  const lay = $derived(JSON.stringify([player.turn, player.hand.layout]));
  const ready = $derived(player.judged && settled() && !player.justDealt);
  $effect(() => {
    if (!early || (!ready && early.lay === lay)) return;
    const { digit, lay: meantFor } = early;
    early = undefined;
    if (meantFor === lay) untrack(() => actOn(digit));
  });

  function onkeydown(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (!digit) return;
    event.preventDefault();
    if (digit === KEYS.choose && player.mustDiscard) player.chooseNextDiscard();
    else if ((player.mustDiscard && !ready) || player.justDealt) early = { digit, lay };
    else actOn(digit);
  }
</script>

<svelte:window {onkeydown} />

{#each actions as { label, act, key, lit, off }, index (index)}
  <button
    class={['button grow', { primary: lit }]}
    disabled={off}
    aria-keyshortcuts={key}
    onclick={act}
  >
    {label}{#if key}<kbd class="keyboard-only" aria-hidden="true">{key}</kbd>{/if}
  </button>
{/each}
{#if !actions.length && options.pace === 'days' && !playsAlone(live.table)}
  <div class="row wrap grow waiting" inert={!settled()}><TellMe /><Nudge {live} /></div>
{/if}
{#if confirming && player.discard && player.judged}
  <LastTurn {player} floor={options.floor_at_zero} onclose={() => (confirming = false)} />
{/if}

<style>
  .waiting {
    justify-content: center;
  }
  button {
    min-width: min-content;
    padding: 0 0.6em;
    font-size: min(1rem, 5vw, 20px);
    line-height: 1.1;
  }
  @media (orientation: landscape) and (min-height: 560px) {
    button {
      min-width: fit-content;
      white-space: nowrap;
    }
  }
  @media (orientation: landscape) and (max-height: 559px) {
    button {
      min-width: 0;
      font-size: 0.9rem;
    }
  }
</style>
