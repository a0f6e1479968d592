import type { Tile } from '../cards/spelling';
import type { Tray } from './arrangement.svelte';

/** A press that moves less than this is a tap. */
const SLACK_PX = 8;

type Place = { tray: Tray; index: number };

/** Tapping and dragging by mouse or finger. Trays are marked `data-tray`, and their cards `data-tile`. */
export class Drag {
  held = $state.raw<{ tile: Tile; dx: number; dy: number; over?: Place }>();

  constructor(private readonly drop: (tile: Tile, tray: Tray, index: number) => void) {}

  press(down: PointerEvent, tile: Tile, tap: (tile: Tile) => void): void {
    if (down.button !== 0 || this.held) return;
    // A tap acts at once on release, so the click after it would land on whatever has moved there.
    down.target?.addEventListener('touchend', (event) => event.preventDefault(), { once: true });
    const pressing = new AbortController();
    const listen = (type: `pointer${'move' | 'up' | 'cancel'}`, act: (e: PointerEvent) => void) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), pressing);
    const release = () => {
      pressing.abort();
      this.held = undefined;
    };
    listen('pointermove', ({ clientX: x, clientY: y }) => {
      const [dx, dy] = [x - down.clientX, y - down.clientY];
      if (!this.held && Math.hypot(dx, dy) < SLACK_PX) return;
      this.held = { tile, dx, dy, over: placeAt(x, y, tile) };
    });
    listen('pointerup', () => {
      if (!this.held) tap(tile);
      else if (this.held.over) this.drop(tile, this.held.over.tray, this.held.over.index);
      release();
    });
    listen('pointercancel', release);
  }
}

function placeAt(x: number, y: number, dragged: Tile): Place | undefined {
  const tray = document.elementsFromPoint(x, y).find((each) => each.matches('[data-tray]'));
  if (!tray) return;
  const others = tray.querySelectorAll(`[data-tile]:not([data-tile="${dragged.id}"])`);
  const boxes = [...others].map((each) => each.getBoundingClientRect());
  // Cards may wrap, so look at the nearest row only.
  const rowY = Math.min(Math.max(y, boxes[0]?.top ?? 0), boxes.at(-1)?.bottom ?? 0);
  const before = (box: DOMRect) =>
    box.bottom < rowY || (box.top <= rowY && box.left + box.width / 2 < x);
  const name = tray.getAttribute('data-tray')!;
  return {
    tray: name === 'hand' || name === 'discard' ? name : Number(name),
    index: boxes.filter(before).length,
  };
}
