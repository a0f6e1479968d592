<!-- Cards that have just been made: in a sheet on the screen, and alone on paper. -->
<script lang="ts">
  import { fullUrlOf } from '../../app/base';
  import { clubName } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { type Club } from '../membership';
  import SignInCard from './SignInCard.svelte';

  type Props = { club: Club; cards: Schemas['Card'][]; onclose: () => void };
  let { club, cards, onclose }: Props = $props();

  const linkOf = ({ links, key }: Schemas['Card']) =>
    links[0]?.url ?? fullUrlOf(`/move?next=/c/${club.code}#${key}`);
</script>

<Sheet title={plural(cards.length, '# card, ready', '# cards, ready')} {onclose}>
  <p>
    {#if cards.length === 1}
      <strong>Print or send it now:</strong> a card is shown only once.
    {:else}
      <strong>Print or send them now:</strong> a card is shown only once.
    {/if}
    Whoever has it can play as that member.
  </p>
  <button class="button primary large" onclick={() => print()}>Print</button>
  {#each cards as card (card.player)}
    <SignInCard {card} club={clubName(club)} url={linkOf(card)} />
    <CopyField label="Link for {card.name}" text={linkOf(card)} />
  {/each}
</Sheet>
<div class="cards-on-paper">
  {#each cards as card (card.player)}
    <SignInCard {card} club={clubName(club)} url={linkOf(card)} />
  {/each}
</div>

<style>
  .cards-on-paper {
    display: none;
  }
  @media print {
    /* Ten fit on A4, and on US Letter. */
    .cards-on-paper {
      display: grid;
      grid-auto-rows: 48mm;
      grid-template-columns: 1fr 1fr;
      gap: 3mm;
      page: cards;
    }
    :global(html:has(.cards-on-paper)) {
      background: none;
      color-scheme: light;
    }
    :global(body :has(.cards-on-paper)) {
      display: contents !important;
    }
    :global(:is(body, body *):has(.cards-on-paper) > :not(.cards-on-paper, :has(.cards-on-paper))) {
      display: none !important;
    }
    @page cards {
      margin: 12mm;
    }
  }
</style>
