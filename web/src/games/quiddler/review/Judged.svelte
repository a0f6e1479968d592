<!-- A draw or a play: what was done, what it gave up, and the better choice with its reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { phrase } from '../../../app/languages/words';
  import Fold from '../../../ui/Fold.svelte';
  import Better from './Better.svelte';
  import { lossInFigures, standing, verdictOn, type Choice, type Turn } from './judgement';

  const NAMES = { best: 'Best', fine: 'Fine', unsure: 'Hard to say', mistake: 'Mistake' };

  type Props = { turn: Turn; choice: Choice; everyWord: boolean; children: Snippet };
  let { turn, choice, everyWord, children }: Props = $props();
  const title = $derived(choice === 'draw' ? phrase('The draw', 'of a card') : 'The play');
  const verdict = $derived(verdictOn(turn, choice, everyWord));
  const kind = $derived(standing(verdict));
  const withEveryWord = $derived(turn[choice]);
  const rareWordsHelp = $derived(
    withEveryWord.mistake &&
      withEveryWord.better?.words.length &&
      withEveryWord.loss > verdict.loss + 1,
  );
</script>

<section class="stack" aria-label={title} data-choice={choice}>
  <div class="row wrap">
    <h3>{title}</h3>
    <span class={['verdict small figures', kind]}>
      {NAMES[kind]}
      {#if kind !== 'best'}{lossInFigures(verdict.loss)}{/if}
    </span>
  </div>
  {@render children()}
  {#if kind !== 'best'}<Better {turn} {choice} {verdict} />{/if}
  {#if rareWordsHelp}
    {#key turn}
      <div class="rarer small">
        <Fold title="Rarer words could do more">
          <Better {turn} {choice} verdict={withEveryWord} />
        </Fold>
      </div>
    {/key}
  {/if}
</section>

<style>
  section {
    gap: 0.45rem;
    scroll-margin-top: 3.5rem;
  }
  h3 {
    margin-right: auto;
  }
  .verdict {
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--raised);
    font-weight: 600;
  }
  .best,
  .mistake {
    background: var(--good);
    color: var(--on-gold);
  }
  .mistake {
    background: var(--bad);
  }
</style>
