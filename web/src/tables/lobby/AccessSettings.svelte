<!-- The host's switches: whether the table is public, and whether it is locked. -->
<script lang="ts">
  import { TITLE_CHARACTERS, roomFor } from '../../app/limits';
  import { me } from '../../people/me.svelte';
  import Toggle from '../../ui/fields/Toggle.svelte';
  import type { Connection } from '../connection/connection.svelte';

  let { live }: { live: Connection } = $props();
  // Shown at once, and put back if the server says no.
  let access = $derived({ public: live.table.public, locked: live.table.locked });
  const title = $derived(live.table.title);

  async function change(some: object) {
    access = { ...access, ...some };
    if (!(await live.ask('', some, 'PATCH'))) access = { ...live.table };
  }
</script>

{#if !me.school}
  <Toggle
    label="Public"
    hint="Anyone on this server can find the table."
    bind:checked={() => access.public, (on) => change({ public: on })}
  />
  {#if access.public}
    <input
      aria-label="The table’s title"
      placeholder="A title, if you like"
      maxlength={roomFor(TITLE_CHARACTERS)}
      value={title}
      onchange={(event) => change({ title: event.currentTarget.value })}
    />
  {/if}
{/if}
<Toggle
  label="Locked"
  hint="Newcomers can only watch."
  bind:checked={() => access.locked, (locked) => change({ locked })}
/>
