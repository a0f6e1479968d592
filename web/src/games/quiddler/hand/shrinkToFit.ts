import type { Attachment } from 'svelte/attachments';
import { NARROWEST, widest } from '../cards/sizes';

/** Makes the cards in a box narrower than `width()` only while they need the room. */
export function shrinkToFit(width: () => number): Attachment<HTMLElement> {
  return (box) => {
    const liked = width();
    function fitsAt(cardWidth: number): boolean {
      box.style.setProperty('--card-width', `${cardWidth}px`);
      const bottom = box.getBoundingClientRect().bottom + 0.5;
      return [...box.children].every((tray) => tray.getBoundingClientRect().bottom <= bottom);
    }
    function fit() {
      box.scrollTop = 0;
      box.style.overflowY = '';
      if (fitsAt(widest(liked, NARROWEST, fitsAt))) return;
      // A box that scrolls cuts off a card that is dragged out of it, so that is the last resort.
      box.style.overflowY = 'auto';
      box.querySelector('.lit')?.scrollIntoView({ block: 'nearest' });
    }
    const [changes, resizes] = [new MutationObserver(fit), new ResizeObserver(fit)];
    changes.observe(box, { childList: true, characterData: true, subtree: true });
    resizes.observe(box);
    return () => [changes, resizes].forEach((observer) => observer.disconnect());
  };
}
