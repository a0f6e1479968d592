<script lang="ts">
  import { urlOf } from '../../../app/base';
  import { clubName } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';
  import LinkRow from '../../../ui/LinkRow.svelte';

  let { clubs }: { clubs: Schemas['ClubSummary'][] } = $props();
</script>

<ul class="stack" aria-label="Your clubs">
  {#each clubs as club (club.code)}
    <LinkRow href={urlOf(`/c/${club.code}`)} action={club.here ? `${club.here} here` : 'Open'}>
      <strong class="clipped"><bdi>{clubName(club)}</bdi></strong>
      {#if club.open_table_count}
        <small class="soft">{plural(club.open_table_count, '# open table', '# open tables')}</small>
      {/if}
    </LinkRow>
  {/each}
</ul>

<style>
  ul {
    gap: 0;
  }
</style>
