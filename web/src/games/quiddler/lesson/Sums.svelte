<!-- How the lesson's round is scored. -->
<script lang="ts">
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import { BONUS } from '../rules/limits';
  import { RIVAL, WORDS } from './script';

  const longest = (words: string[][]) => Math.max(...words.map((word) => written(word).length));
  const bonuses = [
    ['Most words', `${WORDS.length} to ${RIVAL.words.length}`],
    ['Longest word', `${longest(WORDS)} letters to ${longest(RIVAL.words)}`],
  ];
  const yours = points(WORDS.flat());
  const [won, lost] = [points(RIVAL.words.flat()), points(RIVAL.left)];
</script>

{#snippet total(name: string, sum: string, score: number)}
  <p class="row figures">
    <b class="grow">{name}</b>
    <span class="soft">{sum} =</span>
    <strong>{score}</strong>
  </p>
{/snippet}

<ul class="stack">
  <li class="stack">
    {@render total('You', `${yours} + ${BONUS} + ${BONUS}`, yours + bonuses.length * BONUS)}
    <div class="row laid">
      {#each WORDS as cards (cards)}<Cards {cards} />{/each}
    </div>
    {#each bonuses as [name, why] (name)}
      <p class="row wrap">
        <b class="bonus">+{BONUS}</b>
        {name} <span class="soft">{why}</span>
      </p>
    {/each}
  </li>
  <li class="stack">
    {@render total('Your rival', `${won} − ${lost}`, won - lost)}
    <div class="row laid">
      {#each RIVAL.words as cards (cards)}<Cards {cards} />{/each}
      <span class="row left"><Cards cards={RIVAL.left} /><small class="bad">left over</small></span>
    </div>
  </li>
</ul>

<style>
  ul {
    --card-width: min(11cqw, 11cqh);
    --gap: 1.8cqh;
    align-content: center;
    max-width: 30rem;
    height: 100%;
    margin: auto;
  }
  li {
    padding: 2cqh 0.8rem 3cqh;
    border-radius: var(--radius);
    background: var(--surface);
  }
  strong {
    font: 600 1.5em/1 var(--display);
  }
  .laid {
    gap: 0.9rem;
  }
  .wrap {
    row-gap: 0;
  }
  .bonus {
    padding: 0.05em 0.45em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
  }
  .left :global(svg) {
    opacity: 0.55;
  }
</style>
