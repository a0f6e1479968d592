<!-- The top of the home page, for someone who has played before. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { plural } from '../../../app/languages/words';
  import type { HomeFeed } from '../../../app/live/homeFeed.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import ChallengeRow from '../../challenges/ChallengeRow.svelte';
  import { gameToCarryOn } from './carryOn';
  import GameGroup from './GameGroup.svelte';
  import { coloursOf } from './gameInWords';
  import GameList from './GameList.svelte';
  import Rivals from '../../challenges/Rivals.svelte';
  import YourClubs from './YourClubs.svelte';

  const TICK_MS = 30_000;

  /** `children` come after what waits for the player, and before the rest. */
  let { feed, children }: { feed: HomeFeed; children: Snippet } = $props();
  const home = $derived(feed.value!);
  const { games, challenges, classes } = $derived(home);

  let now = $derived(home.now);
  $effect(() => {
    const timer = setInterval(() => (now = Date.now() / 1000 + feed.skew), TICK_MS);
    return () => clearInterval(timer);
  });

  const received = $derived(challenges.received.filter((each) => now < each.expires_at));
  // One that was accepted is a game now, and is listed as that.
  const declined = $derived(challenges.sent.filter(({ answer }) => answer === 'declined'));
  const unanswered = $derived(challenges.sent.filter((each) => !each.answer));

  const colours = $derived(coloursOf(Object.values(games).filter(Array.isArray).flat()));
  const hasRivals = $derived(challenges.rivals.length + challenges.refused.length > 0);

  const waitingCount = $derived(games.their_turn.length + declined.length + unanswered.length);
  const waitingMatters = $derived(!games.your_turn.length || declined.length > 0);
  let waitingOpen = $derived(waitingMatters);

  const toCarryOn = $derived(gameToCarryOn(home));
</script>

{#if games.your_turn.length}
  <GameGroup title="Your turn" count={games.your_turn.length} urgent>
    <GameList games={games.your_turn} {now} {colours} />
  </GameGroup>
{:else if toCarryOn}
  <GameGroup title="Carry on" urgent><GameList games={[toCarryOn]} {now} {colours} /></GameGroup>
{/if}
{#if games.results.length}
  <GameGroup title="New results"><GameList games={games.results} {now} {colours} /></GameGroup>
{/if}
{#if games.requests.length || received.length}
  <GameGroup title="Your answer, please">
    <GameList games={games.requests} {now} {colours}>
      {#each received as challenge (challenge.id)}<ChallengeRow {challenge} {feed} {now} />{/each}
    </GameList>
  </GameGroup>
{/if}
{@render children()}
{#if classes.length || waitingCount || hasRivals}
  <div class="panel folds">
    {#if classes.length}<YourClubs clubs={classes} />{/if}
    {#if waitingCount}
      <Fold title="Waiting for others" count={waitingCount} bind:open={waitingOpen}>
        <section aria-label="Waiting for others">
          <GameList games={games.their_turn} {now} {colours}>
            {#each [...declined, ...unanswered] as challenge (challenge.id)}
              <ChallengeRow {challenge} {feed} {now} />
            {/each}
          </GameList>
        </section>
      </Fold>
    {/if}
    {#if hasRivals}<Fold title="Challenge someone"><Rivals {challenges} /></Fold>{/if}
  </div>
{/if}
{#if games.unlisted}
  <p class="soft small">
    {plural(
      games.unlisted,
      '# older game will show as these end.',
      '# older games will show as these end.',
    )}
  </p>
{/if}
