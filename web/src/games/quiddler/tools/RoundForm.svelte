<!-- Everyone's words and leftovers for one round. -->
<script lang="ts">
  import { attempt } from '../../../app/api';
  import { once } from '../../../app/once';
  import { toast } from '../../../app/toasts.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import { FIRST_HAND } from '../rules/limits';
  import CardsField from './CardsField.svelte';
  import PlainScore from './PlainScore.svelte';
  import { cardsOf, MOST_PLAIN_SCORE, seatsIn, type Entry } from './sheet';
  import { sheet } from './keptSheets.svelte';
  import { nameOf, saveDraft } from './sheet.svelte';
  import Verdict from './Verdict.svelte';

  type Props = { round: number; onclose: () => void };
  let { round, onclose }: Props = $props();

  const entries = $derived(sheet.drafts[round] ?? []);
  const seats = $derived(seatsIn(sheet, round).filter((seat) => entries[seat]));
  const dealt = $derived(FIRST_HAND + round);
  let form: HTMLElement;

  function count(entry: Entry): number {
    const cards = !entry.plain && cardsOf(entry);
    return cards ? cards.words.flat().length + cards.unused.length : 0;
  }

  function whyUnclear(seat: number): string | undefined {
    const entry = entries[seat]!;
    if (!entry.plain)
      return count(entry) ? undefined : `${nameOf(seat)}’s cards are missing, or not clear yet.`;
    const { score } = entry.plain;
    if (Number.isInteger(score) && Math.abs(score!) <= MOST_PLAIN_SCORE) return;
    return `${nameOf(seat)}’s score must be a whole number, of up to three digits.`;
  }

  const save = once(async () => {
    const unclear = seats.map(whyUnclear).find(Boolean);
    if (unclear) toast(unclear);
    else await attempt(() => saveDraft(round));
  });

  function moveOn(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    const stops = [
      ...form.querySelectorAll<HTMLElement>('input, .ways button:first-of-type, .primary'),
    ];
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || !stops.includes(field)) return;
    event.preventDefault();
    stops[stops.indexOf(field) + 1]!.focus();
  }

  function switchKind(entry: Entry) {
    if (entry.plain) delete entry.plain;
    else entry.plain = { score: null, most: false, longest: false };
  }
</script>

<svelte:window onkeydown={moveOn} />

<div class="stack" bind:this={form}>
  <h1>Round {round + 1} <small class="soft">{dealt} cards each</small></h1>
  {#each seats as seat (seat)}
    {const name = $derived(nameOf(seat))}
    {const entry = $derived(entries[seat]!)}
    <section class="panel stack">
      <h2 class="row">
        <Avatar {name} {seat} />
        <bdi class="grow">{name}</bdi>
        {#if count(entry)}
          <small class={count(entry) === dealt ? 'soft' : 'bad'}>
            {count(entry)} of {dealt} cards
          </small>
        {/if}
      </h2>
      {#if entry.plain}
        <PlainScore
          {name}
          bind:plain={entry.plain}
          contested={seats.some((other) => !entries[other]!.plain)}
        />
      {:else}
        <CardsField
          label="Words of {name}"
          placeholder="Words, as in: cat thin"
          as="words"
          bind:typed={entry.words}
        >
          {#snippet beside({ key, letters, cards })}
            {#if sheet.rules.challenges}
              <select
                aria-label="Who challenged {letters}"
                bind:value={
                  () => entry.challengers[key] ?? null, (by) => (entry.challengers[key] = by)
                }
              >
                <option value={null}>Not challenged</option>
                {#each seats as other (other)}
                  {#if other !== seat}<option value={other}>
                      Challenged by {nameOf(other)}
                    </option>{/if}
                {/each}
              </select>
            {:else}
              <Verdict word={letters} cards={cards!} />
            {/if}
          {/snippet}
        </CardsField>
        <CardsField
          label="Cards that {name} had left"
          placeholder="Left in hand, as in: q z"
          as="leftovers"
          bind:typed={entry.left}
        />
      {/if}
      <button
        class="button compact plain kind"
        aria-label={entry.plain ? `Enter cards for ${name}` : `Enter just a score for ${name}`}
        onclick={() => switchKind(entry)}
      >
        {entry.plain ? 'Enter cards' : 'Enter just a score'}
      </button>
    </section>
  {/each}
  <div class="row">
    <button class="button large" onclick={onclose}>Back</button>
    <button class="button primary large grow" onclick={save}>Score the round</button>
  </div>
  {#if sheet.rounds[round]}
    <button class="button" onclick={() => delete sheet.drafts[round]}>
      Leave the round as it was
    </button>
  {/if}
  <p class="soft small centred">What you type is kept in this browser, even with no connection.</p>
</div>

<style>
  section {
    --avatar: 1.7rem;
    gap: 0.5rem;
    padding: 0.8rem;
  }
  h2 {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  .kind {
    align-self: end;
    justify-self: end;
    text-decoration: underline;
  }
  small {
    flex: none;
    font: 0.9rem var(--text);
  }
</style>
