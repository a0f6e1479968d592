<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../../app/changes.svelte';
  import { roomFor, TITLE_CHARACTERS } from '../../app/limits';
  import { me } from '../../people/me.svelte';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import Sheet from '../../ui/Sheet.svelte';
  import { eventName } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import SeatingChoice from './SeatingChoice.svelte';

  type Props = { club: Schemas['ClubInfo']; orders: Orders; onclose: () => void };
  let { club, orders, onclose }: Props = $props();
  let name = $state('');
  // The last event's final is not how the next one begins.
  let seating = $state(untrack(() => (club.round && club.qualifiers ? 'swiss' : club.seating)));

  const version = untrack(() => club.round_version);
  let sending = false;
  onChange(
    () => club.round_version,
    () => sending || onclose(),
  );

  const begin = once(async () => {
    const { game, options, table_size } = club;
    sending = true;
    const done = await orders.sendEach([
      ['POST', `/events?version=${version}`, { name }],
      ['PUT', '', { game, options, table_size, seating, qualifiers: null }],
    ]);
    sending = false;
    if (done || club.round_version !== version) onclose();
  });
</script>

<Sheet title="A new event" {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), begin())}>
    <label class="stack">
      <span>
        Its name
        <small class="soft">{me.school ? '(only you see it)' : '(if you like)'}</small>
      </span>
      <input placeholder="Spring cup" maxlength={roomFor(TITLE_CHARACTERS)} bind:value={name} />
    </label>
    <SeatingChoice {seating} choose={(chosen) => (seating = chosen)} />
    {#if club.round && club.event && !club.event.over}
      <p>
        This finishes <bdi>{eventName(club.event)}</bdi>, which gets no more rounds. Its points stay
        in the season.
      </p>
    {/if}
    <button class="button primary large">Begin the event</button>
  </form>
</Sheet>

<style>
  label {
    gap: 0.3rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
