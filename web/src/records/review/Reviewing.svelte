<!-- The wait for a review, with how far a long one has got. -->
<script lang="ts">
  import { Fetched } from '../../app/fetched.svelte';
  import type { Schemas } from '../../app/types';
  import Notice from '../../ui/page/Notice.svelte';

  const ASK_EVERY_MS = 500;

  let { code }: { code: string } = $props();
  const progress = new Fetched<Schemas['ReviewProgress']>(() => `/tables/${code}/review/progress`);
  let reached = $state<{ done: number; parts: number }>();

  $effect(() => {
    let timer = setTimeout(ask, ASK_EVERY_MS);
    let waiting = true;
    async function ask() {
      await progress.refresh();
      if (progress.value?.parts) reached = progress.value;
      if (waiting) timer = setTimeout(ask, ASK_EVERY_MS);
    }
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  });
</script>

<Notice title="Going over the game…" waiting>
  <progress aria-label="How far the review has got" max={reached?.parts} value={reached?.done}
  ></progress>
</Notice>

<style>
  progress {
    width: min(16rem, 70vw);
    accent-color: var(--accent);
  }
</style>
