<!-- Takes a member, or a big screen that watches them, from a finished game to the next round. -->
<script lang="ts">
  import { onChange } from '../../app/changes.svelte';
  import { me } from '../../people/me.svelte';
  import { Followed } from '../../app/live/followed.svelte';
  import { go } from '../../app/router.svelte';
  import type { Schemas, SeatInfo } from '../../app/types';
  import { takeToTable } from './takeToTable';

  type Props = { code: string; watched?: SeatInfo[] };
  let { code, watched }: Props = $props();
  const followed = new Followed<Schemas['Class']>(() => `/classes/${code}`);
  const club = $derived(followed.value);

  function tableToWatch({ your_table, pupils, tables }: Schemas['Class']) {
    const going = tables.filter(({ status }) => status !== 'finished').map((table) => table.code);
    const theirs = pupils.filter(({ id }) => watched?.some(({ player }) => player === id));
    return theirs.find(({ table }) => table && going.includes(table))?.table ?? your_table;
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
