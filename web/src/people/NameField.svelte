<script lang="ts">
  import { me, saveName } from './me.svelte';

  // On a phone, tapping a button does not always end the editing of a field.
  $effect(() => () => void saveName());
</script>

<label class="row wrap">
  <span>{me.roster_name ? 'Your name outside your club' : 'Your name'}</span>
  <input
    class="grow"
    autocomplete="nickname"
    enterkeyhint="done"
    spellcheck="false"
    readonly={me.school}
    bind:value={me.typedName}
    onfocus={(event) => event.currentTarget.select()}
    onchange={saveName}
  />
</label>

<style>
  label {
    gap: 0.2rem 1rem;
  }
  input {
    flex-basis: 6rem;
    width: 6rem;
  }
</style>
