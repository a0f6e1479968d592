<!-- The host's say over who finds the table and who sits down. -->
<script lang="ts">
  import { me } from '../app/me.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Connection } from './connection.svelte';

  let { live }: { live: Connection } = $props();
  // Shown at once, and put back if the server says no.
  let door = $derived({ public: live.table.public, locked: live.table.locked });
  const title = $derived(live.table.title);

  async function change(some: object) {
    door = { ...door, ...some };
    if (!(await live.ask('', some, 'PATCH'))) door = { ...live.table };
  }
</script>

{#if !me.school}
  <Toggle
    label="Public"
    hint="Anyone on this server can find the table."
    bind:checked={() => door.public, (on) => change({ public: on })}
  />
  {#if door.public}
    <input
      aria-label="The table’s title"
      placeholder="A title, if you like"
      maxlength="60"
      value={title}
      onchange={(event) => change({ title: event.currentTarget.value })}
    />
  {/if}
{/if}
<Toggle
  label="Locked"
  hint="Newcomers can only watch."
  bind:checked={() => door.locked, (locked) => change({ locked })}
/>
