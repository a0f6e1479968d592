<!-- A club, for the whole room to see. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import Notice from '../../ui/page/Notice.svelte';
  import { inSeason } from '../rounds/games';
  import Scenes from './Scenes.svelte';

  let { code }: { code: string } = $props();
  const club = new Followed<Schemas['ClubInfo']>(() => `/classes/${code}?screen=true`);

  $effect(() => {
    document.documentElement.classList.add('big-screen');
    return () => document.documentElement.classList.remove('big-screen');
  });
</script>

<svelte:head><title>Club {code.toUpperCase()} · Tercet</title></svelte:head>

{#if club.value && ![403, 404].includes(club.refusal?.status ?? 0)}
  <Scenes club={inSeason(toldApart(club.value))} trouble={club.refusal?.message} />
{:else if club.refusal}
  <Notice title={club.refusal.status ? 'No way in' : 'No connection'}>
    <p>{club.refusal.message}</p>
    <a class="button primary" href={urlOf(`/c/${code}`)}>Open the club’s page</a>
  </Notice>
{:else}
  <Notice title="Finding your club…" waiting />
{/if}
