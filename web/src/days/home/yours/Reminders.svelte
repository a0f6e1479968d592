<!-- The foot of the home page: games left unfinished, and offers of notices and a personal link. -->
<script lang="ts">
  import { phrase } from '../../../app/languages/words';
  import { waitingForYou, type HomeFeed } from '../../../app/live/homeFeed.svelte';
  import TellMe from '../../notices/TellMe.svelte';
  import KeepProfile from '../../../people/KeepProfile.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import { gameToCarryOn } from './carryOn';
  import { clearGames } from './clearing';
  import { coloursOf } from './gameInWords';
  import GameList from './GameList.svelte';

  let { feed }: { feed: HomeFeed } = $props();
  const home = $derived(feed.value!);
  const abandoned = $derived(home.games.abandoned.filter((game) => game !== gameToCarryOn(home)));
  const unfinished = $derived([...waitingForYou(home), ...home.games.their_turn]);
  const playsOverDays = $derived(unfinished.some((game) => !game.live));
</script>

{#if abandoned.length}
  <div class="panel folds">
    <Fold title="Left unfinished" count={abandoned.length}>
      <GameList games={abandoned} now={home.now} colours={coloursOf(abandoned)} />
      <button class="button compact" onclick={() => clearGames(abandoned)}>
        {phrase('Clear', 'games from a list')}
      </button>
    </Fold>
  </div>
{/if}
{#if playsOverDays}<TellMe />{/if}
{#if playsOverDays || home.challenges.rivals.length}<KeepProfile />{/if}
