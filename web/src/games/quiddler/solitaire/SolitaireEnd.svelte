<script lang="ts">
  import { request } from '../../../app/api';
  import { signed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';
  import DailyShare from '../../../tables/result/DailyShare.svelte';
  import PersonalBest from '../../../tables/result/PersonalBest.svelte';
  import Result from '../../../tables/result/Result.svelte';
  import { points } from '../cards/cards';
  import BestWord from '../play/BestWord.svelte';
  import type { LiveSolitaire } from '../types';

  let { live }: { live: LiveSolitaire } = $props();
  const { view, options, you } = $derived(live.table);
  const left = $derived(view.columns.flat());
  const score = $derived(live.table.result!.scores[0]!);
  const laid = $derived(points(view.words.flat()));
  const bestWord = $derived(view.words.toSorted((a, b) => points(b) - points(a))[0]);

  const squares = $derived(view.words.map((word) => '🟩'.repeat(word.length)).join(' '));
</script>

<Result
  {live}
  title={left.length ? plural(left.length, '# card left', '# cards left') : 'Cleared!'}
  figure={plural(score, `${signed(score)} point`, `${signed(score)} points`)}
>
  {#snippet highlight()}{#if bestWord}<BestWord {live} seat={0} cards={bestWord} />{/if}{/snippet}
  <PersonalBest {live} value={score} measure="points" />
  <p class="soft small">
    {#if left.length}The words scored {laid}, and the cards left cost {laid - score}.
    {:else}{plural(view.words.length, 'It took # word.', 'It took # words.')}{/if}
    {#if view.hints}{plural(
        view.hints,
        'It was played with # hint.',
        'It was played with # hints.',
      )}{/if}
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
            view.hints
              ? plural(
                  view.hints,
                  `${signed(score)} of a possible ${signed(most)}, with # hint`,
                  `${signed(score)} of a possible ${signed(most)}, with # hints`,
                )
              : `${signed(score)} of a possible ${signed(most)}`,
            `${squares} ${'⬜'.repeat(left.length)}`.trim(),
          ]}
        />
      {/if}
    {:catch error}
      <p class="bad">{error.message}</p>
    {/await}
  {/if}
</Result>
