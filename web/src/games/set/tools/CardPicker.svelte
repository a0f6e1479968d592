<!-- Any card in two taps: its colour and shape, then its number and shading. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { featuresOf } from '../cards/cards';

  type Props = { picked: string[]; startAt?: string; onpick: (card: string) => void };
  let { picked, startAt = '1rfo', onpick }: Props = $props();

  const pairs = (firsts: string, seconds: string) =>
    [...firsts].flatMap((first) => [...seconds].map((second) => first + second));
  const cardOf = (symbol: string, rest: string) => `${rest[1]}${symbol[0]}${rest[0]}${symbol[1]}`;

  let symbol = $derived(`${startAt[1]}${startAt[3]}`);
</script>

<div class="picker stack">
  <div class="symbols" role="group" aria-label="Colour and shape">
    {#each pairs('rgp', 'ods') as each (each)}
      {const card = cardOf(each, 'f1')}
      {const [, colour] = featuresOf(card)}
      <button
        aria-label={{ o: `${colour} ovals`, d: `${colour} diamonds`, s: `${colour} squiggles` }[
          each[1]!
        ]}
        aria-pressed={each === symbol}
        onclick={() => (symbol = each)}
      >
        <span class="shape"><Card {card} /></span>{colour}
      </button>
    {/each}
  </div>
  <div class="cards" role="group" aria-label="Cards to add">
    {#each pairs('fhe', '123') as rest (rest)}
      {const card = $derived(cardOf(symbol, rest))}
      <button aria-pressed={picked.includes(card)} onclick={() => onpick(card)}>
        <Card {card} />
      </button>
    {/each}
  </div>
</div>

<style>
  .picker {
    gap: 0.6rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .symbols {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    width: 82%;
    margin: auto;
  }
  button {
    border-radius: 6px;
  }
  [aria-pressed='true'] {
    --card: var(--card-picked);
    box-shadow: 0 0 0 3px var(--gold);
  }
  .symbols button {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    background: var(--card);
    color: var(--card-ink);
    font-size: max(14px, min(0.9rem, 4vw));
    font-weight: 600;
  }
  /* Only the middle of a card, where its one shape is. */
  .shape {
    flex: none;
    width: 60px;
    margin: 0 -16px 0 -20px;
    clip-path: inset(6% 32%);
  }
</style>
