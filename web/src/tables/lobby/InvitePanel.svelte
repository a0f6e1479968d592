<!-- The table's code and link. -->
<script lang="ts">
  import type { Connection } from '../connection/connection.svelte';
  import Invite from './Invite.svelte';

  let { live }: { live: Connection } = $props();
  const { code, seats } = $derived(live.table);
</script>

<Invite kind="table" {code} alone={seats.filter((seat) => seat.player && !seat.guest).length < 2} />
