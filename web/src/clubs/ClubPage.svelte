<!-- Follows one club, and shows its inside to a member and its door to anyone else. -->
<script lang="ts">
  import { clubName } from '../app/format';
  import { urlOf } from '../app/base';
  import { toldApart } from '../app/namesakes';
  import { Followed } from '../app/live/followed.svelte';
  import Notice from '../ui/page/Notice.svelte';
  import Page from '../ui/page/Page.svelte';
  import Clubhouse from './Clubhouse.svelte';
  import Door from './Door.svelte';
  import { belongsTo, type Club } from './membership';

  let { code }: { code: string } = $props();
  const followed = new Followed<Club>(() => `/classes/${code}`);
  const refresh = () => followed.refresh();
  const refusal = $derived(followed.refusal);
  const closed = $derived(refusal?.code === 'club_closed');
  const asked = $derived(closed && Boolean(refusal?.facts.asked));
  const club = $derived(toldApart(followed.value));
  const inside = $derived(!closed && Boolean(club && belongsTo(club)));

  /** Tells someone who was removed, or turned down, from someone who has just arrived. */
  let before = $state<'member' | 'asked'>();
  $effect(() => {
    if (inside) before = 'member';
    else if (asked) before = 'asked';
  });
</script>

{#if refusal?.status === 404}
  <Notice title={club ? 'This club has been deleted' : 'No way in'}>
    <p>{club ? 'Your own games and records are still in your profile.' : refusal.message}</p>
    <a class="button primary" href={urlOf('/')}>Go home</a>
  </Notice>
{:else if club || closed}
  <Page title={club ? clubName(club) : 'A club'} narrow={!inside}>
    {#if refusal && !closed}<p class="bad" role="alert">{refusal.message}</p>{/if}
    {#if club && inside}
      <Clubhouse {club} {refresh} />
    {:else}
      <Door {code} club={closed ? undefined : club} {asked} {before} {refresh} />
    {/if}
  </Page>
{:else if refusal}
  <Notice title={refusal.status ? 'No way in' : 'No connection'}>
    <p>{refusal.message}</p>
    <button class="button primary" onclick={refresh}>Try again</button>
    <a class="button" href={urlOf('/')}>Go home</a>
  </Notice>
{:else}
  <Notice title="Finding your club…" waiting />
{/if}
