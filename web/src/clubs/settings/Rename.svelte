<!-- A name that a leader types: the club's, or a member's. -->
<script lang="ts">
  import { roomFor } from '../../app/limits';
  import { once } from '../../app/once';
  import OnlyYouSee from './OnlyYouSee.svelte';

  interface Props {
    label: string;
    saved: string;
    characters: number;
    placeholder?: string;
    save(name: string): Promise<unknown>;
  }
  let { label, saved, characters, placeholder, save }: Props = $props();
  const id = $props.id();
  // Through a derived of its own, so that a poll that changes nothing does not undo the typing.
  const lastSaved = $derived(saved);
  let typed = $derived(lastSaved);
  const send = once(() => save(typed.trim()));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void send();
  }
</script>

<form class="stack" {onsubmit}>
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      class="grow"
      autocomplete="off"
      enterkeyhint="done"
      maxlength={roomFor(characters)}
      {placeholder}
      bind:value={typed}
    />
    <button class="button" disabled={typed.trim() === saved}>Save</button>
  </div>
  <OnlyYouSee />
</form>

<style>
  form {
    gap: 0.3rem;
  }
  input {
    width: 5rem;
  }
</style>
