<!-- Makes one entry of two that are the same person. -->
<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { asker } from '../../app/askFirst.svelte';
  import { once } from '../../app/once';
  import { toast } from '../../app/toasts.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import { changeClub, rosterOf, type ClubProps, type Member } from '../membership';

  type Props = ClubProps & { member: Member; onjoined: () => void };
  let { club, refresh, member, onjoined }: Props = $props();
  const ask = asker();
  const others = $derived(rosterOf(club).filter(({ id }) => id !== member.id));
  let chosen = $state('');
  const into = $derived(others.find(({ id }) => id === chosen));

  /** A double often has the same name, so the name alone does not tell the two apart. */
  function described({ name, here, has_card }: Member): string {
    const signs = [here && 'here now', has_card && 'has a card'].filter(Boolean);
    return signs.length ? `${name} (${signs.join(', ')})` : name;
  }

  const join = once(async (kept: Member) => {
    const { id, version } = member;
    const sure = await ask(
      {
        title: 'Join these two?',
        cost: `${described(member)} leaves the roster, and their club results go to ${described(kept)}, who stays. Their profiles are not touched. This cannot be undone.`,
        confirm: 'Join them',
        danger: true,
      },
      () => into && member.version,
    );
    const path = `/members/${id}/merge?version=${version}`;
    if (!sure || !(await changeClub({ club, refresh }, 'POST', path, { into: kept.id }))) return;
    toast(`${kept.name} now has the results of both.`);
    onjoined();
  });
</script>

{#if others.length && !member.leader}
  <details>
    <summary>On the roster twice?</summary>
    <div class="stack">
      <p class="soft small">
        This entry goes, and its results move to the one that you choose. Keep the one that they
        will sign in as from now on.
      </p>
      <Choice
        label={phrase('Keep', 'labels the choice of which entry stays')}
        choices={[
          ['', 'Choose…'],
          ...others.map((each): [string, string] => [each.id, described(each)]),
        ]}
        bind:value={chosen}
      />
      <button class="button" disabled={!into} onclick={() => join(into!)}>Join the two…</button>
    </div>
  </details>
{/if}
