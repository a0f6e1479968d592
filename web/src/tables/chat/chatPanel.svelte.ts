import { on } from 'svelte/events';

const openInHistory = () => history.state?.chatOpen === true;

/** Whether the chat is open. Opening it adds a step to the history, so that Back closes it. */
export class ChatPanel {
  open = $state(openInHistory());
  #goingBack = false;

  constructor() {
    $effect(() =>
      on(window, 'popstate', () => {
        this.#goingBack = false;
        this.open = openInHistory();
      }),
    );
  }

  toggle(): void {
    // Going back takes a moment, and a second step back would leave the table.
    if (this.#goingBack) return;
    this.open = !this.open;
    if (this.open) {
      history.pushState({ chatOpen: true }, '');
    } else if (openInHistory()) {
      this.#goingBack = true;
      history.back();
    }
  }
}
