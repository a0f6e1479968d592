<!-- One player: their name, their ban, their tables, and what they have on the lists. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { dateAndTime, figure } from '../../app/format';
  import { tagOf } from '../../app/namesakes';
  import { Fetched } from '../../app/fetched.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { categoryInWords } from '../../games/words';
  import Sheet from '../../ui/Sheet.svelte';
  import { order, questions } from './orders';

  type Props = { id: string; open: (id: string) => void; onclose: () => void };
  let { id, open, onclose }: Props = $props();
  const { sure, ban, closeTable } = questions();
  const path = untrack(() => `/players/${id}`);
  const details = Fetched.whileShown<Schemas['PlayerDetails']>(`/operator${path}`);
  const refresh = () => details.refresh();
  const player = $derived(details.value);
  let name = $state('');

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    await order('PUT', `${path}/name`, { name }).then(refresh);
  }

  const unban = () => order('PUT', `${path}/ban`, { banned: false });
  const terms = () => JSON.stringify([player?.ratings, player?.results]);

  async function takeOff(what: string, cost: string) {
    if (await sure({ title: 'Take it off the lists?', cost, confirm: 'Take it off' }, terms)) {
      await order('DELETE', `${path}/${what}`).then(refresh);
    }
  }
</script>

{#snippet line(heading: string, about: string, label: string, action: () => unknown)}
  <div class="row wrap">
    <p class="grow roomy"><strong>{heading}</strong><br /><bdi class="soft small">{about}</bdi></p>
    <button class="button compact" onclick={action}>{label}</button>
  </div>
{/snippet}

<Sheet title="{player?.name ?? 'Player'} {tagOf(id)}" {onclose}>
  {#if details.refusal}<p class="bad" role="alert">{details.refusal.message}</p>{/if}
  {#if player}
    {#if player.deleted}<p class="soft">They have deleted their profile.</p>{:else}
      <form class="row" onsubmit={rename}>
        <input
          class="grow"
          aria-label="A new name"
          placeholder="A new name"
          required
          bind:value={name}
        />
        <button class="button">Rename</button>
      </form>{/if}
    <button
      class="button"
      onclick={() => (player.banned ? unban() : ban(() => player)).then(refresh)}
    >
      {player.banned ? 'Let them back in' : 'Ban…'}
    </button>
    {#if player.invited_by}
      {@render line('Invited by', player.invited_by.name, 'Show', () =>
        open(player.invited_by!.id),
      )}
    {/if}
    {#each player.tables as { code, title } (code)}
      {@render line(`Table ${code}`, title || 'Unfinished', 'Close…', () =>
        closeTable(code, () => player?.tables.some((each) => each.code === code)).then(refresh),
      )}
    {/each}
    {#each player.ratings as { game, mode, rating } (game + mode)}
      {@render line(
        `Rating ${rating}`,
        `${gameCalled(game)?.title}, ${categoryInWords(game, mode)}`,
        'Take off…',
        () =>
          takeOff(`ratings/${game}/${mode}`, 'Their rating starts afresh. This cannot be undone.'),
      )}
    {/each}
    {#each player.results as result (result.code)}
      {@render line(
        `${gameCalled(result.game)?.title}: ${figure(result.figure, result.measure)}`,
        `${categoryInWords(result.game, result.category_key)} · ${dateAndTime(result.finished_at)}`,
        'Take off…',
        () =>
          takeOff(
            `results/${result.code}`,
            'It stays in their history, and their next best takes its place. This cannot be undone.',
          ),
      )}
    {/each}
  {/if}
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
