<!-- Takes a member, or a big screen that watches them, from a finished game to the next round. -->
<script lang="ts">
  import { onChange } from '../../app/changes.svelte';
  import { me } from '../../people/me.svelte';
  import { Followed } from '../../app/live/followed.svelte';
  import { go } from '../../app/router.svelte';
  import type { Schemas, SeatInfo } from '../../app/types';
  import { tableOf } from '../rounds/games';
  import { takeToTable } from './takeToTable';

  type Props = { code: string; watched?: SeatInfo[] };
  let { code, watched }: Props = $props();
  const followed = new Followed<Schemas['ClubInfo']>(() => `/classes/${code}`);
  const club = $derived(followed.value);

  function tableToWatch({ your_table, round, leading }: Schemas['ClubInfo']) {
    const theirs = watched?.map(({ player }) => leading && player && tableOf(player, round));
    return theirs?.find(Boolean) || your_table;
  }

  $effect(() => {
    if (!club) return;
    const next = watched ? tableToWatch(club) : club.your_table;
    if (!next || location.pathname.endsWith(next)) return;
    if (watched) go(`/t/${next}`, { replace: true });
    else takeToTable(next);
  });

  // The club's page tells someone with no table in the new round why that is.
  onChange(
    () => club && (club.round?.id ?? null),
    (round, before) => {
      const plays = club?.members.some(({ id, status }) => id === me.id && status === 'playing');
      if (round && before !== undefined && plays && !watched && !club?.your_table) go(`/c/${code}`);
    },
  );
</script>
