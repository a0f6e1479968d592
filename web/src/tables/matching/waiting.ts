import { remembered } from '../../app/device/remembered.svelte';

/** The table at which this browser waits for someone, while it plays at another. */
export const waiting = remembered('waiting', { code: '' });
