import { untrack } from 'svelte';
import { toast } from '../../../app/toasts.svelte';
import { LIST_MISSING } from '../rules/hostList';

/** Tells the player once, on arriving or when a restart takes the list away. */
export function tellIfListIsMissing(isMissing: () => boolean): void {
  const missing = $derived(isMissing());
  $effect(() => {
    if (missing) untrack(() => toast(LIST_MISSING));
  });
}
