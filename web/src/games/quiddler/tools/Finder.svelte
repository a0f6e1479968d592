<script lang="ts">
  import { request } from '../../../app/api';
  import { remembered } from '../../../app/browser/remembered.svelte';
  import { signed } from '../../../app/format';
  import type { Schemas } from '../../../app/types';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import Page from '../../../ui/page/Page.svelte';
  import Cards from '../cards/Cards.svelte';
  import { written } from '../cards/cards';
  import Definition from '../dictionary/Definition.svelte';
  import { renewed } from '../rules/hostList';
  import WordRules from '../rules/WordRules.svelte';
  import CardsField from './CardsField.svelte';
  import { checkWord, type WordRules as Rules } from './checkWord';
  import { beyondTheDeck } from './doubts';
  import { titled, type Suggestion } from './suggestions';
  import { cardsIn, nothingTyped, runsIn } from './typedCards';

  const kept = remembered('finder', {
    hand: nothingTyped(),
    discard: true,
    options: { dictionary: 'full', family: false, allowed_words: [] } as Rules,
  });
  let word = $state('');
  let rudeShownFor = $state('');
  let opened = $state.raw<{ play: Suggestion; word: string }>();

  const cards = $derived(cardsIn(runsIn(kept.hand, 'cards'))?.flat() ?? []);

  function solve(): Promise<Schemas['Suggestions']> {
    const [discard, options] = [kept.discard, renewed(kept.options)];
    const show_rude = rudeShownFor === cards.join();
    return request('POST', '/tools/quiddler/solve', { cards, discard, options, show_rude });
  }
</script>

<Page title="Quiddler word finder" narrow>
  <h1>Word finder</h1>
  <section class="panel stack">
    <h2>Is that a word?</h2>
    <input
      type="search"
      aria-label="Word to check"
      placeholder="Type a word"
      autocapitalize="none"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      maxlength="40"
      bind:value={word}
    />
    {#if word.trim()}<Definition entry={checkWord(word, kept.options)} />{/if}
  </section>
  <section class="panel stack">
    <h2>What is my best play?</h2>
    <CardsField
      label="Your cards"
      placeholder="Your cards, as in: qu i e t z"
      as="cards"
      bind:typed={kept.hand}
    />
    <Toggle label="One card must be discarded" bind:checked={kept.discard} />
    <div class="stack" aria-live="polite">
      {#if cards.length > 1}
        {#each beyondTheDeck(cards) as doubt (doubt)}<p class="bad small">{doubt}</p>{/each}
        {#await solve() then found}
          {#if found.rude_left_out}
            <p>
              {found.best_score > found.plays[0]!.score
                ? `A rude word was left out. With it, the best score is ${signed(found.best_score)}.`
                : 'A rude word was left out. With it, you could go out.'}
              <button class="button compact" onclick={() => (rudeShownFor = cards.join())}>
                Show it
              </button>
            </p>
          {/if}
          {#each titled(found) as [title, play] (play)}
            <div class="felt stack play">
              <h3 class="row">
                <span class="grow">{title}</span><span class="score">{signed(play.score)}</span>
              </h3>
              <div class="row wrap">
                {#each play.words as spelt, index (index)}
                  <button onclick={() => (opened = { play, word: spelt.join('') })}>
                    <span class="unseen">Define {written(spelt)}:</span><Cards cards={spelt} />
                  </button>
                {:else}
                  <p>These cards spell no word.</p>
                {/each}
              </div>
              <p class="soft small">
                {#if play.unused.length}Left over: {play.unused.join(' ').toUpperCase()}.{/if}
                {#if play.discard}{const card = $derived(written([play.discard]))}
                  {play.unused.length ? `Discard ${card}.` : `Discard ${card}, and go out.`}{/if}
              </p>
              {#if opened?.play === play}<Definition
                  entry={checkWord(opened.word, kept.options)}
                />{/if}
            </div>
          {/each}
        {:catch error}
          <p class="bad">{error.message}</p>
        {/await}
      {/if}
    </div>
  </section>
  <section class="panel stack">
    <WordRules options={kept.options} change={(some) => Object.assign(kept.options, some)} />
  </section>
</Page>

<style>
  .play {
    gap: 0.4rem;
    --card-width: 1.95rem;
    padding: 0.7rem;
    border-radius: var(--radius);
  }
  .wrap {
    gap: 0.4rem 1rem;
  }
  .score {
    color: var(--gold);
    font-size: 1.4rem;
  }
</style>
