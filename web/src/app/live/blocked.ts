import { remembered } from '../browser/remembered.svelte';

/** Whether WebSockets were last found blocked, and whether the player has read what that means. */
export const sockets = remembered('sockets', { blocked: false, noted: false });
