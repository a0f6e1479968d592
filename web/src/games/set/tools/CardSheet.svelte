<!-- One card of a photo, close up: to confirm, correct or remove, or to add if it was missed. -->
<script lang="ts">
  import { phrase } from '../../../app/languages/words';
  import { Guard } from '../../../app/settling';
  import Sheet from '../../../ui/Sheet.svelte';
  import Card from '../cards/Card.svelte';
  import CardPicker from './CardPicker.svelte';
  import { centreOf, HEIGHT, radiusOf, type Outline, type Photo } from './outlines';

  type Props = {
    card?: string;
    /** The name of the unread card that this one stands for. */
    unread?: string;
    outline?: Outline;
    photo?: Photo;
    onpick: (card: string) => void;
    onremove: (card: string) => void;
    onclose: () => void;
  };
  let { card, unread, outline, photo, onpick, onremove, onclose }: Props = $props();

  // The second tap of a double tap would land on some other card.
  const opening = new Guard().raise();
  function ignoreEarlyTap(event: MouseEvent) {
    if (opening.isUp()) event.stopPropagation();
  }

  function boxAround(outline: Outline) {
    const [[x, y], radius] = [centreOf(outline), radiusOf(outline)];
    return [x - radius, y - radius, 2 * radius, 2 * radius].join(' ');
  }
</script>

<Sheet title={card ? 'Is this right?' : unread ? 'Which card is this?' : 'Add a card'} {onclose}>
  <div class="stack" onclickcapture={ignoreEarlyTap}>
    <div class="row compare">
      {#if photo?.url && outline}
        <svg viewBox={boxAround(outline)} role="img" aria-label="The card in your photo">
          <image href={photo.url} width={photo.width} height={HEIGHT} preserveAspectRatio="none" />
        </svg>
      {/if}
      {#if card}
        <span class="read"><Card {card} upright /></span>
        <div class="stack">
          <button class="button compact primary" onclick={() => onpick(card)}>It’s right</button>
          <button class="button compact" onclick={() => onremove(card)}>
            {phrase('Take it off', 'a card from the board')}
          </button>
        </div>
      {:else if unread}
        <button class="button compact" onclick={() => onremove(unread)}>
          No card is missing here
        </button>
      {/if}
    </div>
    <div class="felt"><CardPicker picked={card ? [card] : []} startAt={card} {onpick} /></div>
  </div>
</Sheet>

<style>
  .compare {
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
  svg {
    width: min(8rem, 30vw);
    border-radius: 10px;
  }
  .read {
    width: min(4.6rem, 18vw);
    filter: drop-shadow(0 1px 2px #0006);
  }
  .compare .stack {
    gap: 0.4rem;
  }
  .felt {
    border-radius: var(--radius);
  }
</style>
