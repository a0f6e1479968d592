import { createContext, untrack } from 'svelte';
import { host } from '../../app/host';
import { request } from '../../app/api';
import { me } from '../../people/me.svelte';
import { settings } from '../../app/settings';
import type { Schemas } from '../../app/types';
import type { Connection } from '../connection/connection.svelte';

type Message = Schemas['Message'];

/** A table's chat messages, and which of them this player has not read. */
export class Chat {
  all = $state.raw<Message[]>([]);
  /** Starts where the table stood when it opened, so that earlier messages are not unread. */
  #readUpTo = $state<number>();

  constructor(private readonly live: Connection) {
    const connected = $derived(live.loaded && !live.lost);
    const latest = $derived(connected && this.possible ? live.table.chat_seq : null);
    $effect(() => {
      if (latest === null) return;
      untrack(() => (this.#readUpTo ??= latest));
      let current = true;
      request<Message[]>('GET', `/tables/${live.code}/chat`).then(
        (messages) => current && (this.all = messages),
        () => {}, // The table's own connection reports trouble, and its return asks again.
      );
      return () => (current = false);
    });
  }

  get possible(): boolean {
    return hasChat(this.live) && !this.live.bigScreen;
  }

  /** Whether there is anyone to talk to. */
  get wanted(): boolean {
    const { seats, public: listed } = this.live.table;
    const otherPeople = seats.some((seat) => seat.player && seat.player !== me.id);
    return this.possible && (otherPeople || listed || this.all.length > 0);
  }

  get heard(): Message[] {
    return this.all.filter(({ player }) => !isMuted(player));
  }

  get unread(): Message[] {
    if (settings.chatMuted) return [];
    return this.heard.filter(
      ({ seq, player }) => seq > (this.#readUpTo ?? Infinity) && player !== me.id,
    );
  }

  markRead(): void {
    if (this.all.length) this.#readUpTo = this.all.at(-1)!.seq;
  }
}

export const [chatHere, provideChat] = createContext<Chat>();

export function hasChat(live: Connection): boolean {
  return !me.school && !host.device && !live.table.classroom;
}

export function isMuted(player: string): boolean {
  return settings.mutedPlayers.includes(player);
}

export function toggleMute(player: string): void {
  const others = settings.mutedPlayers.filter((each) => each !== player);
  settings.mutedPlayers = isMuted(player) ? others : [...others, player];
}
