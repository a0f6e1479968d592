<!-- People who are waiting to be let into a closed club. Only leaders are sent them. -->
<script lang="ts">
  import type { ClubProps } from '../membership';
  import { Orders } from '../rounds/orders.svelte';
  import Face from './Face.svelte';

  let props: ClubProps = $props();
  const asking = $derived(props.club.members.filter(({ status }) => status === 'asked'));
  const orders = new Orders(() => props);

  // The next row moves up under the finger, where the second tap of a double tap would answer it.
  const answer = (method: string, path: string, body?: object) =>
    orders.alone(() => orders.send(method, path, body));
</script>

{#if asking.length}
  <section class="panel stack" aria-label="At the door">
    <h2>At the door</h2>
    {#each asking as member (member.id)}
      <div class="row wrap">
        <Face {member} />
        <bdi class="grow clipped">{member.name}</bdi>
        <div class="row wrap">
          <button
            class="button compact"
            aria-label="Turn down {member.name}"
            disabled={orders.busy}
            onclick={() => answer('DELETE', `/pupils/${member.id}?version=${member.version}`)}
          >
            Turn down
          </button>
          <button
            class="button compact primary"
            aria-label="Let in {member.name}"
            disabled={orders.busy}
            onclick={() => answer('PATCH', `/members/${member.id}`, { status: 'playing' })}
          >
            Let in
          </button>
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    border: 2px solid var(--gold);
  }
  bdi {
    flex-basis: 4rem;
  }
  @media print {
    section {
      display: none;
    }
  }
</style>
