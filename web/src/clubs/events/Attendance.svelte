<!-- Who is here but on the bench and, before a round, who would be seated but is away. -->
<script lang="ts">
  import { listed } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import type { Orders } from '../rounds/orders.svelte';

  const MOST_NAMED = 4;

  type Member = Schemas['MemberInfo'];
  type Props = { club: Schemas['ClubInfo']; orders: Orders; only: (string | null)[] | null };
  let { club, orders, only }: Props = $props();
  const members = $derived(club.members.filter(({ id }) => only?.includes(id) ?? true));
  const betweenRounds = $derived(club.round?.over ?? true);
  // Someone who shares a screen is never seen to be here.
  const away = $derived(
    members.filter(({ status, here, screen_of }) => status === 'playing' && !here && !screen_of),
  );
  const back = $derived(
    members.filter(({ status, here, leader }) => status === 'benched' && here && !leader),
  );

  function few(some: Member[]): string {
    const names = some.map(({ name }) => name);
    const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
    const others =
      names.length > named.length
        ? [plural(names.length - named.length, '# other', '# others')]
        : [];
    return listed([...named, ...others]);
  }

  const notHere = $derived(
    plural(away.length, `${few(away)} is not here.`, `${few(away)} are not here.`),
  );
  const benched = $derived(
    plural(
      back.length,
      `${few(back)} is here, on the bench.`,
      `${few(back)} are here, on the bench.`,
    ),
  );

  const setStatus = (some: Member[], status: Member['status']) =>
    orders.alone(() =>
      orders.sendEach(some.map(({ id }) => ['PATCH', `/members/${id}`, { status }])),
    );
</script>

{#snippet line(some: Member[], text: string, label: string, status: Member['status'])}
  {#if some.length}
    <div class="row wrap">
      <p class="grow roomy small">{text}</p>
      <button class="button compact" disabled={orders.busy} onclick={() => setStatus(some, status)}>
        {label}
      </button>
    </div>
  {/if}
{/snippet}

{#if betweenRounds && !club.real_cards}
  {@render line(away, notHere, 'Bench them', 'benched')}
{/if}
{@render line(back, benched, 'Bring them in', 'playing')}

<style>
  div {
    padding: 0.4rem 0.4rem 0.4rem 0.8rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  p {
    flex-basis: 8rem;
    overflow-wrap: anywhere;
  }
</style>
