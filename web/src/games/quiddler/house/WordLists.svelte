<!-- A club's house words, on its page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askFirst } from '../../../app/askFirst.svelte';
  import { plural } from '../../../app/languages/words';
  import { me } from '../../../people/me.svelte';
  import AddWords from './AddWords.svelte';
  import { ClubWords } from './clubWords.svelte';
  import KeepButtons from './KeepButtons.svelte';
  import WordChips from './WordChips.svelte';

  let { club, leads }: { club: string; leads: boolean } = $props();
  const words = new ClubWords(untrack(() => club));
  const remove = $derived(leads ? words.remove : undefined);

  async function liftHiddenBans() {
    const cost = 'Every word that another leader has banned will count again.';
    if (await askFirst({ title: 'Lift their bans?', cost, confirm: 'Lift them', danger: true })) {
      await words.liftHiddenBans();
    }
  }
</script>

<section class="panel stack">
  <h2>House words</h2>
  <p class="soft">
    {#if me.school}
      A banned word is refused at the club’s new Quiddler tables. At a school, only the leader who
      banned it sees it here.
    {:else}
      The club’s new Quiddler tables and rematches play by these. A game with allowed words sets no
      record.
    {/if}
  </p>
  {#if words.value}
    {const { allowed, banned, hidden, lately } = $derived(words.value)}
    {#if leads}<AddWords {words} />{/if}
    <KeepButtons {words} offered={lately} title="Allowed at its tables lately" />
    <WordChips title="Allowed" words={allowed} {remove} />
    <WordChips title="Banned" words={banned} {remove} />
    {#if hidden}
      <div class="row wrap">
        <p>
          {leads
            ? plural(
                hidden,
                'Other leaders have banned # word.',
                'Other leaders have banned # words.',
              )
            : plural(hidden, 'The club has banned # word.', 'The club has banned # words.')}
        </p>
        {#if leads}<button class="button" onclick={liftHiddenBans}>Lift their bans</button>{/if}
      </div>
    {:else if !allowed.length && !banned.length}
      <p>No house words yet: the dictionary decides.</p>
    {/if}
  {:else if words.refusal}
    <p class="bad">{words.refusal.message}</p>
  {/if}
</section>
