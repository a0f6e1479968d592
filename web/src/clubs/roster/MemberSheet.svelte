<!-- What can be done about one member. -->
<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { clubName, sentences } from '../../app/format';
  import { asker } from '../../app/askFirst.svelte';
  import { NAME_CHARACTERS } from '../../app/limits';
  import { me } from '../../people/me.svelte';
  import { untagged } from '../../app/namesakes';
  import { once } from '../../app/once';
  import { go } from '../../app/router.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { changeClub, rosterOf, type ClubProps, type Member } from '../membership';
  import { tableOf } from '../rounds/games';
  import Rename from '../settings/Rename.svelte';
  import SavedToggle from '../settings/SavedToggle.svelte';
  import JoinDouble from './JoinDouble.svelte';
  import SharedScreen from './SharedScreen.svelte';
  import WhoSeesNames from './WhoSeesNames.svelte';

  type Props = ClubProps & { member: Member; issueCard: () => void; onclose: () => void };
  let { club, refresh, member, issueCard, onclose }: Props = $props();
  const ask = asker();
  const own = $derived(member.id === me.id);
  const onlyLeader = $derived(
    member.leader && rosterOf(club).filter(({ leader }) => leader).length === 1,
  );
  const change = (some: object) =>
    changeClub({ club, refresh }, 'PATCH', `/members/${member.id}`, some);
  const takeOut = () =>
    changeClub({ club, refresh }, 'DELETE', `/pupils/${member.id}?version=${member.version}`);
  const terms = () => [member.version, member.has_card, club.leading, club.by_approval].join();

  const bringBack = once(async () => (await change({ status: 'playing' })) && onclose());

  const setLeader = once(async (leader: boolean) => {
    const promotion = {
      title: `Make ${member.name} a leader?`,
      cost: 'They can then do all that you can, even remove you or delete the club.',
      confirm: 'Make them a leader',
    };
    const steppingDown = {
      title: 'Stop being a leader?',
      cost: 'Only another leader can make you one again.',
      confirm: 'Step down',
    };
    const question = leader ? promotion : own && steppingDown;
    if (!question || (await ask(question, terms))) await change({ leader });
  });

  const remove = once(async () => {
    const playing = tableOf(member.id, club.round);
    const sure = await ask(
      {
        title: `Remove ${member.name}?`,
        cost: sentences(
          playing
            ? 'They leave the club, and lose their seat in this round.'
            : 'They leave the club and its tables.',
          member.has_card
            ? 'Their results stay, and their card stops working.'
            : 'Their results stay.',
          club.by_approval
            ? 'They can ask to join again with the club’s code.'
            : 'They can join again with the club’s code.',
        ),
        confirm: 'Remove them',
        danger: true,
      },
      terms,
    );
    if (sure && (await takeOut())) onclose();
  });

  const leave = once(async () => {
    const sure = await ask(
      {
        title: `Leave ${clubName(club)}?`,
        cost: sentences(
          'You leave its tables too. Your results stay.',
          club.by_approval
            ? 'To come back, you must ask again.'
            : 'You can join again with its link.',
        ),
        confirm: phrase('Leave it', 'the club'),
        cancel: 'Stay',
        danger: true,
      },
      terms,
    );
    if (sure && (await takeOut())) go('/');
  });
</script>

<Sheet title={member.name} {onclose}>
  {#if member.status === 'removed'}
    <p class="soft">No longer in the club. Their results have stayed.</p>
    <button class="button primary" onclick={bringBack}>Bring them back</button>
    <JoinDouble {club} {refresh} {member} onjoined={onclose} />
  {:else}
    <SavedToggle
      label="Plays in rounds"
      hint="Switch it off to sit out. Results so far stay."
      saved={member.status === 'playing'}
      save={(plays) => change({ status: plays ? 'playing' : 'benched' })}
    />
    <SharedScreen {club} {refresh} {member} />
    {#if club.leading}
      {#if !onlyLeader}
        <SavedToggle
          label="Leader"
          hint="Runs rounds, and looks after the roster."
          saved={member.leader}
          save={setLeader}
        />
      {/if}
      <Rename
        label="Name in this club"
        saved={untagged(member)}
        characters={NAME_CHARACTERS}
        save={(name) => change({ name })}
      />
      <WhoSeesNames {club} />
      {#if member.may_get_card}
        <button class="button" onclick={issueCard}>
          {member.has_card ? 'Replace their card' : 'Make their card'}
        </button>
      {:else if !own}
        <p class="soft small">They have their own way to sign in, so they get no card.</p>
      {/if}
      <JoinDouble {club} {refresh} {member} onjoined={onclose} />
    {/if}
    {#if onlyLeader}
      <p class="soft small">You are the only leader. To leave, first make someone else one.</p>
    {:else}
      <button class="button bad" onclick={own ? leave : remove}>
        {own ? 'Leave the club…' : 'Remove from the club…'}
      </button>
    {/if}
  {/if}
</Sheet>

<style>
  button.bad {
    color: var(--bad);
  }
</style>
