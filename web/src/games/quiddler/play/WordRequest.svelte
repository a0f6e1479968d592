<!-- A request to allow a word. Silence denies it, so nothing may hide it. -->
<script lang="ts">
  import { sentences } from '../../../app/format';
  import Banner from '../../../tables/banners/Banner.svelte';
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import { written } from '../cards/cards';
  import { lookUp } from '../dictionary/lookup';
  import { explained } from '../dictionary/rulings';
  import { settledSince } from '../doubleTaps.svelte';
  import type { Player } from '../hand/player.svelte';
  import type { Live, View } from '../types';

  type Props = { live: Live; player: Player; request: NonNullable<View['request']> };
  let { live, player, request }: Props = $props();
  const { view, you, awaited } = $derived(live.table);
  const asked = $derived(request.word);
  const word = $derived(written([asked]));
  const seconds = $derived(request.until ? secondsLeft(live, request.until) : undefined);
  const asker = $derived(live.nameOf(view.turn));
  const settled = settledSince(() => you, { atFirst: false });
  const answer = (agree: boolean) => player.send({ type: 'answer', agree });

  /** Whole sentences, of which some may be missing. */

  const question = $derived(`${asker} asks the table to allow ${word}.`);
  const silence = $derived(request.until ? 'Silence means no.' : '');

  let explanation = $state('');
  $effect(() => {
    lookUp(live, asked).then(
      (entry) => (explanation = explained(entry)),
      () => {}, // The question stands without it.
    );
  });
</script>

{#if you === view.turn}
  <Banner text={sentences(`You have asked the table to allow ${word}.`, silence)} {seconds} />
{:else if you !== null && awaited.includes(you)}
  <Banner text={sentences(question, explanation, silence)} {seconds} tone="urgent" stacked>
    <button class="button" disabled={!settled()} onclick={() => answer(false)}>No</button>
    <button class="button" disabled={!settled()} onclick={() => answer(true)}>
      {live.shared ? `${live.nameOf(you)} allows it` : 'Allow it'}
    </button>
  </Banner>
{:else}
  <Banner text={sentences(question, explanation)} {seconds} />
{/if}
