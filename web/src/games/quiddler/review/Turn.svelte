<!-- One turn: the cards held, what was done, and the best that could have been. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import type { Schemas } from '../../../app/types';
  import Cards from '../cards/Cards.svelte';
  import Play from './Play.svelte';
  import { verdict } from './verdict';

  type Props = { turn: Schemas['TurnReview']; name: string; line?: Schemas['Line'] };
  let { turn, name, line }: Props = $props();
  const { note, mark } = $derived(verdict(turn));

  const titled = (play: Schemas['HandPlay'], words: string) =>
    `${play.playable && !turn.last_turn ? 'Out' : 'Best'} ${words}`;
</script>

<div class="row wrap" aria-live="polite">
  <h2>Round {turn.round}</h2>
  <span class={['verdict small', mark]}>{note}</span>
</div>
<div class="hand"><Cards cards={turn.hand} /></div>
<p class="small">
  <bdi>{name}</bdi> drew <b>{turn.hand.at(-1)?.toUpperCase()}</b> from the
  {turn.source === 'deck' ? 'deck' : 'pile'} and discarded <b>{turn.discarded.toUpperCase()}</b>.
  {#if turn.timed_out}Time ran out.{/if}
</p>
{#if turn.laid}<Play
    title={turn.last_turn ? 'Laid on the last turn' : 'Went out'}
    {...turn.laid}
    discard={undefined}
  />{/if}
{#if !turn.laid || turn.familiar_points_left}
  <Play title={titled(turn.familiar, 'in familiar words')} {...turn.familiar} />
{/if}
{#if turn.best && (!turn.laid || turn.points_left)}
  <Play title={titled(turn.best, 'with every word')} {...turn.best} />
{/if}
{#if turn.laid && line}
  <p class="soft small">
    The round scored {signed(line.score)}{line.bonus ? `, with a bonus of ${line.bonus}` : ''}.
  </p>
{/if}

<style>
  h2 {
    margin-right: auto;
  }
  .hand {
    --card-width: clamp(2.8rem, 8vw, 4.2rem);
  }
  .verdict {
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--surface);
    font-weight: 600;
  }
  .good,
  .bad {
    background: var(--good);
    color: var(--on-gold);
  }
  .bad {
    background: var(--bad);
  }
</style>
