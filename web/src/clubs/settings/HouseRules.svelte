<!-- The rules that the club's rounds and open tables start from, a game at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { urlOf } from '../../app/base';
  import { gameCalled, GAMES } from '../../games';
  import RulesPicker from '../../tables/lobby/RulesPicker.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import { changeClub, type ClubProps } from '../membership';

  let { club, refresh }: ClubProps = $props();
  let id = $state(untrack(() => club.game));
  const game = $derived(gameCalled(id)!);
  // As text, so that a poll that changes nothing does not undo an edit.
  const savedText = $derived(JSON.stringify(club.house_rules[id]));
  const saved = $derived(JSON.parse(savedText));

  const save = (options: object) =>
    changeClub({ club, refresh }, 'PATCH', '', { house_rules: { [id]: options } });
</script>

<section class="panel stack">
  <h2>How we play</h2>
  <p class="soft small">Every round and open table starts from these rules. A leader sets them.</p>
  <Choice
    label="Rules for"
    choices={GAMES.map((each): [string, string] => [each.id, each.title])}
    bind:value={id}
  />
  {#key game}
    {#await game.load() then parts}
      <RulesPicker {game} {parts} {saved} hasCompany save={club.leading ? save : undefined} />
    {:catch}
      <TryAgain />
    {/await}
  {/key}
  <a class="button" href={urlOf(`/rules/${id}`)} target="_blank">How to play {game.title}</a>
</section>
