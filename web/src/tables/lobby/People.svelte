<!-- For the host: everyone at the table, seated or not, to silence or remove. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { me } from '../../people/me.svelte';
  import { Fetched } from '../../app/fetched.svelte';
  import { phrase } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import { hasChat } from '../chat/chat.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { makeHost, remove, silence } from '../questions';

  type Person = Schemas['Person'];

  let { live }: { live: Connection } = $props();
  const seq = $derived(live.table.seq);
  const people = Fetched.whileShown<Person[]>(
    `/tables/${untrack(() => live.code)}/players`,
    () => seq,
  );
  const others = $derived(people.value?.filter(({ id }) => id !== me.id));
  const table = $derived(live.table);

  function about({ seat, connected }: Person): string {
    if (seat === null) return connected ? phrase('watching') : phrase('gone');
    return connected ? phrase('seated') : 'seated, not here';
  }

  const letChat = (id: string) => live.ask(`/players/${id}/silence`, { silenced: false }, 'PUT');

  async function removeFromList({ id, name }: Person) {
    if (await remove(live, id, name)) people.set(people.value!.filter((each) => each.id !== id));
  }
</script>

<ul class="stack" aria-label="People">
  {#each others ?? [] as person (person.id)}
    {const { id, name } = $derived(person)}
    {const silenced = $derived(table.silenced.includes(id))}
    <li class="row wrap">
      <p>
        <bdi><strong>{name}</strong></bdi>
        <span class="soft small">{about(person)}{silenced ? ' · silenced' : ''}</span>
      </p>
      <div class="row wrap">
        {#if hasChat(live)}
          <button
            class="button small"
            onclick={() => (silenced ? letChat(id) : silence(live, id, name))}
          >
            {silenced ? 'Let chat' : 'Silence'}<span class="unseen">{name}</span>
          </button>
        {/if}
        <button class="button small" onclick={() => removeFromList(person)}>
          Remove<span class="unseen">{name}</span>
        </button>
        {#if person.seat !== null && id !== table.host && !table.classroom && !table.result}
          <button class="button small" onclick={() => makeHost(live, id, name)}>
            Make host<span class="unseen">{name}</span>
          </button>
        {/if}
      </div>
    </li>
  {:else}
    <li class="soft">
      {people.refusal?.message ?? (others ? 'Nobody else is here.' : 'Looking…')}
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 0.25rem 0.5rem;
  }
  p {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  div {
    gap: 0.3rem;
  }
  button {
    position: relative;
    padding: 0 0.6em;
  }
</style>
