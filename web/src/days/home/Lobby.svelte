<!-- Who is at the public tables. Above other things it keeps one height, so as not to move them. -->
<script lang="ts">
  import { listed } from '../../app/format';
  import type { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import Fold from '../../ui/Fold.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';

  type Props = { tables: Followed<Schemas['PublicTable'][]>; leading?: boolean };
  let { tables, leading = false }: Props = $props();

  const all = $derived(tables.value ?? []);
  const names = $derived(
    new Map(
      all.flatMap(({ players, names }) =>
        players.flatMap((id, at) => (id ? [[id, names[at]!]] : [])),
      ),
    ),
  );
  const isBusy = $derived(names.size > 0);
  const wantsPlayers = $derived(all.some(({ status }) => status === 'waiting'));
  const about = $derived(wantsPlayers ? 'Players wanted' : listed([...names.values()]));
  let open = $derived(isBusy && !leading);
</script>

<div class="panel folds">
  <Fold title={isBusy ? `${names.size} here now` : 'Public tables and leaders'} {about} bind:open>
    {#await import('./PublicTables.svelte') then { default: PublicTables }}
      <PublicTables {tables} />
    {:catch}
      <TryAgain />
    {/await}
  </Fold>
</div>
