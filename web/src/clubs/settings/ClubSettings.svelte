<script lang="ts">
  import { clubName } from '../../app/format';
  import { attempt, request } from '../../app/api';
  import { asker } from '../../app/askFirst.svelte';
  import { LANGUAGES, nameOfLanguage } from '../../app/languages/offered.svelte';
  import { once } from '../../app/once';
  import { go } from '../../app/router.svelte';
  import { openSession } from '../../people/me.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import { changeClub, type ClubProps } from '../membership';
  import ClubName from './ClubName.svelte';
  import SavedToggle from './SavedToggle.svelte';

  let { club, refresh }: ClubProps = $props();
  const ask = asker();
  const save = (some: object) => changeClub({ club, refresh }, 'PATCH', '', some);

  /** The choice moves at once, and moves back if the server says no. */
  let wanted = $state<string | null>();

  async function setLanguage(language: string | null) {
    wanted = language;
    await save({ language });
    wanted = undefined;
    await attempt(openSession); // The leader's own page follows it too.
  }

  const remove = once(async () => {
    const sure = await ask({
      title: `Delete ${clubName(club)}?`,
      cost: 'Its link, roster, standings, history and house words go for good, for everyone. Members keep their own profiles and games.',
      confirm: 'Delete it for good',
      cancel: 'Keep it',
      danger: true,
    });
    if (!sure) return;
    await attempt(async () => {
      await request('DELETE', `/classes/${club.code}`);
      go('/', { replace: true });
    });
  });
</script>

<ClubName {club} {refresh} />
<SavedToggle
  label="Approve new members"
  hint={club.has_typed_names
    ? 'Always on, because a leader has typed members’ names.'
    : 'Others see nothing of the club until a leader lets them in.'}
  disabled={club.has_typed_names}
  saved={club.by_approval}
  save={(by_approval) => save({ by_approval })}
/>
<SavedToggle
  label="Count open tables"
  hint="Games that members start here add to the season’s standings."
  saved={club.tables_count}
  save={(tables_count) => save({ tables_count })}
/>
{#if LANGUAGES.length > 1}
  <Choice
    label="Members’ language"
    choices={[
      [null, 'Each browser’s own'],
      ...LANGUAGES.map((code): [string | null, string] => [code, nameOfLanguage(code)]),
    ]}
    bind:value={() => (wanted === undefined ? club.language : wanted), setLanguage}
  />
  <p class="soft small">For everyone in the club who has not picked their own, you too.</p>
{/if}
<button class="button bad" onclick={remove}>Delete the club…</button>

<style>
  button.bad {
    color: var(--bad);
  }
</style>
