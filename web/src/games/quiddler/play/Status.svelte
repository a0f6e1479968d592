<!-- One line: what this player should do, or whom they are waiting for. -->
<script lang="ts">
  import { spokenName } from '../cards/cards';
  import type { Player } from '../hand/player.svelte';
  import { hintInWords, turnInWords } from '../narration';
  import type { Live } from '../types';

  let { live, player }: { live: Live; player: Player } = $props();
  const { view, paused, result } = $derived(live.table);
  const who = $derived(live.nameOf(view.turn));

  const lastTurn = $derived(view.history.findLast((turn) => turn.discarded));

  const line = $derived.by(() => {
    if (paused || result || view.phase === 'challenge' || view.phase === 'review') return '';
    const out = view.out !== null;
    if (!player.myTurn) {
      if (live.isYou(view.turn)) return out ? 'It is your last turn.' : 'It is your turn.';
      return out ? `It is ${who}’s last turn.` : `It is ${who}’s turn.`;
    }
    if (view.phase === 'draw')
      return out ? 'Your last turn: draw a card.' : 'Your turn: draw a card.';
    if (player.hand.active === 'discard') return 'Tap the card to discard.';
    if (view.hint && (view.hint.waits || !player.canGoOut)) return hintInWords(view.hint);
    if (out) return 'Make what words you can: leftovers count against you.';
    if (player.canGoOut) return 'You can go out!';
    return view.may_go_out
      ? 'Spell with all your cards but one to go out, or just discard.'
      : 'Discard a card. Nobody goes out on a first turn.';
  });
</script>

<p class={{ mine: player.myTurn }}>
  <!-- For screen readers: what sighted players see on the table. -->
  {#if line && player.mustDiscard && view.drawn}
    <span class="unseen">You drew {spokenName(view.drawn)}.</span>
  {:else if line && lastTurn}
    <span class="unseen">{turnInWords(lastTurn, live)}</span>
  {/if}
  {#if line && view.out !== null}<span class="unseen">
      {live.isYou(view.out) ? 'You are out.' : `${live.nameOf(view.out)} is out.`}
    </span>{/if}
  {line}
</p>

<style>
  p {
    font-size: clamp(14px, min(0.95em, 4.6vw), 26px);
    overflow-wrap: anywhere;
  }
  .mine {
    color: var(--gold);
    font-weight: 600;
  }
</style>
