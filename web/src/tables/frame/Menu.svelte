<!-- The menu of a game in progress, and the sheets that it opens. -->
<script lang="ts" module>
  export type Topic =
    'menu' | 'seats' | 'invite' | 'rules' | 'settings' | 'log' | 'muting' | 'people' | 'report';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { host } from '../../app/host';
  import { urlOf } from '../../app/base';
  import { onChange } from '../../app/changes.svelte';
  import { me } from '../../people/me.svelte';
  import NameField from '../../people/NameField.svelte';
  import Fold from '../../ui/Fold.svelte';
  import SettingsSheet from '../../people/SettingsSheet.svelte';
  import ReportSheet from '../../moderation/report/ReportSheet.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { chatHere } from '../chat/chat.svelte';
  import Muting from '../chat/Muting.svelte';
  import { reportablesAt } from '../chat/reportables';
  import type { Connection } from '../connection/connection.svelte';
  import { isDaily } from '../daily';
  import { gameHere } from '../game';
  import AccessSettings from '../lobby/AccessSettings.svelte';
  import BigScreenLink from '../lobby/BigScreenLink.svelte';
  import InvitePanel from '../lobby/InvitePanel.svelte';
  import People from '../lobby/People.svelte';
  import SeatList from '../lobby/SeatList.svelte';
  import { end, leave, pause } from '../questions';
  import { isOnlyPerson } from '../rematch.svelte';
  import { mayRestart, restart } from '../restart';
  import { playsAlone } from '../seats';
  import { mentionsRatings, ratedSentence } from '../result/counting';

  type Props = { live: Connection; topic: Topic | null; log: Snippet; logTitle: string };
  let { live, topic = $bindable(), log, logTitle }: Props = $props();
  const game = gameHere();
  const table = $derived(live.table);
  const chat = chatHere();
  const reportables = $derived(me.school || host.device ? [] : reportablesAt(table, chat.all));
  const playing = $derived(table.status === 'playing');
  const onclose = () => (topic = null);

  /** The menu closes first, so that any question is asked over the game. */
  function closeAnd(action: (live: Connection) => unknown) {
    return () => {
      onclose();
      action(live);
    };
  }

  const show = (next: Topic) => () => (topic = next);
  const restartable = $derived(playing && mayRestart(live));
  const mayLeave = $derived(
    playing && !restartable && table.you !== null && !table.classroom && !isOnlyPerson(live),
  );

  const mayInvite = $derived(!table.classroom && !host.device);
  const endLabel = $derived(isDaily(table) ? 'Give up' : 'End the game');

  /** What is seldom needed, or cannot be undone. */
  const rare = $derived(
    [
      restartable && mayInvite && { label: 'Invite', action: show('invite') },
      live.actsAsHost && !host.device && { label: 'People', action: show('people') },
      reportables.length > 0 && { label: 'Report…', action: show('report') },
      mayLeave && { label: 'Leave for good', action: closeAnd(leave) },
      playing && live.actsAsHost && { label: endLabel, action: closeAnd(end) },
    ].filter((each) => each !== false),
  );

  onChange(() => table.you === null, onclose);
</script>

{#snippet item(label: string, action: () => unknown)}
  <button class="button" onclick={action}>{label}</button>
{/snippet}

{#if topic === 'menu'}
  <Sheet title="Table {table.code}" {onclose}>
    <SeatList {live} />
    {#if playing && mentionsRatings(table)}<p class="soft small">{ratedSentence(table)}</p>{/if}
    <div class="items">
      {#if playing && live.actsAsHost && !table.paused_by_host}
        {@render item('Pause', closeAnd(pause))}
      {/if}
      {#if restartable}
        {@render item('Start again', closeAnd(restart))}
      {:else if mayInvite}
        {@render item('Invite', show('invite'))}
      {/if}
      {@render item('Rules', show('rules'))}
      {@render item('Settings', show('settings'))}
      {#if table.last_game && !playsAlone(table)}
        <a class="button" href={urlOf(`/t/${table.last_game}`)}>Last result</a>
      {/if}
      {#if table.club && !table.classroom}
        <a class="button" href={urlOf(`/c/${table.club}`)}>Back to the club</a>
      {/if}
      <a class="button" href={urlOf('/')}>Home</a>
      {#if rare.length === 1}{@render item(rare[0]!.label, rare[0]!.action)}{/if}
    </div>
    {#if rare.length > 1}
      <Fold title="More">
        <div class="items">
          {#each rare as { label, action } (label)}{@render item(label, action)}{/each}
        </div>
      </Fold>
    {/if}
  </Sheet>
{:else if topic === 'seats' && playing}
  <Sheet title="Join in" {onclose}>
    <NameField />
    {#if table.locked && !live.actsAsHost}
      <p class="soft">The host has locked this table.</p>
    {:else if table.seats.length < table.max_seats}
      <button class="button primary large" onclick={() => live.sit()}>Sit down</button>
    {/if}
    <SeatList {live} />
  </Sheet>
{:else if topic === 'invite'}
  <Sheet title="Invite friends" {onclose}>
    <InvitePanel {live} />
    {#if live.actsAsHost}<AccessSettings {live} />{/if}
    <BigScreenLink code={table.code} />
  </Sheet>
{:else if topic === 'rules'}
  <Sheet title="Rules" {onclose}>
    {#await game().load() then { describe, Picture, Rules }}
      <p>
        <strong>At this table:</strong>
        {describe(table.options, table.view, table.seats.length).join(' ')}
      </p>
      <Picture options={table.options} />
      <Rules />
    {/await}
  </Sheet>
{:else if topic === 'settings'}
  <SettingsSheet playing={table.game} {onclose} />
{:else if topic === 'people' && live.actsAsHost}
  <Sheet title="People" {onclose}><People {live} /></Sheet>
{:else if topic === 'muting'}
  <Sheet title="Mute" {onclose}><Muting /></Sheet>
{:else if topic === 'report'}
  <ReportSheet items={reportables} {onclose} />
{:else if topic === 'log'}
  <Sheet title={logTitle} {onclose}>{@render log()}</Sheet>
{/if}

<style>
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(7.5rem, 40%), 100%), 1fr));
    gap: 0.5rem;
  }
  .items > :global(:last-child:nth-child(odd)) {
    grid-column: 1 / -1;
  }
  .items :global(.button) {
    padding: 0 0.4em;
  }
</style>
