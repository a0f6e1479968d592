<!-- On a site, a file is the only way for a profile to reach another device. -->
<script lang="ts">
  import { attempt, send } from '../app/api';
  import { sentences } from '../app/format';
  import { host } from '../app/host';
  import { plural } from '../app/languages/words';
  import { once } from '../app/once';
  import { Refusal } from '../app/refusals/refusal';
  import { toast } from '../app/toasts.svelte';
  import { openSession } from '../people/me.svelte';

  /** As `records/carrying/profile_file.py` has them. */
  type Opened = { added: number; known: number; damaged: number };
  const MOST_MEGABYTES = 100;

  let { onopened }: { onopened: () => void } = $props();
  let picker: HTMLInputElement;
  let opening = $state(false);

  const save = once(() =>
    attempt(async () => {
      const response = await host.device!.fetch('/api/me/file', { method: 'GET' });
      if (!response.ok) throw new Refusal(0, 'The file could not be made. Try again.');
      const href = URL.createObjectURL(await response.blob());
      const download = `tercet-${new Date().toLocaleDateString('sv')}.json`;
      Object.assign(document.createElement('a'), { href, download }).click();
    }),
  );

  function inWords({ added, damaged }: Opened): string {
    if (!added && !damaged) return 'No game was added: this profile has them all.';
    return sentences(
      plural(added, '# game was added.', '# games were added.'),
      damaged > 0 &&
        plural(damaged, '# game in the file is damaged.', '# games in the file are damaged.'),
    );
  }

  async function open() {
    const [body] = picker.files!;
    picker.value = '';
    if (!body) return;
    if (body.size > MOST_MEGABYTES * 2 ** 20)
      return toast(`That file is too large: the limit is ${MOST_MEGABYTES} MB.`);
    opening = true;
    await attempt(async () => {
      toast(inWords(await send('/me/file', { method: 'POST', body })));
      await openSession();
      onopened();
    });
    opening = false;
  }
</script>

<p class="soft small">
  It lives only in this browser. A file keeps your finished games safe, and adds them to the profile
  on another device.
</p>
<div class="row wrap">
  <button class="button primary grow roomy" onclick={save}>Save to a file</button>
  <button class="button grow roomy" disabled={opening} onclick={() => picker.click()}>
    {#if opening}Opening…{:else}Open a file{/if}
  </button>
</div>
<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={open} />
