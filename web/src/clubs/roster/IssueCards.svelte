<!-- What a leader should know before cards are made. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { asker } from '../../app/askFirst.svelte';
  import { sentences } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import OutOfReach from '../../tables/lobby/OutOfReach.svelte';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { ClubProps, Member } from '../membership';

  interface Props extends ClubProps {
    members: Member[];
    onissued(cards: Schemas['Card'][]): void;
    onclose(): void;
  }
  let { club, refresh, members, onissued, onclose }: Props = $props();
  const ask = asker();
  const without = $derived(members.filter((member) => !member.has_card));
  const look = () => request<Schemas['Invitation']>('GET', `/classes/${club.code}/invitation`);
  let invitation = $state.raw(look());
  const lookAgain = () => (invitation = look());

  function askToReplace(holders: Member[]) {
    const one = holders.length === 1;
    return ask(
      {
        title: one
          ? `Replace the card of ${holders[0]!.name}?`
          : plural(holders.length, 'Replace # card?', 'Replace # cards?'),
        cost: sentences(
          one ? 'The old card stops working.' : 'The old cards stop working.',
          'Whoever found a card may be signed in with it, so their devices are signed out too.',
        ),
        confirm: 'Replace, and sign out',
        others: [{ label: 'Replace, but leave them signed in', value: 'stay' }],
      },
      () => String(club.members.filter(({ has_card }) => has_card).map(({ id }) => id)),
    );
  }

  const issue = once(async (chosen: Member[]) => {
    const holders = chosen.filter((member) => member.has_card);
    const answer = !holders.length || (await askToReplace(holders));
    if (!answer) return;
    const body = {
      members: chosen.map(({ id }) => id),
      sign_out: holders.length > 0 && answer === true,
    };
    const path = `/classes/${club.code}/cards`;
    const cards = await attempt(() => request<Schemas['Card'][]>('POST', path, body));
    if (cards) onissued(cards);
    await refresh();
  });
</script>

<Sheet title="Sign-in cards" {onclose}>
  <p>
    A card has a member’s name and a QR code. They scan it on any device to play as themselves, with
    nothing to type or remember.
  </p>
  {#await invitation then found}
    {const reachable = $derived(found.links.length > 0)}
    {#if !reachable}
      <p class="bad" role="alert">
        Cards made now would have no QR code, and would work only on this computer.
      </p>
      <OutOfReach kind="club" invitation={found} {lookAgain} />
    {/if}
    {#if without.length}
      <button class={['button large', { primary: reachable }]} onclick={() => issue(without)}>
        {reachable
          ? plural(without.length, 'Make # card', 'Make # cards')
          : plural(without.length, 'Make # card anyway', 'Make # cards anyway')}
      </button>
    {/if}
    {#if without.length < members.length}
      <button class="button" onclick={() => issue(members)}>
        {members.length === 1 ? 'Replace the card…' : `Make all ${members.length} afresh…`}
      </button>
    {/if}
  {:catch error}
    <DidNotLoad {error} retry={lookAgain} />
  {/await}
</Sheet>
