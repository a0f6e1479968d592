import { on } from 'svelte/events';

/** Measures the room above a phone's keyboard, which covers the page without resizing it. */
export class PhoneKeyboard {
  /** Undefined unless the keyboard is up for a field of the game. */
  roomAbove = $state<{ top: number; height: number }>();

  constructor() {
    $effect(() => {
      const stops = ['resize', 'scroll'].map((event) =>
        on(visualViewport!, event, () => this.#measure()),
      );
      return () => stops.forEach((stop) => stop());
    });
  }

  #measure(): void {
    const { height, scale, offsetTop: top } = visualViewport!;
    const typing = document.activeElement?.matches('.frame .stage input');
    const covered = height * scale < 0.8 * document.documentElement.clientHeight;
    this.roomAbove = typing && covered ? { top, height } : undefined;
  }
}
