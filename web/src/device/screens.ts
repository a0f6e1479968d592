import { me } from '../people/me.svelte';

const OF_A_SERVER = ['tv', 'c', 'leaders', 'p', 'replay', 'move', 'email'];
/** With the home page, these ask nothing of the host, so they do not wait for it. */
const AT_ONCE = ['learn', 'rules'];

export const needsServer = (screen: string): boolean => OF_A_SERVER.includes(screen);

export const shows = (screen: string): boolean =>
  !needsServer(screen) && (Boolean(me.id) || AT_ONCE.includes(screen));
