import { remembered } from '../../app/browser/remembered.svelte';

/** The table at which this browser waits for someone, after going off to play a bot. */
export const waiting = remembered('waiting', { code: '' });
