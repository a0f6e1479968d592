<script lang="ts">
  import { request } from '../../../app/api';
  import { counted, signed } from '../../../app/format';
  import type { Schemas } from '../../../app/types';
  import DailyShare from '../../../tables/result/DailyShare.svelte';
  import PersonalBest from '../../../tables/result/PersonalBest.svelte';
  import Result from '../../../tables/result/Result.svelte';
  import { points } from '../cards/cards';
  import type { LiveSolitaire } from '../types';

  let { live }: { live: LiveSolitaire } = $props();
  const { view, options, you } = $derived(live.table);
  const left = $derived(view.columns.flat());
  const score = $derived(live.table.result!.scores[0]!);
  const hints = $derived(view.hints ? `, with ${counted(view.hints, 'hint')}` : '');
  const squares = $derived(view.words.map((word) => '🟩'.repeat(word.length)).join(' '));
</script>

<Result {live} title={left.length ? `${counted(left.length, 'card')} left` : 'Cleared!'}>
  <PersonalBest {live} value={score} measure="points" />
  <p class="soft small">
    {counted(view.words.length, 'word')} for {points(view.words.flat())} points{left.length
      ? `, less ${points(view.words.flat()) - score} for the cards left`
      : ''}{hints}.
  </p>
  {#if options.daily}
    {#await request<Schemas['SolitaireReview']>('GET', `/tables/${live.code}/review`)}
      <p class="soft">Working out the best possible score…</p>
    {:then { best }}
      {const most = $derived(Math.max(score, best!.score))}
      <p>
        <strong>
          {score === most ? 'Nobody can do better!' : `The best possible is ${signed(most)}.`}
        </strong>
      </p>
      {#if you !== null}
        <DailyShare
          day={options.daily}
          lines={[
            `${signed(score)} of a possible ${signed(most)}${hints}`,
            `${squares} ${'⬜'.repeat(left.length)}`.trim(),
          ]}
        />
      {/if}
    {:catch error}
      <p class="bad">{error.message}</p>
    {/await}
  {/if}
</Result>
