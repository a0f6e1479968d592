<!-- One line: what has just happened, or else what this player is waiting for. -->
<script lang="ts">
  import { listed, sentences } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import { MODES, SET } from '../rules/modes';
  import type { Live } from '../types';
  import { passedOver, type News } from './news';
  import NewsLine from './NewsLine.svelte';
  import type { Player } from './player.svelte';

  let { live, player, news }: { live: Live; player: Player; news?: News } = $props();
  const { view, options, paused, seats } = $derived(live.table);
  const mode = $derived(MODES[options.mode]);
  const voters = $derived(view.votes.flatMap((voted, seat) => (voted ? [seat] : [])));
  const freeAt = $derived(paused ? null : view.locked_until[player.seat]);
  const turnedBackAt = $derived(paused ? null : view.turned_until[player.seat]);

  const costOfSilence = $derived(
    options.mistake === 'point'
      ? 'Running out of time costs a point.'
      : seats.length > 1
        ? 'Running out of time is a lockout.'
        : 'Running out of time is a mistake.',
  );

  const instruction = $derived.by(() => {
    // Everyone soon knows what a set is. The other patterns need saying all game long.
    const task = mode.pattern === SET ? '' : mode.pattern.task;
    const shared =
      mode.chain === 1
        ? 'Use exactly one card of the dashed line.'
        : 'Use exactly two cards of the dashed line.';
    if (view.to_find)
      return sentences(
        plural(view.to_find, '# to find.', '# to find.'),
        task || 'A card can be in several.',
      );
    if (view.chain.length) return sentences(task, shared);
    if (mode.faceDown) return 'Turn up three cards. A miss costs nothing.';
    if (view.log.length || live.table.you === null) return task;
    if (live.shared) return `Hit your buzzer, then pick your cards. ${task}`;
    if (options.call)
      return task ? `Call first. ${task}` : 'See a set? Call it, then pick its cards.';
    return mode.pattern.task;
  });

  const standing = $derived.by(() => {
    if (view.phase !== 'play' || paused) return '';
    if (player.locked)
      return freeAt ? 'You’re locked out.' : 'You’re locked out until someone else takes a set.';
    if (turnedBackAt) return 'Not a set.';
    if (view.hint) return view.hint.length ? mode.pattern.hinted : 'Hint: there is no set.';
    if (player.voted) return 'Waiting for the others to agree that they see no set.';
    if (voters.length) {
      const names = listed(voters.map((seat) => live.nameOf(seat)));
      return plural(voters.length, `${names} sees no set. Do you?`, `${names} see no set. Do you?`);
    }
    if (view.board_cause === 'vote' && passedOver(live))
      return sentences(passedOver(live), 'Three more cards.');
    if (view.board_cause === 'no_set' && mode.pattern === SET)
      return 'There was no set, so more cards were dealt.';
    return instruction;
  });
</script>

<!-- Hidden from screen readers, which would read out every second. -->
{#snippet timer()}
  <span class="figures" aria-hidden="true">
    {#if freeAt}
      Free in {secondsLeft(live, freeAt)}&nbsp;s.
    {:else if turnedBackAt}
      The cards turn back in {secondsLeft(live, turnedBackAt)}&nbsp;s.
    {/if}
  </span>
{/snippet}

{#if view.caller !== null && view.call_until && !paused}
  <p class="call row">
    {#if live.shared || view.caller !== player.seat}
      <bdi class="clipped">{live.nameOf(view.caller)}</bdi> <span>called SET!</span>
    {:else}
      <span>Pick your set!</span>
    {/if}
    <span class="seconds figures" aria-hidden="true">{secondsLeft(live, view.call_until)}</span>
  </p>
  <p class="soft cost">{costOfSilence}</p>
{:else if news && !paused && (news.bad || !(voters.length || view.hint || turnedBackAt))}
  <NewsLine {...news}>{@render timer()}</NewsLine>
{:else}
  <p class="soft">{standing} {@render timer()}</p>
{/if}

<style>
  .call {
    gap: 0.3em;
    justify-content: center;
    color: var(--gold);
    font: 600 1.3em / 1.3 var(--display);
  }
  .call span {
    flex: none;
  }
  .seconds {
    width: 1.6em;
    border-radius: 0.8em;
    background: var(--gold);
    color: var(--on-gold);
    text-align: center;
  }
  .cost {
    text-align: center;
  }
</style>
