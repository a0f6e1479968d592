<script lang="ts">
  import { GAMES } from '../../games';
  import Sheet from '../../ui/Sheet.svelte';
  import { challenge, kindInWords, type Rival } from './challenges';

  let { rival, onclose }: { rival: Rival; onclose: () => void } = $props();

  const ABOUT = {
    days: 'Take turns when it suits you. They have a week to accept.',
    live: 'In one sitting. They have an hour to accept.',
  };
  const kinds = [
    ...GAMES.filter((game) => game.daysOptions).map((game) => [game, 'days'] as const),
    ...GAMES.map((game) => [game, 'live'] as const),
  ];
</script>

<Sheet title="Send a challenge" {onclose}>
  <p>What will you play with <strong><bdi>{rival.name}</bdi></strong>?</p>
  {#each kinds as [game, pace] (game.id + pace)}
    {const kind = $derived({ game: game.id, pace })}
    <button class="felt" onclick={async () => (await challenge(rival, kind)) && onclose()}>
      <span class="cover" aria-hidden="true"><game.Cover /></span>
      <span class="grow stack">
        <strong>{kindInWords(kind)}</strong>
        <span class="soft small">{ABOUT[pace]}</span>
      </span>
    </button>
  {/each}
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }
  button {
    --gap: 0.1rem;
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 12px;
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: left;
  }
  button strong {
    font: 600 1.1rem var(--display);
  }
  .cover {
    flex: none;
    width: 76px;
  }
</style>
