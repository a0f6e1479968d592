<!-- Everyone in the club. A leader can open anyone's entry, and a member their own. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { asker } from '../../app/askFirst.svelte';
  import { once } from '../../app/once';
  import { toast } from '../../app/toasts.svelte';
  import { plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import Icon from '../../ui/Icon.svelte';
  import { rosterOf, type ClubProps, type Member } from '../membership';
  import ReportInClub from '../ReportInClub.svelte';
  import AddNames from './AddNames.svelte';
  import IssueCards from './IssueCards.svelte';
  import MemberSheet from './MemberSheet.svelte';
  import MemberTile from './MemberTile.svelte';
  import PrintCards from './PrintCards.svelte';

  let { club, refresh, pasting = $bindable() }: ClubProps & { pasting: boolean } = $props();
  const ask = asker();
  const byName = (a: Member, b: Member) => a.name.localeCompare(b.name, [], { numeric: true });
  const roster = $derived(rosterOf(club).sort(byName));
  const former = $derived(club.members.filter(({ status }) => status === 'removed').sort(byName));
  const cardHolders = $derived(roster.filter((member) => member.may_get_card));
  const lackCards = $derived(cardHolders.some((member) => !member.has_card));

  let openedId = $state<string>();
  const opened = $derived(club.members.find(({ id }) => id === openedId));
  let issuingTo = $state.raw<Member[]>();
  /** The server never shows a card again, so the latest outlive a slip that closes their sheet. */
  let cards = $state.raw<Schemas['Card'][]>([]);
  let printing = $state(false);

  function issueTo(members: Member[]) {
    [issuingTo, openedId] = [members, undefined];
  }

  const signTabletsOut = once(async () => {
    const meant = await ask(
      {
        title: 'Sign all tablets out?',
        cost: 'Every shared device that a card of this club signed in asks for a card again. Seats are kept.',
        confirm: 'Sign them out',
      },
      () => club.leading,
    );
    const path = `/classes/${club.code}/sign-out`;
    const done = meant && (await attempt(() => request<Schemas['SignedOut']>('POST', path)));
    if (done) toast(plural(done.devices, '# device signed out.', '# devices signed out.'));
  });

  function print(issued: Schemas['Card'][]) {
    [cards, printing, issuingTo] = [issued, true, undefined];
  }
</script>

{#snippet tiles(members: Member[], label: string)}
  <ul class="tiles" aria-label={label}>
    {#each members as member (member.id)}
      {const mayOpen = $derived(club.leading || member.id === me.id)}
      <li><MemberTile {member} open={mayOpen ? () => (openedId = member.id) : undefined} /></li>
    {/each}
  </ul>
{/snippet}

<section class="panel stack">
  <div class="row wrap">
    <h2 class="grow roomy" aria-live="polite">{plural(roster.length, '# member', '# members')}</h2>
    {#if club.leading}
      <button class="button compact" onclick={() => (pasting = true)}>
        <Icon name="plus" />Add names
      </button>
      {#if cardHolders.length}
        <button
          class={['button compact', { primary: lackCards }]}
          onclick={() => issueTo(cardHolders)}
        >
          Sign-in cards
        </button>
      {/if}
    {/if}
  </div>
  {#if cards.length}
    <button class="button" onclick={() => (printing = true)}>
      {plural(cards.length, 'Show the # card just made', 'Show the # cards just made')}
    </button>
  {/if}
  {@render tiles(roster, 'Members')}
  <p class="soft small">
    {club.leading
      ? 'Tap someone to rename, bench or remove them, or if they are here twice.'
      : 'Tap your own name to sit out, or to leave.'}
  </p>
  {#if club.leading && cardHolders.some((member) => member.has_card)}
    <button class="button" onclick={signTabletsOut}>Sign all tablets out…</button>
  {/if}
  {#if former.length}
    <details>
      <summary>{plural(former.length, '# former member', '# former members')}</summary>
      {@render tiles(former, 'Former members')}
    </details>
  {/if}
  <ReportInClub {club} />
</section>

{#if pasting && club.leading}
  <AddNames {club} {refresh} onclose={() => (pasting = false)} />
{:else if opened}
  <MemberSheet
    {club}
    {refresh}
    member={opened}
    issueCard={() => issueTo([opened])}
    onclose={() => (openedId = undefined)}
  />
{:else if issuingTo}
  <IssueCards
    {club}
    {refresh}
    members={issuingTo}
    onissued={print}
    onclose={() => (issuingTo = undefined)}
  />
{:else if printing}
  <PrintCards {club} {cards} onclose={() => (printing = false)} />
{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: 0.35rem;
  }
</style>
