<script lang="ts">
  import { attempt } from '../app/api';
  import { me, rename } from '../app/me.svelte';

  let name = $derived(me.name);
</script>

<label class="row">
  <span>Your name</span>
  <input
    class="grow"
    autocomplete="nickname"
    enterkeyhint="done"
    spellcheck="false"
    bind:value={name}
    onfocus={(event) => event.currentTarget.select()}
    onchange={() => attempt(() => rename(name))}
  />
</label>

<style>
  label {
    gap: 1rem;
  }
</style>
