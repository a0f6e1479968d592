<!-- What the home page says of playing offline, above its offers or at its foot. -->
<script lang="ts">
  import { IS_SITE, urlOf } from '../app/base';
  import { host, type NotePlace } from '../app/host';
  import { plural } from '../app/languages/words';
  import CopyStatus from './CopyStatus.svelte';
  import { copy, updateCopy } from './files.svelte';
  import { kept } from './owners.svelte';

  let { place }: { place: NotePlace } = $props();

  const held = $derived(kept.owner && kept.players[kept.owner.id]);
  const refusals = $derived(Object.values(held?.refused ?? {}));

  function sendAgain() {
    held!.sent = held!.sent.filter((code) => !(code in held!.refused));
    [held!.refused, held!.used] = [{}, Date.now()];
    dispatchEvent(new Event('online'));
  }
</script>

{#if IS_SITE}
  {#if place === 'foot'}<div class="soft small centred"><CopyStatus retry={updateCopy} /></div>{/if}
{:else if place === 'unreachable'}
  {#if kept.owner && copy.whole}
    <a class="button" href={urlOf('/')} target="_self">Play on this device</a>
  {/if}
{:else if host.device}
  {#if place === 'top'}
    <section class="panel stack">
      <h2>You are playing offline</h2>
      <p class="soft small">
        The server cannot be reached. Games that you finish here go to your profile when it is back,
        but to no list.
      </p>
    </section>
  {/if}
{:else if place === 'foot' && held}
  {#if held.unfinished.length}
    <section class="panel row wrap">
      <p class="grow">A game that you began offline is waiting on this device.</p>
      <a class="button" href={urlOf(`/t/${held.unfinished.at(-1)}`)} target="_self">Carry on</a>
    </section>
  {/if}
  {#if refusals.length}
    <section class="panel stack">
      <p>
        {plural(
          refusals.length,
          'The server did not take a game that you played offline.',
          'The server did not take # games that you played offline.',
        )}
      </p>
      {#each new Set(refusals) as why (why)}<p class="soft small">{why}</p>{/each}
      <div class="row wrap">
        <button class="button grow" onclick={sendAgain}>Try again</button>
        <button class="button grow" onclick={() => (held.refused = {})}>Leave it</button>
      </div>
    </section>
  {/if}
{/if}
