<!-- What a group of cards scores, and whether it is a word. -->
<script lang="ts">
  import { phrase } from '../../../app/languages/words';
  import Icon from '../../../ui/Icon.svelte';
  import { points } from '../cards/cards';
  import type { Verdict } from '../types';
  import type { Ruling } from './speller';

  const WHY: Partial<Record<NonNullable<Ruling['reason']>, string>> = {
    one_card: 'one card',
    name: 'a name',
    abbreviation: phrase('abbreviation'),
    full_only: 'too rare',
    not_on_list: 'not listed',
    rude: 'not allowed',
    banned: phrase('banned', 'a word'),
    denied: 'voted down',
  };

  type Props = { cards: string[]; verdict?: Verdict | null; reason?: Ruling['reason'] };
  let { cards, verdict, reason }: Props = $props();
  const why = $derived((reason && WHY[reason]) ?? (verdict === 'not_a_word' && 'no word'));
</script>

<span class={['figures', verdict]}>
  {#if verdict === 'word'}<Icon name="check" /><span class="unseen">a word,</span>{/if}
  <strong>{points(cards)}</strong>
  {#if why}· {why}{/if}
</span>

<style>
  span {
    font-size: var(--label-size, clamp(14px, 4.4cqw, 1rem));
    white-space: nowrap;
  }
  .word {
    color: var(--good);
  }
  .not_a_word,
  .banned,
  .rude {
    color: var(--bad);
  }
</style>
