<script lang="ts">
  import { request } from '../../app/api';
  import { IS_SITE, urlOf } from '../../app/base';
  import { host } from '../../app/host';
  import { phrase, plural } from '../../app/languages/words';
  import { me, ownName } from '../../people/me.svelte';
  import { toldApart } from '../../app/namesakes';
  import type { Schemas } from '../../app/types';
  import { GAMES } from '../../games';
  import NoticeSettings from '../../days/notices/NoticeSettings.svelte';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';
  import BlindSpots from './BlindSpots.svelte';
  import Grades from './Grades.svelte';
  import Invitations from '../../people/Invitations.svelte';
  import ManageProfile from '../../people/ManageProfile.svelte';
  import OnSharedDevice from '../../people/OnSharedDevice.svelte';
  import KeepOnDevice from '../../offline/KeepOnDevice.svelte';
  import ProfileFile from '../../offline/ProfileFile.svelte';
  import PastGames from './PastGames.svelte';
  import Practice from './Practice.svelte';
  import Ratings from './Ratings.svelte';
  import ShowProfile from './ShowProfile.svelte';
  import Records from './Records.svelte';

  const load = () => request<Schemas['Profile']>('GET', '/me/profile');
  let loading = $state(load());
</script>

<Page title="Your profile">
  {#await loading then profile}
    {const played = GAMES.filter(({ id }) => profile.games_played.includes(id))}
    <div>
      <h1><bdi>{ownName()}</bdi></h1>
      <p class="soft">
        {plural(
          profile.played,
          `# game played, ${profile.won} won against others`,
          `# games played, ${profile.won} won against others`,
        )}
      </p>
    </div>
    <div class="panels">
      <Records records={profile.bests.filter((best) => best.kind !== 'feat')} />
      {#each played as game (game.id)}
        {#if game.grades}<Grades {game} wording={game.grades} />{/if}
      {/each}
      {#if played.length}<Practice games={played} />{/if}
      {#each played.filter(({ id }) => id in profile.insights) as game (game.id)}
        <BlindSpots {game} insight={profile.insights[game.id]!} />
      {/each}
      {#if !me.school}<Ratings ratings={profile.ratings} />{/if}
      {#each GAMES as { id, featsTitle } (id)}
        {const feats = profile.bests.filter((best) => best.kind === 'feat' && best.game === id)}
        {#if feats.length}
          <section class="panel stack">
            <h2>{featsTitle}</h2>
            <p class="row wrap">
              {#each feats as feat (feat.label)}
                <a class="button compact" href={urlOf(`/review/${feat.code}`)}>
                  {feat.label.toUpperCase()} <span class="soft">{feat.figure}</span>
                </a>
              {/each}
            </p>
          </section>
        {/if}
      {/each}
      {#if profile.rivalries.length}
        <section class="panel stack">
          <h2>Head to head</h2>
          <table class="figures">
            <thead class="soft small">
              <tr>
                <th>Against</th><th>Ahead</th><th>
                  {phrase('Level', 'neither ahead nor behind')}
                </th><th>Behind</th>
              </tr>
            </thead>
            <tbody>
              {#each toldApart(profile.rivalries) as { name, ahead, level, behind }, index (index)}
                <tr>
                  <th class="clipped">{name}</th><td>{ahead}</td><td>{level}</td><td>{behind}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        </section>
      {/if}
      <PastGames newest={profile.games} total={profile.played} />
      {#if me.shared}
        <OnSharedDevice />
      {:else}
        {#if !host.device}<NoticeSettings />{/if}
        {#if !me.school && !host.device}<ShowProfile />{/if}
        {#if me.invite_only}<Invitations />{/if}
        {#if IS_SITE}
          <ManageProfile><ProfileFile onopened={() => (loading = load())} /></ManageProfile>
        {:else}
          <KeepOnDevice />
          {#if !host.device}<ManageProfile />{/if}
        {/if}
      {/if}
    </div>
  {:catch error}
    <DidNotLoad {error} retry={() => (loading = load())} />
  {/await}
</Page>

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  .panels {
    columns: 22rem;
    column-gap: 1rem;
  }
  .panels > :global(*) {
    margin-bottom: 1rem;
    break-inside: avoid;
  }
  table {
    width: 100%;
    table-layout: fixed;
    text-align: right;
  }
  th:first-child {
    width: 44%;
    text-align: left;
  }
</style>
